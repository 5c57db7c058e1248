// One car as it is drawn: its own sprites, and how it leans on its springs.

import { newCondition } from '../../sim/car/condition.ts';
import { clamp, lerp, smoothstep } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { SIDES } from '../../sim/track/track.ts';
import { type CarClass, CLASSES } from '../../sim/tuning/classes.ts';
import { easing, type Point } from '../camera/camera.ts';
import { sharedMarks } from '../effects/marks.ts';
import { Easel, SUN } from '../paint/easel.ts';
import { letteringReady } from '../stage/fonts.ts';
import { type Pen, SHADE, tint, UNTINTED } from '../stage/pen.ts';
import { createSheet } from '../stage/sheet.ts';
import { type Body, bodyOf, numberPlace } from './bodies.ts';
import { paintCabin, paintNumber, paintShell } from './coachwork.ts';
import type { Livery } from './livery.ts';
import { scarsOf } from './scars.ts';

/** The sheet is 256 px square at this many px/m: the shell above the cabin, and the number in a corner. */
const SCALE = 40;
const [LENGTH, WIDTH] = [6.4, 2.8];

const BRAKE_GLOW = tint('#ff3018', 0.35);
const BRAKE_LAMP = tint('#ffb79c');
/** How far the cabin sways for each m/s² of load, and at most, m. */
const SWAY = 0.0065;
const MOST_SWAY = 0.13;
/** Of the front wheels at full lock, rad. */
const LOCK = 0.5;

/** A new car, standing still: the start of a sight of any car that the sim does not step. */
// biome-ignore format: nothing but noughts
export const AT_REST: Readonly<CarSight> = {
  x: 0, y: 0, heading: 0, speed: 0, drift: 0, spin: 0, steer: 0, throttle: 0, brake: 0, slide: 0, guard: 0, charge: 0,
  heat: 0, tow: 0, horn: false, scraping: false, boosting: false, surface: 'tarmac', condition: newCondition(),
};

let easel: Easel | undefined;

/** A point in a car's own frame, in the world. */
export function onCar({ x, y, heading }: Point & { heading: number }, forward: number, left: number): Point {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: x + forward * cos - left * sin, y: y + forward * sin + left * cos };
}

/** Draw every car's `drawBeneath`, then every `draw`, then every `drawLights`: that keeps the batches few. */
export class CarModel {
  readonly body: Body;
  readonly length: number;
  private readonly sheet = createSheet(256, 256, true);
  private readonly shell = this.sheet.sprite(0, 0, 256, 112);
  private readonly cabin = this.sheet.sprite(0, 112, 256, 96);
  private readonly plate = this.sheet.sprite(0, 208, 48, 48);
  private painted = -1;
  private roll = 0;
  private pitch = 0;
  private speed = 0;
  private travelled = 0;

  /** `art`, nose to the right, takes the place of the painted body. */
  constructor(
    private readonly carClass: CarClass,
    readonly livery: Livery,
    private readonly art?: ImageBitmap,
  ) {
    this.body = bodyOf(carClass, livery.design);
    this.length = CLASSES[carClass].length;
    void letteringReady().then(() => {
      this.painted = -1;
    });
  }

  /** Call once a frame before drawing. */
  update(car: CarSight, dt: number): void {
    this.repaint(car);
    if (dt <= 0) return;
    const firmness = this.body.glass ? SWAY : SWAY / 3;
    const sway = (load: number): number => clamp(-load * firmness, -MOST_SWAY, MOST_SWAY);
    this.roll = lerp(this.roll, sway(car.spin * car.speed), easing(9, dt));
    this.pitch = lerp(this.pitch, sway((car.speed - this.speed) / dt), easing(7, dt));
    this.speed = car.speed;
    this.travelled += Math.min(car.speed, 14) * dt;
  }

  private repaint({ condition }: CarSight): void {
    const scars = scarsOf(condition);
    const state = scars.dents + 5 * scars.primer + 25 * scars.soot + 75 * scars.welds;
    if (state === this.painted) return;
    this.painted = state;
    const coachwork = { body: this.body, livery: this.livery, scars };
    const on = (easel ??= new Easel(256));
    on.begin(SCALE, -LENGTH / 2, WIDTH / 2);
    if (this.art) on.top.stamp(this.art, 0, 0, this.length, CLASSES[this.carClass].width);
    else {
      paintShell(on, coachwork);
      on.at(0, -2.6, 0, () => paintCabin(on, coachwork));
    }
    if (this.livery.number) on.at(-2.6, -4.4, 0, () => paintNumber(on, this.livery));
    this.sheet.upload(on.top.canvas);
  }

  /** Its shadow, which keeps to the sun however it turns, and its wheels. */
  drawBeneath(pen: Pen, car: CarSight, opacity = 1): void {
    const { shadow, wheel } = sharedMarks();
    const { axles, wheelOffset, glass } = this.body;
    const [tall, wide] = glass ? [1, 2.2] : [0.55, 1.7];
    for (let step = 0; step < 3; step++) {
      const [height, size] = [step * 0.42 * tall, 1.06 - step * step * 0.06];
      const [x, y] = [car.x + SUN[0] * height, car.y + SUN[1] * height];
      pen.sprite(shadow, x, y, this.length * size, wide * size, car.heading, SHADE, 0.38 * opacity);
    }
    if (this.art) return;
    const wobble = smoothstep(0.65, 0.15, car.condition.level.tires) * Math.sin(this.travelled * 2.2) * 0.35;
    for (const axle of axles) {
      for (const side of SIDES) {
        const steered = axle > 0 ? car.steer * LOCK : 0;
        const { x, y } = onCar(car, axle, side * (wheelOffset + (glass ? Math.abs(steered) * 0.16 : 0)));
        const angle = car.heading + steered + (side * axle > 0 ? wobble : 0);
        pen.sprite(wheel, x, y, 0.86, glass ? 0.37 : 0.48, angle, UNTINTED, opacity);
      }
    }
  }

  draw(pen: Pen, car: CarSight, opacity = 1): void {
    const shell = onCar(car, this.pitch * 0.4, this.roll * 0.45);
    const cabin = onCar(car, this.pitch, this.roll);
    pen.sprite(this.shell, shell.x, shell.y, LENGTH, WIDTH, car.heading, UNTINTED, opacity, 0.06);
    pen.sprite(this.cabin, cabin.x, cabin.y, LENGTH, 2.4, car.heading, UNTINTED, opacity, 0.06);
    if (pen.camera.scale < 5 || this.art) return;
    // The number stays upright on screen, since at this size it could not be read otherwise.
    const plate = onCar(car, this.pitch + numberPlace(this.body), this.roll);
    const size = this.body.roof ? 1.2 : this.body.glass ? 1 : 0.85;
    pen.sprite(this.plate, plate.x, plate.y, size, size, pen.camera.turn, UNTINTED, opacity);
  }

  drawLights(pen: Pen, car: CarSight, drsOpen = false): void {
    const { glow, dot, solid } = sharedMarks();
    const tail = -this.length / 2;
    if (drsOpen) {
      const { x, y } = onCar(car, tail + 0.28, this.roll);
      const span = this.body.glass ? 1.7 : 1.16;
      pen.sprite(solid, x, y, 0.3, span, car.heading, SHADE);
      pen.sprite(glow, x, y, 1, span * 1.5, car.heading, tint('#6fdca8', 0.3), 0.7);
    }
    if (car.brake < 0.1) return;
    for (const left of this.body.glass ? [0.58, -0.58] : [0]) {
      const { x, y } = onCar(car, tail - 0.05, left);
      pen.sprite(glow, x, y, 1.7, 1.5, car.heading, BRAKE_GLOW, 0.75 * car.brake);
      pen.sprite(dot, x, y, 0.2, 0.44, car.heading, BRAKE_LAMP, car.brake);
    }
  }

  destroy(): void {
    this.sheet.release();
  }
}
