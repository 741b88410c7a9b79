/** The script of the site's page: the elements, and the jobs. The package doesn't export it. */
import './elements.js';
import { register } from './components/base/register.js';
import { showJob } from './components/jobs/jobs.js';
import { LearnJob } from './components/jobs/learn-job.js';
import { SolveMyCube } from './components/solve-my-cube/solve-my-cube.js';

register('solve-my-cube', SolveMyCube);
register('learn-job', LearnJob);
addEventListener('hashchange', showJob);
showJob();
