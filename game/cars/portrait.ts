import type { Condition } from '../../sim/car/condition.ts';
import { SIDES } from '../../sim/track/track.ts';
import { type CarClass, CLASSES } from '../../sim/tuning/classes.ts';
import { Easel } from '../paint/easel.ts';
import { letteringReady } from '../stage/fonts.ts';
import { bodyOf, numberPlace } from './bodies.ts';
import { paintCabin, paintNumber, paintShell, paintWheel } from './coachwork.ts';
import type { Livery } from './livery.ts';
import { scarsOf } from './scars.ts';

/** Fills a canvas with a car, nose to the right, scars and all, on a clear ground. Needs no WebGL. */
export async function paintPortrait(
  canvas: HTMLCanvasElement,
  carClass: CarClass,
  livery: Livery,
  condition: Condition,
): Promise<void> {
  const body = bodyOf(carClass, livery.design);
  const coachwork = { body, livery, scars: scarsOf(condition) };
  await letteringReady();
  const { length } = CLASSES[carClass];
  const scale = Math.min(canvas.width / (length + 0.8), canvas.height / 2.8);
  const easel = new Easel(canvas.width, canvas.height);
  const { top } = easel;
  easel.begin(scale, -canvas.width / scale / 2, canvas.height / scale / 2);
  top.glow(0.05, -0.1, length / 2 + 0.35, '#0c0c1c', 0.8, 1.3);
  for (const axle of body.axles)
    for (const side of SIDES) paintWheel(top, axle, side * body.wheelOffset, 0.76, body.glass ? 0.32 : 0.42);
  paintShell(easel, coachwork);
  paintCabin(easel, coachwork);
  easel.at(numberPlace(body), 0, 0, () => {
    if (!body.roof) top.context.scale(0.7, 0.7);
    paintNumber(easel, livery);
  });
  top.context.globalCompositeOperation = 'source-atop';
  top.box(-3, -2, 6, 4, top.ramp(-0.5, 1.2, 0.5, -1.2, '#fff0c238', '#fff0c200', '#161a3340'));
  const context = canvas.getContext('2d');
  context?.reset();
  context?.drawImage(top.canvas, 0, 0);
}
