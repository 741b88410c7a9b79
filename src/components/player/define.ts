import { Rubik3d } from '../cube-3d/cube-3d.js';
import { register } from '../base/register.js';
import { RubikPlayer } from './player.js';

register('rubik-player', RubikPlayer);
register('rubik-3d', Rubik3d);

export { RubikPlayer };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-player': RubikPlayer;
  }
}
