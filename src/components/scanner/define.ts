import { register } from '../base/register.js';
import { RubikScanner } from './scanner.js';

register('rubik-scanner', RubikScanner);

export { RubikScanner };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-scanner': RubikScanner;
  }
}
