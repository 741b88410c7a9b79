import '../hands/define.js';
import { register } from '../shared/register.js';
import { RubikBanner } from './banner.js';

register('rubik-banner', RubikBanner);

export { RubikBanner };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-banner': RubikBanner;
  }
}
