import { register } from '../base/register.js';
import { RubikControls } from './controls.js';

register('rubik-controls', RubikControls);

export { RubikControls };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-controls': RubikControls;
  }
}
