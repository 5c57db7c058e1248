// Those who run the race rather than drive in it: the safety car, the start lights and the pit crews.

import { lerp } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { poseAt, valueAt } from '../../sim/track/place.ts';
import { SIDES } from '../../sim/track/track.ts';
import { easing } from '../camera/camera.ts';
import { AT_REST, type CarModel, onCar } from '../cars/car-model.ts';
import { sharedMarks } from '../effects/marks.ts';
import { CAUTION } from '../paint/palette.ts';
import { times } from '../paint/shapes.ts';
import { type Pen, SHADE, tint, UNTINTED } from '../stage/pen.ts';
import { GANTRY } from './overpasses.ts';

const BEACON = tint('#ffc43c', 0.25);

export function safetyCarSight({ safetyCar, track }: RaceView): CarSight | undefined {
  if (!safetyCar.visible) return undefined;
  const { distance, offset, speed } = safetyCar;
  const { x, y, dirX, dirY } = poseAt(track, distance, offset);
  const bend = valueAt(track, track.curvature, distance);
  return { ...AT_REST, x, y, heading: Math.atan2(dirY, dirX), speed, spin: bend * speed, steer: bend * 12 };
}

/** `flash` is from -1 to 1, between the two lamps. */
export function drawBeacon(pen: Pen, car: CarSight, flash: number): void {
  const { glow, solid } = sharedMarks();
  const bar = onCar(car, -0.4, 0);
  pen.sprite(solid, bar.x, bar.y, 0.4, 1.3, car.heading, tint(CAUTION));
  for (const side of SIDES) {
    const { x, y } = onCar(car, -0.4, side * 0.9);
    for (const across of [9, 2])
      pen.sprite(glow, x, y, across, across, 0, BEACON, (1 + side * flash) / (1 + across / 2));
  }
}

/** On the gantry: red for the start, and amber under the safety car. */
export function drawStartLights(pen: Pen, { track, lights, phase, safetyCar }: RaceView): void {
  const { glow, dot } = sharedMarks();
  const starting = phase === 'lights';
  times(starting ? lights : safetyCar.state === 'out' ? 5 : 0, (i) => {
    const { x, y } = poseAt(track, GANTRY, (2 - i) * 1.7);
    pen.sprite(glow, x, y, 4, 4, 0, starting ? tint('#ff3018', 0.2) : BEACON, 0.6);
    pen.sprite(dot, x, y, 1.1, 1.1, 0, tint(starting ? '#ff6a50' : CAUTION));
  });
}

export class PitCrews {
  /** How far each car's crew has come out, 0 to 1. */
  private readonly out: number[] = [];

  /** They run out to a car that has stopped in its box, work at its wheels, and step back as it leaves. */
  draw(pen: Pen, { track }: RaceView, car: CarView, { body, length }: CarModel, clock: number, dt: number): void {
    const stopped = car.status === 'pit' && car.speed < 4;
    const out = lerp(this.out[car.index] ?? 0, stopped ? 1 : 0, easing(stopped ? 12 : 20, dt));
    this.out[car.index] = out;
    if (out < 0.05) return;
    const { mechanic, glow, dot } = sharedMarks();
    const stations = [
      ...body.axles.flatMap((axle) => SIDES.map((side) => [axle, side * 1.75])),
      ...SIDES.map((end) => [end * (length / 2 + 0.9), 0]),
    ];
    for (const [i, [forward, left]] of stations.entries()) {
      const { x, y } = onCar(
        car,
        forward,
        lerp(track.pit.side * 3.4, left * (1 + Math.sin(clock * 14 + i * 2) * 0.05), out),
      );
      const facing = car.heading + (left ? Math.atan2(-left, 0) : Math.atan2(0, -forward));
      pen.sprite(glow, x + 0.7, y - 0.4, 2.2, 1, -0.5, SHADE, 0.6 * out);
      pen.sprite(mechanic, x, y, 1.35, 1.35, facing, tint(car.entrant.color), out);
      pen.sprite(dot, x, y, 0.52, 0.52, 0, UNTINTED, out);
    }
  }
}
