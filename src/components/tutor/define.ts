import { register } from '../base/register.js';
import { RubikTutor } from './tutor.js';

register('rubik-tutor', RubikTutor);

export { RubikTutor };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-tutor': RubikTutor;
  }
}
