// A keyboard driver who knows only what a page draws.
import { IDLE } from '../../sim/car/controls.ts';
import { wrapSigned } from '../../sim/math/scalar.ts';
import { poseAt, valueAt } from '../../sim/track/place.ts';
import { lapSpeeds } from '../../sim/track/speed-profile.ts';
import { CLASSES } from '../../sim/tuning/classes.ts';

const CAUTION = 0.85;

/** Returns the keys to hold, given each view. */
export function viewDriver(index) {
  let speeds;
  return (view) => {
    const { track } = view;
    speeds ??= lapSpeeds(track.line, CLASSES[view.setup.carClass]);
    const car = view.cars[index];
    if (view.time === 0) return IDLE;
    const ahead = car.distance + 8 + car.speed * 0.5;
    const aim = poseAt(track, ahead, valueAt(track, track.line.offset, ahead) * 0.7);
    const error = wrapSigned(Math.atan2(aim.y - car.y, aim.x - car.x) - car.heading - car.spin * 0.1, 2 * Math.PI);
    const allowed = CAUTION * valueAt(track, speeds, car.distance + car.speed * 0.4);
    const steer = Math.abs(error) > 0.04 ? Math.sign(error) : 0;
    return {
      ...IDLE,
      assist: true,
      steer,
      throttle: Number(car.speed < allowed),
      brake: Number(car.speed > allowed + 2),
    };
  };
}

/** How far a car was drawn from where the server had it, m. `truth` holds every car's `[x, y]`, at the tick of each frame. */
export function missedBy({ tick, cars }, truth, index) {
  const before = Math.floor(tick / 3) * 3;
  const [from, to] = [truth[before][index], truth[before + 3][index]];
  return Math.hypot(
    ...cars[index].map((drawn, axis) => from[axis] + (to[axis] - from[axis]) * ((tick - before) / 3) - drawn),
  );
}
