import { serve } from '../worker/serve.js';
import { TASKS } from './tasks.js';
import type { Job } from './tasks.js';

serve<Job, never, unknown>(({ task, input }) => TASKS[task](input as never));
