import { serve } from '../../worker/serve.js';
import { Engine } from './engine.js';
import type { Job, Report } from './engine.js';
import { takeParts } from './teamwork.js';

let engine: Engine | undefined;
serve<Job, Report, Report | void>((job, tell) =>
  job.help ? takeParts(job.help) : (engine ??= new Engine()).run(job, tell),
);
