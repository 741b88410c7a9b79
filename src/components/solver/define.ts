import '../hands/define.js';
import { register } from '../shared/register.js';
import { RubikSolver } from './solver.js';

register('rubik-solver', RubikSolver);

export { RubikSolver };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-solver': RubikSolver;
  }
}
