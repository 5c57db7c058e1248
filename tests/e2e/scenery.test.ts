// The renderer in a real browser, judged by its pixels.
import { build } from 'esbuild';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { inlineBundles } from '../../scripts/build/inline-bundles.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';

const chrome = chromePath();

describe.skipIf(!chrome)('the scenery', () => {
  let browser;
  let page;

  beforeAll(async () => {
    const options = {
      bundle: true,
      write: false,
      target: 'es2022',
      plugins: [inlineBundles],
      loader: { '.woff2': 'dataurl' },
    };
    const { outputFiles } = await build({ entryPoints: [`${import.meta.dirname}/scenery-page.ts`], ...options });
    browser = await launchBrowser(chrome);
    page = await openPage(browser, 'about:blank');
    await page.addScriptTag({ content: outputFiles[0].text });
  });
  afterEach(() => expect(page.problems).toEqual([]));
  afterAll(() => browser?.close());

  test.each(['harrowmere', 'kesh', 'falkenjoch'])('neighbouring tiles of %s agree, near and far', async (id) => {
    for (const scale of [11, 2.75])
      expect(await page.evaluate((args) => worstSeam(...args), [id, scale])).toBeLessThan(0.002);
  });

  test('a wood of many kinds and sizes needs only a few canvases, since each new one waits for the graphics process', async () => {
    expect(await page.evaluate(() => canvasesToPaint('bramblecombe', 5.5))).toBeLessThan(16);
  });

  test('the road and the land show in the very first frame, before any tile has been baked', async () => {
    const [road, land] = await page.evaluate(() => {
      const viewer = openViewer('harrowmere');
      const colors = [0, 40].map((offset) => middleOf(viewer.draw(poseAt(viewer.track, 200, offset))));
      viewer.close();
      return colors;
    });
    expect(Math.abs(road[1] - road[2])).toBeLessThan(20);
    expect(road[1]).toBeGreaterThan(60);
    expect(land[1] - land[2]).toBeGreaterThan(50);
  });

  test('a wrecked car looks different, and a viewer looks the same with a second beside it', async () => {
    const { shared, wrecked, other } = await page.evaluate(async () => {
      const first = openViewer('harrowmere');
      const [car] = first.view.cars;
      const alone = await first.settled(car);
      const second = openViewer('kesh');
      const other = difference(alone, await second.settled(second.view.cars[0]));
      const shared = difference(alone, first.draw(car));
      car.condition.level.chassis = 0.2;
      const wrecked = difference(alone, first.draw(car));
      for (const viewer of [first, second]) viewer.close();
      return { shared, wrecked, other };
    });
    expect(shared).toBe(0);
    expect(wrecked).toBeGreaterThan(0.0005);
    expect(other).toBeGreaterThan(0.05);
  });

  test("a host's own pictures replace the cars and the asphalt", async () => {
    const [car, road] = await page.evaluate(async () => {
      const flat = (...color) => createImageBitmap(new ImageData(Uint8ClampedArray.of(...color, 255), 1));
      const viewer = openViewer('harrowmere', { car: await flat(255, 0, 0), asphalt: await flat(0, 0, 255) });
      const middle = async (point) => middleOf(await viewer.settled(point));
      const colors = [await middle(viewer.view.cars[0]), await middle(poseAt(viewer.track, -100))];
      viewer.close();
      return colors;
    });
    expect(car[0] - car[2]).toBeGreaterThan(200);
    expect(road[2] - road[0]).toBeGreaterThan(90);
  });

  test('the picture comes back after the browser has taken the graphics card away', async () => {
    const changed = await page.evaluate(async () => {
      const viewer = openViewer('harrowmere');
      const [car] = viewer.view.cars;
      const before = await viewer.settled(car);
      const { gl, canvas } = sharedStage();
      const card = gl.getExtension('WEBGL_lose_context');
      const after = (event, act) =>
        new Promise((resolve) => {
          canvas.addEventListener(event, () => setTimeout(resolve));
          act();
        });
      await after('webglcontextlost', () => card.loseContext());
      viewer.draw(car);
      await after('webglcontextrestored', () => card.restoreContext());
      return difference(before, await viewer.settled(car));
    });
    expect(changed).toBe(0);
  });
});
