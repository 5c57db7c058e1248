// All that cars throw up, burn and leave behind, worked out from what can be seen of each.

import { lerp, smoothstep } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { SIDES } from '../../sim/track/track.ts';
import { type Point, reaches } from '../camera/camera.ts';
import { enginePlace } from '../cars/bodies.ts';
import { type CarModel, onCar } from '../cars/car-model.ts';
import { type Pen, tint } from '../stage/pen.ts';
import { sharedMarks } from './marks.ts';
import { type ParticleKind, Particles } from './particles.ts';
import { SkidMarks } from './skid-marks.ts';

const TIRE_SMOKE: ParticleKind = {
  mark: 'puff',
  color: tint('#fbf7f0'),
  life: 0.85,
  size: [1.2, 5],
  opacity: 0.75,
  drag: 3,
  scatter: 1.2,
  rise: 1,
};
const ENGINE_SMOKE: ParticleKind = {
  mark: 'puff',
  color: tint('#20212c'),
  life: 1.4,
  size: [1.5, 6],
  opacity: 0.85,
  drag: 2,
  scatter: 0.8,
  rise: 2,
};
/** Black smoke alone is lost against asphalt. */
const OIL_HAZE: ParticleKind = { ...ENGINE_SMOKE, color: tint('#9a9aa8'), opacity: 0.5, scatter: 1.6, rise: 0 };
const DUST: ParticleKind = { ...TIRE_SMOKE, color: tint('#fff0d0'), life: 1.5, size: [1.6, 7], scatter: 2.2 };
const STONES: ParticleKind = {
  mark: 'dot',
  color: tint('#8d7354'),
  life: 0.5,
  size: [0.3, 0.2],
  opacity: 1.6,
  drag: 3,
  scatter: 5,
};
const TURF: ParticleKind = { ...STONES, color: tint('#44562a') };
const SPARK: ParticleKind = {
  mark: 'trail',
  color: tint('#ffc850', 0.4),
  life: 0.42,
  size: [0.24, 0.12],
  opacity: 1.7,
  drag: 2.5,
  scatter: 8,
};
const FLASH: ParticleKind = {
  mark: 'puff',
  color: tint('#ffb050', 0),
  life: 0.14,
  size: [1.5, 3.4],
  opacity: 1.3,
  drag: 0,
  scatter: 0,
};

const RUBBER = tint('#12111a');
const RUTS = { grass: tint('#4a4424'), gravel: tint('#7d6345'), rough: tint('#5c4a34') };
const WAKE = tint('#e6f6ff');
const FLAME = [tint('#ff7a22', 0.3), tint('#6cc8f0', 0.5), tint('#ffffff')];

/** Tires mark the road from this much slide, and smoke from this much. */
const MARKING = 0.3;
const SMOKING = 0.45;
/** The length of one piece of a skid mark, m. A move of `JUMP` in a frame is a reset or a seek, and leaves none. */
const STRIDE = 1.4;
const JUMP = 25;

export class CarEffects {
  /** Most smoke is drawn beneath the cars, so that it never hides one. */
  private readonly dust = new Particles();
  private readonly particles = new Particles();
  private readonly skids = new SkidMarks();
  private readonly trails = new WeakMap<CarModel, { at: Point; wheels?: Point[] }>();

  /** Call once a frame for every car, in view or not. `wallSide` is 1 if the nearer wall is on its left, or -1. */
  follow(pen: Pen, model: CarModel, car: CarSight, dt: number, wallSide = 0): void {
    if (dt <= 0) return;
    const trail = this.trails.get(model) ?? { at: { x: car.x, y: car.y } };
    this.trails.set(model, trail);
    const moved = { x: car.x - trail.at.x, y: car.y - trail.at.y };
    trail.at = { x: car.x, y: car.y };
    const jumped = Math.hypot(moved.x, moved.y) > JUMP;
    const rut = car.surface === 'tarmac' || car.surface === 'kerb' ? undefined : RUTS[car.surface];
    const marking = !jumped && (rut || car.slide > MARKING);
    const wheels = marking
      ? SIDES.map((side) => onCar(car, model.body.axles[1], side * model.body.wheelOffset))
      : undefined;
    if (!wheels || !trail.wheels) trail.wheels = wheels;
    else if (Math.hypot(wheels[0].x - trail.wheels[0].x, wheels[0].y - trail.wheels[0].y) > STRIDE) {
      const opacity = rut ? 0.4 : lerp(0.04, 0.45, smoothstep(MARKING, 1, car.slide));
      for (const [i, from] of trail.wheels.entries()) this.skids.lay(from, wheels[i], rut ?? RUBBER, opacity);
      trail.wheels = wheels;
    }
    if (jumped || !reaches(pen.bounds, car.x, car.y, 20)) return;

    const [vx, vy] = [Math.cos(car.heading + car.drift) * car.speed, Math.sin(car.heading + car.drift) * car.speed];
    /** `rate` a second, spread along the way that the car came, each keeping `carried` of its speed. */
    const spray = (kind: ParticleKind, from: Point, rate: number, carried: number, strength = 1): void => {
      for (let left = Math.floor(rate * dt * pen.detail + Math.random()); left > 0; left--) {
        const back = Math.random();
        const at = { x: from.x - moved.x * back, y: from.y - moved.y * back };
        (kind === SPARK || (kind === ENGINE_SMOKE && back < 0.3) ? this.particles : this.dust).emit(
          kind,
          at,
          vx * carried,
          vy * carried,
          strength,
        );
      }
    };
    const pace = Math.min(1, car.speed / 15);
    for (const wheel of wheels ?? []) {
      if (rut) {
        spray(DUST, wheel, (14 + car.speed) * pace, 0.35, car.surface === 'grass' ? 0.45 : 1);
        spray(car.surface === 'grass' ? TURF : STONES, wheel, 30 * pace, 0.3);
      } else if (car.slide > SMOKING)
        spray(TIRE_SMOKE, wheel, 16 + car.speed, 0.3, smoothstep(SMOKING, 0.95, car.slide));
    }
    const failing = smoothstep(0.62, 0.15, car.condition.level.engine);
    if (failing) {
      const [engine, thickness] = [onCar(car, enginePlace(model.body), 0), failing * (0.6 + 0.4 * car.throttle)];
      spray(OIL_HAZE, engine, 8 + car.speed * 0.6, 0.5, thickness);
      spray(ENGINE_SMOKE, engine, 16 + car.speed * 1.2, 0.5, thickness);
    }
    if (car.scraping) spray(SPARK, onCar(car, 1, wallSide), 130 * pace, 0.6);
    // A hanging bumper drags on the road.
    else if (car.condition.level.chassis < 0.45 && !rut)
      spray(SPARK, onCar(car, model.length / 2 - 0.4, 1.2), 22 * pace, 0.7);
  }

  /** A burst where something was hit at `speed`, m/s. */
  impact(at: Point, car: CarSight, speed: number): void {
    const [vx, vy] = [Math.cos(car.heading + car.drift) * car.speed, Math.sin(car.heading + car.drift) * car.speed];
    this.particles.emit(FLASH, at, vx, vy);
    for (let i = 0; i < Math.min(45, 6 + speed * 3); i++) this.particles.emit(SPARK, at, vx * 0.6, vy * 0.6);
    for (let i = 6; i < Math.min(16, speed); i++) this.particles.emit(TIRE_SMOKE, at, vx * 0.3, vy * 0.3, 0.6);
  }

  /** Before the cars: skid marks, tire smoke and dust. */
  drawSkids(pen: Pen, dt: number): void {
    this.skids.draw(pen);
    this.dust.draw(pen, dt);
  }

  /** A car's boost flame, the glow of a dying engine, and the streaks of the wake that it rides. `clock` is any time that runs on, s. */
  drawRush(pen: Pen, model: CarModel, car: CarSight, clock: number): void {
    const { trail, glow } = sharedMarks();
    const nose = model.length / 2;
    const burning = smoothstep(0.3, 0.05, car.condition.level.engine);
    if (burning) {
      const { x, y } = onCar(car, enginePlace(model.body), 0);
      pen.sprite(glow, x, y, 1.4, 1.1, car.heading, FLAME[0], burning * (0.8 + Math.sin(clock * 23) * 0.2));
    }
    if (car.boosting) {
      const reach = 3.4 + Math.sin(clock * 70) * 0.6;
      const middle = onCar(car, -nose - 1, 0);
      pen.sprite(glow, middle.x, middle.y, 6, 4, car.heading, FLAME[0], 0.4);
      for (const left of model.body.glass ? [0.36, -0.36] : [0]) {
        for (const [i, color] of FLAME.entries()) {
          pen.streak(
            trail,
            onCar(car, -nose - reach / (1 + i), left),
            onCar(car, -nose, left),
            0.85 - i * 0.25,
            color,
            1,
          );
        }
      }
    }
    if (car.tow < 0.1) return;
    for (const [i, left] of [-1.2, 0.55, 1.2, -0.55].entries()) {
      const passed = (clock * 2.2 + i * 0.29) % 1;
      const tip = nose + 9 - passed * 8;
      const opacity = Math.sin(passed * Math.PI) * Math.min(1, car.tow * 1.5) * 0.7;
      pen.streak(
        trail,
        onCar(car, tip - 5.5, left * (1.1 + passed / 2)),
        onCar(car, tip, left * (0.8 + passed / 3)),
        0.2,
        WAKE,
        opacity,
      );
    }
  }

  /** After the cars. */
  drawAir(pen: Pen, dt: number): void {
    this.particles.draw(pen, dt);
  }

  clear(): void {
    this.particles.clear();
    this.dust.clear();
    this.skids.clear();
  }
}
