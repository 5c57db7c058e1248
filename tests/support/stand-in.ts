// A stand-in for a person at a keyboard: whole key presses, 10 decisions a second, each acting 200 ms late.
// It sees what a player sees: the road, the braking line and the cars nearby.
import { IDLE } from '../../sim/car/controls.ts';
import { drawBrakingLine } from '../../sim/drivers/braking-line.ts';
import { gripShare } from '../../sim/drivers/pace.ts';
import { wrapSigned } from '../../sim/math/scalar.ts';
import { poseAt, valueAt } from '../../sim/track/place.ts';

const DECIDES_EVERY = 6;
const LATE_BY = 12;
const LAG = LATE_BY / 60;

function nearestAhead(race, { car }) {
  const gapTo = (other) => wrapSigned(other.car.along - car.along, race.course.track.length);
  const ahead = race.racers.filter(
    (other) => other.car !== car && !other.ghost && gapTo(other) > -5 && gapTo(other) < 15 + car.speed,
  );
  return ahead.map((other) => ({ gap: gapTo(other), car: other.car })).sort((a, b) => a.gap - b.gap);
}

function decide(race, racer, { line, speeds }, pending) {
  const { track } = race.course;
  const { car } = racer;
  const near = nearestAhead(race, racer);
  const reach = 9 + car.speed * 0.55;
  const aimAt = car.along + car.speed * LAG + reach;
  let offset = valueAt(track, line.offset, aimAt);
  const rival = near.find((other) => other.gap < 12 + (car.speed - other.car.speed) * 2);
  if (rival && Math.abs(offset - rival.car.offset) < 4) {
    const side = rival.gap < 8 ? Math.sign(car.offset - rival.car.offset) : -Math.sign(rival.car.offset);
    offset = Math.max(-6, Math.min(6, rival.car.offset + 4 * side));
  }

  // Where it will be once the keys that it has already pressed have had their effect.
  const steering = pending.reduce((sum, keys) => sum + keys.steer, car.steer) / (pending.length + 1);
  const course = car.speed > 3 ? Math.atan2(car.vy, car.vx) : Math.atan2(car.dirY, car.dirX);
  const turned = (car.spin * 0.12 + steering * car.turn * car.speed * LAG) * 0.9;
  const x = car.x + Math.cos(course + turned / 2) * car.speed * LAG;
  const y = car.y + Math.sin(course + turned / 2) * car.speed * LAG;
  const aim = poseAt(track, aimAt, offset);
  const error = wrapSigned(Math.atan2(aim.y - y, aim.x - x) - course - turned, 2 * Math.PI);
  const wanted = (2 * error) / reach / car.turn;

  const share = Math.sqrt(gripShare(car.condition.level, car.compound, car.tread));
  const allowed =
    share * Math.min(...[0.1, 0.45].map((ahead) => valueAt(track, speeds, car.along + car.speed * ahead)));
  const closingOn = near.some((other) => {
    const closing = car.speed - other.car.speed;
    return (
      Math.abs(other.car.offset - car.offset) < 2.4 && other.gap > 3 && other.gap < 8 + closing * 0.9 && closing > 1
    );
  });
  const brake = car.speed > 8 && (car.speed > allowed + 2 || closingOn);
  const steer = Math.abs(wanted) > 0.35 ? Math.sign(wanted) : 0;
  return {
    ...IDLE,
    assist: true,
    steer,
    brake: Number(brake),
    throttle: Number(!brake && car.speed < Math.max(9, allowed)),
  };
}

/** Returns a driver for `run`. */
export function standIn(race) {
  const guide = drawBrakingLine(race.course.track, race.setup.carClass);
  let held = { ...IDLE, assist: true };
  const pending = [];
  return (racer) => {
    if (race.time > 0 && race.tick % DECIDES_EVERY === 0)
      pending.push({ ...decide(race, racer, guide, pending), at: race.tick + LATE_BY });
    if (pending[0]?.at <= race.tick) held = pending.shift();
    return held;
  };
}
