import { register } from '../base/register.js';
import { RubikScope } from './scope.js';

register('rubik-scope', RubikScope);

export { RubikScope };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-scope': RubikScope;
  }
}
