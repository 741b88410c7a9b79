import { register } from '../base/register.js';
import { RubikFinder } from './finder.js';

register('rubik-finder', RubikFinder);

export { RubikFinder };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-finder': RubikFinder;
  }
}
