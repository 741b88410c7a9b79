import { register } from '../base/register.js';
import { RubikBanner } from './banner.js';

register('rubik-banner', RubikBanner);

export { RubikBanner };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-banner': RubikBanner;
  }
}
