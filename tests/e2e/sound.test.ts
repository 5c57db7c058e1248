// The synthesiser, rendered offline in Chromium and measured.
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newCondition } from '../../sim/car/condition.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { chromePath } from '../support/needs.ts';

const chrome = chromePath();
const RATE = 22_050;

const CRUISING = {
  x: 0,
  y: 0,
  heading: 0,
  drift: 0,
  speed: 17,
  throttle: 1,
  slide: 0,
  tow: 0,
  surface: 'tarmac',
  horn: false,
  boosting: false,
  scraping: false,
};
const car = (sight = {}, id = 'you') => ({
  id,
  carClass: 'gt',
  sight: { ...CRUISING, condition: newCondition(), ...sight },
});
const withEngine = (engine) => ({ condition: { ...newCondition(), level: { engine, tires: 1, chassis: 1 } } });

const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

function strengthAt(samples, hertz) {
  const wave = (shape) => samples.reduce((sum, sample, i) => sum + sample * shape((2 * Math.PI * hertz * i) / RATE), 0);
  return Math.hypot(wave(Math.cos), wave(Math.sin)) / samples.length;
}

/** The lowest strong partial, Hz. The strongest would not do: the note and its octave are nearly as loud as each other. */
function pitchOf(samples) {
  const strengths = Array.from({ length: 200 }, (_, i) => strengthAt(samples.slice(0, RATE / 4), 30 + i));
  const strong = 0.4 * Math.max(...strengths);
  return 30 + strengths.findIndex((strength, i) => strength > strong && strength >= strengths[i + 1]);
}

/** How much the loudness wanders, as a share of itself. */
function roughness(samples) {
  const span = RATE / 25;
  const levels = Array.from({ length: Math.floor(samples.length / span) }, (_, i) =>
    rms(samples.slice(i * span, (i + 1) * span)),
  );
  return rms(levels.map((level) => level / rms(samples) - 1));
}

describe.skipIf(!chrome)('sound', () => {
  let browser;
  let page;

  /** A second of a steady scene, once it has settled. Any effect is struck as that second begins. */
  const render = (cars, { listener = { x: 0, y: 0, inside: 'you' }, volume = 1, effect } = {}) =>
    page
      .evaluate(
        async (scene) => {
          const context = new OfflineAudioContext(2, scene.rate * 1.5, scene.rate);
          const sound = new window.bundle.Soundscape(context);
          sound.setVolume(scene.volume);
          sound.hear(scene.listener, scene.cars);
          context.suspend(0.5).then(() => {
            if (scene.effect) sound.play(scene.effect);
            context.resume();
          });
          const rendered = await context.startRendering();
          return JSON.stringify([0, 1].map((ear) => Array.from(rendered.getChannelData(ear).slice(scene.rate / 2))));
        },
        { cars, listener, volume, effect, rate: RATE },
      )
      .then(JSON.parse);
  const hear = async (...scene) => (await render(...scene))[0];

  beforeAll(async () => {
    browser = await launchBrowser(chrome);
    page = await openPage(browser, 'about:blank');
    const { outputFiles } = buildSync({
      entryPoints: ['game/sound/soundscape.ts'],
      bundle: true,
      write: false,
      globalName: 'bundle',
    });
    await page.addScriptTag({ content: outputFiles[0].text });
  });
  afterAll(() => browser?.close());

  test('the engine note rises with speed, and falls at a change of gear', async () => {
    const [low, high, shifted] = [
      await hear([car({ speed: 10 })]),
      await hear([car({ speed: 16 })]),
      await hear([car({ speed: 18 })]),
    ];

    expect(pitchOf(high)).toBeGreaterThan(pitchOf(low) * 1.4);
    expect(pitchOf(shifted)).toBeLessThan(pitchOf(high) * 0.75);
  });

  test('a worn engine runs rough', async () => {
    expect(roughness(await hear([car(withEngine(0.2))]))).toBeGreaterThan(2 * roughness(await hear([car()])));
  });

  test('a rival is heard on its own side, fainter with distance, and higher as it nears', async () => {
    const listener = { x: 0, y: 0 };
    const [left, right] = await render([car({ x: 30 }, 'rival')], { listener });
    const [, far] = await render([car({ x: 90 }, 'rival')], { listener });
    const nearing = await hear([car({ x: -30 }, 'rival')], { listener });

    expect(rms(right)).toBeGreaterThan(2 * rms(left));
    expect(rms(far)).toBeLessThan(rms(right) / 2);
    expect(pitchOf(nearing)).toBeGreaterThan(pitchOf(right) * 1.05);
  });

  test.each([
    { slide: 1 },
    { surface: 'kerb' },
    { surface: 'gravel' },
    { surface: 'grass' },
    { scraping: true },
    { boosting: true },
    { horn: true },
  ])('%o is heard', async (sight) => {
    const stalled = withEngine(0);

    expect(rms(await hear([car({ ...stalled, ...sight })]))).toBeGreaterThan(
      Math.max(0.015, 5 * rms(await hear([car(stalled)]))),
    );
  });

  test.each(['crunch', 'bump', 'door', 'light', 'go'])('a %s sounds, and dies away', async (effect) => {
    const samples = await hear([], { effect });

    expect(peak(samples)).toBeGreaterThan(0.15);
    expect(peak(samples.slice(-RATE / 10))).toBeLessThan(0.01);
  });

  test('a crowd is heard near the stands', async () => {
    expect(rms(await hear([], { listener: { x: 0, y: 0, crowd: 1 } }))).toBeGreaterThan(0.01);
  });

  test('a pile-up at full volume does not clip, and at no volume is silent', async () => {
    const pack = [
      car({ slide: 1, scraping: true }),
      ...[1, 2, 3, 4, 5, 6].map((n) => car({ x: n, horn: true }, `rival ${n}`)),
    ];

    expect(peak(await hear(pack, { effect: 'crunch' }))).toBeLessThan(1);
    expect(peak(await hear(pack, { effect: 'crunch', volume: 0 }))).toBeLessThan(1e-4);
  });
});
