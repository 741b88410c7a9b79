import { register } from '../base/register.js';
import { RubikPicture } from './picture.js';

register('rubik-picture', RubikPicture);

export { RubikPicture };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-picture': RubikPicture;
  }
}
