// Gives each test in Node a time limit. scripts/test.mjs has every test file's process import this first.
// Node's --test-timeout won't do: before Node 24 it limits a whole file, and a limit on the test's own
// thread never ends an endless loop. So another thread keeps the time.
import { writeSync } from 'node:fs';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

const SECONDS = 180;
const SECONDS_IF_SLOW = 1800;
/** How long a process has to end by itself, closing its browser, before it is killed. */
const GRACE_MS = 2000;

async function reportTests() {
  const { afterEach, beforeEach } = await import('node:test');
  const isSlow = /tests[\\/](slow|shipped)[\\/]/.test(process.argv[1]);
  const seconds = Number(process.env.TEST_SECONDS) || (isSlow ? SECONDS_IF_SLOW : SECONDS);
  const clock = new Worker(new URL(import.meta.url), { workerData: { seconds }, execArgv: [] });
  clock.on('message', () => process.exit(1)).unref();
  clock.postMessage('What comes before the first test');
  beforeEach(({ name }) => clock.postMessage(`The test "${name}"`));
  afterEach(({ name }) => clock.postMessage(`What comes after the test "${name}"`));
}

function keepTime({ seconds }) {
  let timer;
  parentPort.on('message', (running) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      writeSync(2, `${running} took over ${seconds} s, so its file is stopped.\n`);
      parentPort.postMessage('stop');
      setTimeout(() => process.kill(process.pid, 'SIGKILL'), GRACE_MS);
    }, seconds * 1000);
  });
}

if (isMainThread && process.env.NODE_TEST_CONTEXT) await reportTests();
else if (workerData?.seconds) keepTime(workerData);
