import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/**
 * Runs a module in a new process, and gives the JSON that it prints. In that process and in all its
 * workers, the clock runs `speed` times as fast as it should, as it would seem to on a slower machine.
 */
export async function withClock(speed, code) {
  const skew = `{ const now = performance.now.bind(performance); performance.now = () => now() * ${speed}; }`;
  const setUp = `${skew}
    const threads = process.getBuiltinModule('node:worker_threads');
    threads.Worker = class extends threads.Worker {
      constructor(source, options) { super(${JSON.stringify(skew)} + source, options); }
    };`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', setUp + code];
  return JSON.parse((await promisify(execFile)(process.execPath, flags)).stdout);
}
