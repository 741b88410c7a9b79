import { serve } from '../../worker/serve.js';
import { Engine } from './engine.js';
import type { Job, Report } from './engine.js';
import { takeParts } from './teamwork.js';

let engine: Engine | undefined;
serve<Job, Report, Report | void>((job, { tell, complete }) =>
  job.help ? complete(takeParts(job.help)) : complete((engine ??= new Engine()).run(job, tell)),
);
