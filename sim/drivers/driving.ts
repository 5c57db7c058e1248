// Hands and feet: turns an intent into steering and pedals.
import { overheat } from '../car/boost.ts';
import { ability } from '../car/condition.ts';
import { driveAt, steeringPull } from '../car/handling.ts';
import { approach, clamp, lerp, nearest, smoothstep } from '../math/scalar.ts';
import type { Race } from '../race/race.ts';
import type { Racer } from '../race/racer.ts';
import { after, around } from '../track/loop.ts';
import { DRIVING, TRAFFIC } from '../tuning/ai.ts';
import { BOOST } from '../tuning/boost.ts';
import { FRAME } from '../tuning/clock.ts';
import { RUINED } from '../tuning/condition.ts';
import { type Intent, UNBOUNDED } from './intent.ts';
import { sideLane } from './lanes.ts';
import { hasRunway } from './pace.ts';
import { isNursing } from './racecraft.ts';

/** Returns how far the car has run wide of its path, m. */
export function steer(race: Race, { car, mind, controls }: Racer, intent: Intent): number {
  const { track } = race.course;
  const { line } = race.notebook.lanes;
  mind.lane = approach(mind.lane, intent.lane, FRAME / DRIVING.laneChange);
  const side = sideLane(race.notebook.lanes, mind.lane);
  const share = Math.abs(mind.lane);
  const speed = Math.max(DRIVING.crawl, car.speed);

  const here = car.segment;
  const next = after(here, track.count);
  const between = car.along / track.spacing - here;
  const ahead = around(here + nearest(between + (speed * DRIVING.steerAhead) / track.spacing), track.count);
  const laneOffset = lerp(
    lerp(line.offset[here], line.offset[next], between),
    lerp(side.offset[here], side.offset[next], between),
    share,
  );
  let dirX = lerp(
    lerp(line.dirX[here], line.dirX[next], between),
    lerp(side.dirX[here], side.dirX[next], between),
    share,
  );
  let dirY = lerp(
    lerp(line.dirY[here], line.dirY[next], between),
    lerp(side.dirY[here], side.dirY[next], between),
    share,
  );
  let bend = lerp(line.curvature[ahead], side.curvature[ahead], share);

  const free =
    intent.lowest <= intent.highest
      ? clamp(laneOffset, intent.lowest, intent.highest)
      : (intent.lowest + intent.highest) / 2;
  const offset =
    free === laneOffset
      ? free
      : clamp(free, DRIVING.edgeMargin - track.right.edge[here], track.left.edge[here] - DRIVING.edgeMargin);
  // Pushed off its lane, the car runs parallel to the road instead.
  const pushed = Math.min(1, Math.abs(offset - laneOffset) / DRIVING.parallelBy);
  if (pushed > 0) {
    dirX = lerp(dirX, lerp(track.dirX[here], track.dirX[next], between), pushed);
    dirY = lerp(dirY, lerp(track.dirY[here], track.dirY[next], between), pushed);
    bend = lerp(bend, track.curvature[ahead] / Math.max(0.4, 1 - track.curvature[ahead] * offset), pushed);
  }

  const astray = offset - car.offset;
  const steepest = Math.min(DRIVING.steepest, DRIVING.drift / speed);
  const askew = car.speed > DRIVING.crawl ? (car.vx * dirY - car.vy * dirX) / speed : car.dirX * dirY - car.dirY * dirX;
  const turn =
    askew +
    clamp((astray * DRIVING.offsetGain) / speed, -steepest, steepest) -
    (car.spin - bend * car.speed) * DRIVING.spinLead;
  const wanted = (bend + (turn * DRIVING.directionGain) / speed) / car.turn;
  controls.steer = clamp(wanted - steeringPull(car), -1, 1);
  return Math.abs(wanted) > 1 ? astray * Math.sign(wanted) : 0;
}

/** The speed that the road allows in the driver's lane, `distance` metres on, m/s. */
function roadSpeed(race: Race, { car, mind, index }: Racer, intent: Intent, distance: number): number {
  const { count, spacing } = race.course.track;
  const { lanes, notes } = race.notebook;
  const sample = around(nearest((car.along + distance) / spacing), count);
  const speed = notes[index].speeds[sample];
  if (mind.lane === 0 && intent.lane === 0) return speed;
  const now = lerp(1, sideLane(lanes, mind.lane).pace[sample], Math.abs(mind.lane));
  const soon = intent.lane === 0 ? now : sideLane(lanes, intent.lane).pace[sample];
  return speed * Math.min(now, soon) * Math.sqrt(mind.skill.racecraft);
}

/** `slowing` is the deceleration wanted, m/s²: negative to speed up. */
export function pressPedals({ car, mind, controls }: Racer, slowing: number): void {
  const { spec, speed } = car;
  const needed = slowing - spec.drag * speed * speed;
  const braking =
    spec.braking *
    (1 + (spec.downforce * speed * speed) / spec.grip) *
    ability(car.condition.level.tires, RUINED.braking);
  const drive = driveAt(spec, speed) * ability(car.condition.level.engine, RUINED.drive);
  controls.brake = speed > 1 ? clamp((needed - DRIVING.coasting) / braking, 0, 1) : 0;
  controls.throttle = clamp((DRIVING.coasting - needed) / drive, 0, mind.throttle);
}

/** `wide` is how far the car has run wide of its path, m. */
export function pace(race: Race, racer: Racer, intent: Intent, wide: number): void {
  const { car, mind, controls } = racer;
  const { speed } = car;
  const lift = Math.min(DRIVING.wideLiftMost, Math.max(0, wide - DRIVING.wideAfter) * DRIVING.wideLift);
  const effort = mind.form * intent.effort * (1 - lift);
  const reach = Math.max(DRIVING.crawl, speed) * DRIVING.pedalAhead;
  const early =
    (intent.queue - car.spec.length - TRAFFIC.standoff) *
    TRAFFIC.queueShare *
    smoothstep(TRAFFIC.queueBraking[0], TRAFFIC.queueBraking[1], mind.skill.riskTolerance);
  const queued = early > 0 ? roadSpeed(race, racer, intent, reach + early) : UNBOUNDED;
  const later = Math.min(queued, roadSpeed(race, racer, intent, reach - intent.late)) * effort;
  const now = Math.min(intent.speed, car.limit, roadSpeed(race, racer, intent, -intent.late) * effort);
  pressPedals(racer, Math.max((speed * speed - later * later) / (2 * reach), (speed - now) / DRIVING.pedalAhead));
  controls.handbrake = now < 0.5 && speed < 1.5;
  if (controls.handbrake) controls.throttle = 0;

  const nursing = isNursing(racer);
  if (nursing && car.condition.level.engine < DRIVING.nurseBelow)
    controls.throttle = Math.min(controls.throttle, DRIVING.nurseThrottle);
  const coolEnough =
    car.heat + BOOST.heat < BOOST.hot + (mind.target >= 0 ? mind.skill.aggression * DRIVING.heatDared : 0);
  controls.boost =
    mind.boosts &&
    !nursing &&
    coolEnough &&
    overheat(car) === 0 &&
    controls.throttle === 1 &&
    Math.abs(controls.steer) < DRIVING.boostLock &&
    now > speed + DRIVING.boostRoom &&
    speed > DRIVING.boostFrom &&
    hasRunway(race, racer, DRIVING.boostAhead, DRIVING.boostRoom);
}
