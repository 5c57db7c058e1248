// What some tests need from the machine. Each returns a path, or undefined after saying what will be skipped.
import which from 'which';

function program(what, path) {
  if (path) return path;
  if (process.env.CI) throw new Error(`${what} is not installed, and CI may not skip the tests that need it.`);
  console.warn(`Skipping the tests that need ${what}: it is not installed.`);
  return undefined;
}

const onPath = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const chromePath = () =>
  program(
    'Chrome or Chromium',
    process.env.CHROME_PATH ||
      onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'),
  );
export const tmuxPath = () => program('tmux', onPath('tmux'));
export const redisPath = () => program('redis-server', onPath('redis-server'));

/** Real circuits are outside data, so even CI may be without them. */
export function circuitsFolder() {
  if (!process.env.ATTRITION_CIRCUITS) console.warn('Skipping the real circuits: ATTRITION_CIRCUITS is not set.');
  return process.env.ATTRITION_CIRCUITS;
}
