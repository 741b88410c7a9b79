import type { Stage } from '../stage.js';
import { serve } from '../../worker/serve.js';
import { solveLarge } from './method.js';
import type { LargeAssignment } from './method.js';

serve<LargeAssignment, number, Stage[]>((request, { complete }) => complete(solveLarge(request)));
