import { register } from '../base/register.js';
import { Rubik3d } from './cube-3d.js';

register('rubik-3d', Rubik3d);

export { Rubik3d };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-3d': Rubik3d;
  }
}
