// A single-track model with slip. The steering asks for a rotation, the tires pull the velocity round after the nose
// as hard as their grip allows, and a car that slides beyond that swings back toward the way that it travels.
import { approach, clamp } from '../math/scalar.ts';
import { BOOST } from '../tuning/boost.ts';
import { TICK } from '../tuning/clock.ts';
import { RUINED } from '../tuning/condition.ts';
import { HANDBRAKE, HANDLING, SCRUB } from '../tuning/handling.ts';
import { DRS, SLIPSTREAM } from '../tuning/slipstream.ts';
import type { SurfaceTuning } from '../tuning/surfaces.ts';
import { isBoosting, overheat } from './boost.ts';
import type { Car } from './car.ts';
import { ability, decline } from './condition.ts';
import { surfaceTuning } from './ground.ts';
import type { CarSpec } from './spec.ts';
import { treadGrip } from './tread.ts';

/** A new engine's pull at a speed, m/s². */
export const driveAt = (spec: CarSpec, speed: number): number =>
  speed * spec.launch > spec.power ? spec.power / speed : spec.launch;

/** A bent chassis's pull, as a share of full lock to the left. */
export const steeringPull = (car: Car): number =>
  (car.spec.pullSide * decline(car.condition.level.chassis) * RUINED.pull) / HANDLING.lockAngle;

function offRoadDrag(spec: CarSpec, ground: SurfaceTuning, speed: number): number {
  const held = spec.topSpeed * ground.pace;
  const balance = driveAt(spec, held) * ground.drive - spec.drag * held * held;
  return balance * Math.min(HANDLING.offRoadDragMost, (speed * speed) / (held * held));
}

/** The speed along the nose after a step of engine, wake, drag and brakes. `traction` is a share of new tires' at rest. */
function forwardSpeed(car: Car, forward: number, ground: SurfaceTuning, traction: number, limit: number): number {
  const { spec, throttle, brake } = car;
  const { engine, tires } = car.condition.level;
  const braking = spec.braking * traction * ability(tires, RUINED.braking);
  const drive = ability(engine, RUINED.drive) * (1 - BOOST.hotLoss * overheat(car)) * ground.drive;
  let resistance = spec.drag * forward * forward * (car.drsOpen ? DRS.drag : 1);
  if (ground.pace < 1) resistance += offRoadDrag(spec, ground, forward);

  car.reversing = brake > 0 && throttle === 0 && forward < HANDLING.standstill ? car.reversing + TICK : 0;
  if (car.reversing > HANDLING.reverseDelay) {
    return approach(forward, -Math.min(limit, HANDLING.reverseSpeed * brake), HANDLING.reverseDrive * drive * TICK);
  }

  resistance += braking * brake;
  if (throttle < 1)
    resistance += HANDLING.engineBraking * ability(engine, RUINED.engineBraking) * (1 - throttle) * (1 - throttle);
  const thrust = driveAt(spec, forward) * throttle + (isBoosting(car) ? spec.launch * BOOST.thrust : 0);
  let speed = approach(forward + thrust * drive * (1 - brake) * TICK, 0, resistance * TICK);
  if (car.tow > 0 && brake === 0 && car.towSpeed > speed) {
    speed += (car.towSpeed - speed) * SLIPSTREAM.blend * SLIPSTREAM.authority * car.tow * throttle * TICK;
  }
  return speed > limit ? Math.min(speed, Math.max(limit, forward - braking * HANDLING.limiter * TICK)) : speed;
}

/** Turns the nose through a small angle. */
export function rotate(car: Car, angle: number): void {
  const x = car.dirX - car.dirY * angle;
  const y = car.dirY + car.dirX * angle;
  const scale = 1 / Math.sqrt(x * x + y * y);
  car.dirX = x * scale;
  car.dirY = y * scale;
}

/** One step of the forces on a car: its velocity, rotation and heading change, but not yet its position. */
export function applyForces(car: Car, handbrake: boolean, speedLimit: number): void {
  const { spec, dirX, dirY, speed } = car;
  const { tires, chassis } = car.condition.level;
  const ground = surfaceTuning(car.surface);
  const forward = car.vx * dirX + car.vy * dirY;
  const sideways = car.vy * dirX - car.vx * dirY;
  const worn = decline(tires);

  const traction =
    (1 + (spec.downforce * forward * forward) / spec.grip) * treadGrip(car.compound, car.tread) * ground.grip;
  const grip = spec.grip * traction * ability(tires, RUINED.grip) * (1 - HANDLING.brakingCost * car.brake * car.brake);
  const hold = handbrake ? grip * HANDBRAKE.grip : grip;
  const stiffness = spec.stiffness * ability(tires, RUINED.stiffness);
  const sliding = Math.max(0, Math.abs(sideways) - hold / stiffness);

  const asked =
    grip * (HANDLING.fullLock + HANDLING.wornOversteer * worn * car.throttle) * (handbrake ? HANDBRAKE.rotation : 1);
  const tightest = asked * spec.turningRadius < speed * speed ? asked / (speed * speed) : 1 / spec.turningRadius;
  car.turn = tightest * ability(chassis, RUINED.lock);
  let rotation = (car.steer * car.turn + steeringPull(car) * tightest) * (handbrake && forward > 0 ? speed : forward);
  if (sliding > 0) {
    const weathervane =
      HANDLING.weathervane * (1 - HANDLING.wornWeathervane * worn) * (handbrake ? HANDBRAKE.weathervane : 1);
    rotation += ((sideways * forward < 0 ? -weathervane : weathervane) * sliding) / speed;
  }
  const yawLimit = grip * HANDLING.yawPerGrip;
  car.spin += clamp((rotation - car.spin) * HANDLING.yawResponse, -yawLimit, yawLimit) * TICK;

  let along = forwardSpeed(car, forward, ground, traction, speedLimit);
  if (handbrake) along = approach(along, 0, HANDBRAKE.braking * TICK);
  const across = sideways - clamp(sideways * stiffness, -hold, hold) * TICK;
  car.vx = along * dirX - across * dirY;
  car.vy = along * dirY + across * dirX;
  car.speed = Math.sqrt(along * along + across * across);
  rotate(car, car.spin * TICK);

  const locked = handbrake ? SCRUB.handbrake : car.brake > SCRUB.lockingBrake && forward > 0 ? SCRUB.locked + worn : 0;
  car.slide = Math.min(1, Math.max(sliding / SCRUB.fullSlide, locked * Math.min(1, speed / SCRUB.fullSpeed)));
}
