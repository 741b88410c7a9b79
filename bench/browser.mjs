import { startDevServer } from '@web/dev-server';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../scripts/browser.mjs';
import config from '../web-dev-server.config.mjs';

/** Serves the project, and gives `work` a way to open its pages. */
export async function inBrowser(
  work,
  { viewport = { width: 1280, height: 800 }, flags = [], ...changes } = {},
) {
  const server = await startDevServer({
    config: { ...config, ...changes, hostname: '127.0.0.1', port: 8765 },
    readCliArgs: false,
    readFileConfig: false,
    logStartMessage: false,
  });
  const options = await launchOptions();
  const browser = await puppeteer.launch({
    ...options,
    args: [...(options.args ?? []), ...flags],
    defaultViewport: viewport,
  });
  try {
    return await work(async (path = '', waitUntil = 'networkidle0') => {
      const page = await (await browser.createBrowserContext()).newPage();
      // A new window keeps the browser busy for a moment, which is no page's doing.
      await new Promise((resolve) => setTimeout(resolve, 1000));
      await page.goto(`http://127.0.0.1:${server.config.port}/${path}`, { waitUntil });
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
