// Steps the picture down on a device that cannot keep up, and back up once it can.
import type { Size } from '../camera/camera.ts';

export interface Quality {
  /** Share of the full resolution, along each side. */
  readonly resolution: number;
  /** Share of the particles. */
  readonly detail: number;
}

const STEPS: readonly Quality[] = [
  { resolution: 1, detail: 1 },
  { resolution: 0.75, detail: 1 },
  { resolution: 0.55, detail: 0.7 },
  { resolution: 0.4, detail: 0.45 },
];
export const FIXED = { high: STEPS[0], low: STEPS[STEPS.length - 1] } as const;

/** Frames are judged in spells of this long, s. */
const SPELL = 2;
/** A frame longer than this is slow, s: under about 42 a second. */
const SLOW = 0.024;
/** A gap longer than this is a hidden tab or a pause in drawing, not a frame, s. */
const GAP = 0.5;
/** The picture is never made coarser than this many pixels, nor finer than 4K. */
const FEWEST_PIXELS = 1280 * 720;
const MOST_PIXELS = 3840 * 2160;

/** Returns a function to call with the length of each frame, s. */
export function createGovernor(): (seconds: number) => Quality {
  let step = 0;
  let [elapsed, frames, slow, smoothSpells] = [0, 0, 0, 0];
  // Doubles with every step down, so that a device on the brink settles instead of flickering.
  let patience = 3;
  return (seconds) => {
    if (seconds > GAP) return STEPS[step];
    elapsed += seconds;
    frames++;
    if (seconds > SLOW) slow++;
    if (elapsed < SPELL) return STEPS[step];
    smoothSpells = slow < frames / 20 ? smoothSpells + 1 : 0;
    if (slow > frames / 2 && step < STEPS.length - 1) {
      step++;
      patience *= 2;
    } else if (smoothSpells >= patience && step > 0) {
      step--;
      smoothSpells = 0;
    }
    [elapsed, frames, slow] = [0, 0, 0];
    return STEPS[step];
  };
}

/** Device pixels to draw for each CSS pixel. */
export function densityFor({ width, height }: Size, devicePixelRatio: number, { resolution }: Quality): number {
  const full = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
  return Math.max(full * resolution, Math.min(full, Math.sqrt(FEWEST_PIXELS / (width * height))));
}
