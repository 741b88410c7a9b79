/** WebKitGTK, which has Safari's engine, driven over WebDriver on a display of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { webkitPath } from '../../scripts/browser.mjs';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE = 60_000;

/** Asks again and again until the answer is truthy, and returns it. */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts the driver, and returns its address. It ends, with all that it starts, when the tests do. */
async function startDriver() {
  const home = mkdtempSync(join(tmpdir(), 'rubik-net-webkit-'));
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
      // Nothing of the user's desktop is used: not its display, its bus or its folders.
      env: {
        PATH: process.env.PATH,
        HOME: home,
        TMPDIR: home,
        XDG_RUNTIME_DIR: home,
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        NO_AT_BRIDGE: '1',
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    },
  );
  let log = '';
  driver.stderr.on('data', (text) => (log += text));
  // The display, the driver and the browser share one process group, and hold the pipe until they end.
  const closed = once(driver, 'close');
  const stop = () => driver.stderr.closed || process.kill(-driver.pid);
  process.on('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  after(async () => {
    stop();
    await closed;
    rmSync(home, { recursive: true, force: true });
  });

  const address = `http://127.0.0.1:${port}`;
  await until('the driver to start', () => {
    if (driver.exitCode !== null) throw new Error(`The driver did not start. ${log}`);
    return fetch(`${address}/status`).catch(() => false);
  });
  return address;
}

async function post(url, body = {}) {
  const response = await fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}. ${value.message}`);
  return value;
}

const binary = webkitPath();
const driver = await startDriver();

/** Opens the browser. `evaluate` takes a function and its arguments, as Puppeteer's does. */
export async function openWebKit() {
  const { sessionId, capabilities } = await post(`${driver}/session`, {
    capabilities: {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
    },
  });
  const send = (path, body) => post(`${driver}/session/${sessionId}/${path}`, body);
  await send('window/rect', { width: 1300, height: 950 });
  return {
    version: capabilities.browserVersion,
    goto: (url) => send('url', { url }),
    reload: () => send('refresh'),
    // The test runner's compiler wraps named functions in `__name`.
    evaluate: (action, ...args) =>
      send('execute/sync', {
        script: `const __name = (value) => value; return (${action})(...arguments);`,
        args,
      }),
    click: (element) => send(`element/${element[ELEMENT]}/click`),
    type: (element, text) => send(`element/${element[ELEMENT]}/value`, { text }),
  };
}
