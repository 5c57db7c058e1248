import { chromium } from 'playwright-core';

const QUIET = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

export const launchBrowser = (executablePath, args = []) =>
  chromium.launch({ executablePath, args: [...QUIET, ...args] });

/** A page with its own storage. Uncaught errors and console errors gather in `page.problems`. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = Object.assign(await context.newPage(), { problems: [] });
  page.on('pageerror', (error) => page.problems.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && page.problems.push(message.text()));
  await page.goto(url);
  return page;
}
