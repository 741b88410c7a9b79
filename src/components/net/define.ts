import { register } from '../base/register.js';
import { RubikNet } from './net.js';

register('rubik-net', RubikNet);

export { RubikNet };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-net': RubikNet;
  }
}
