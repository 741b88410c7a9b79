import { register } from '../base/register.js';
import { RbkEditor } from './editor.js';

register('rbk-editor', RbkEditor);

export { RbkEditor };

declare global {
  interface HTMLElementTagNameMap {
    'rbk-editor': RbkEditor;
  }
}
