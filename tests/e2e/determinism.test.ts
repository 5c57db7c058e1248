import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';
import { play } from './determinism-race.ts';

const chrome = chromePath();

test.skipIf(!chrome)(
  'a seeded race has one state hash in Node and in Chromium, also when one restores what the other saved',
  async () => {
    const entryPoints = [join(import.meta.dirname, 'determinism-race.ts')];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: 'scripted' });
    const browser = await launchBrowser(chrome);
    try {
      const page = await openPage(browser, 'about:blank');
      await page.addScriptTag({ content: outputFiles[0].text });
      const inChromium = (...args) => page.evaluate(([until, saved]) => globalThis.scripted.play(until, saved), args);
      const { hash, phase } = play(1000);

      expect(phase).toBe('finished');
      expect((await inChromium(1000)).hash).toBe(hash);
      expect((await inChromium(1000, play(80).saved)).hash).toBe(hash);
      expect(play(1000, (await inChromium(50)).saved).hash).toBe(hash);
    } finally {
      await browser.close();
    }
  },
);
