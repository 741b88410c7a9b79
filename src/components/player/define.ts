import '../cube-3d/define.js';
import { register } from '../base/register.js';
import { RubikPlayer } from './player.js';

register('rubik-player', RubikPlayer);

export { RubikPlayer };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-player': RubikPlayer;
  }
}
