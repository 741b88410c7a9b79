import { catalogue } from '../message.js';

/** What can go wrong with any worker. */
export const workerMessages = catalogue('worker', {
  crashed: ({ why }: { why: string }) => `The worker failed: ${why}`,
  notStarted:
    'The worker could not start. If the page has a Content Security Policy, it must allow "worker-src blob:".',
});
