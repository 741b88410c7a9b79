import type { Assignment, Stage } from '../stage.js';
import { serve } from '../../worker/serve.js';
import { reduce } from './reduce.js';

serve<Assignment, number, Stage[]>(reduce);
