import { register } from '../base/register.js';
import { RubikSolver } from './solver.js';

register('rubik-solver', RubikSolver);

export { RubikSolver };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-solver': RubikSolver;
  }
}
