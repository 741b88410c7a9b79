import { serve } from '../worker/serve.js';
import { Engine } from './engine.js';
import type { Job, Report } from './engine.js';

const engine = new Engine();
serve<Job, Report>((job, tell) => engine.run(job, tell));
