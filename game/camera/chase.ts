// The driver's camera: it leads the car, trails its sideways moves and pulls back with speed.
import { clamp, lerp, wrapSigned } from '../../sim/math/scalar.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { CAMERA } from '../../sim/tuning/camera.ts';
import { type Camera, easing, type Point, type Size } from './camera.ts';

export interface ChaseOptions {
  /** Keeps the car pointing up the screen. */
  readonly rotate?: boolean;
  /** A point of the world to lean toward. */
  readonly reticle?: Point | null;
  /** Reduced motion: no shake and no kick. */
  readonly calm?: boolean;
}

interface Chase {
  follow(car: CarSight, size: Size, dt: number, options?: ChaseOptions): Camera;
  /** Makes the next `follow` start afresh, as it must for another car. */
  cut(): void;
}

/** Kept between what must be seen and the picture's edge, m. */
const BORDER = 1;

/** Shake and kick, from what has happened to the car since the last frame. */
function createJolts(car: CarSight) {
  let { guard, boosting } = car;
  let { chassis } = car.condition.level;
  let [shake, kick, clock] = [0, 0, 0];
  return (now: CarSight, dt: number) => {
    const hit = Math.max(
      (guard - now.guard) * CAMERA.shakePerGuard,
      (chassis - now.condition.level.chassis) * CAMERA.shakePerChassis,
    );
    const rumble = CAMERA.rumble[now.surface] * Math.min(1, now.speed / CAMERA.rumbleSpeed);
    shake = clamp(Math.max(hit, shake * Math.exp(-CAMERA.shakeFade * dt)), rumble, 1);
    kick = now.boosting && !boosting ? CAMERA.kick : kick * Math.exp(-CAMERA.kickFade * dt);
    ({ guard, boosting } = now);
    ({ chassis } = now.condition.level);
    clock += dt;
    return { x: Math.sin(clock * 71) * shake * CAMERA.shake, y: Math.sin(clock * 53) * shake * CAMERA.shake, kick };
  };
}

const STILL = { x: 0, y: 0, kick: 0 };

export function createChase(): Chase {
  const lead = { x: 0, y: 0 };
  let reach = 0;
  let turn = 0;
  let jolts: ReturnType<typeof createJolts> | undefined;

  function follow(car: CarSight, size: Size, dt: number, { rotate, reticle, calm }: ChaseOptions = {}): Camera {
    const elapsed = jolts ? dt : Infinity;
    jolts ??= createJolts(car);
    const jolted = jolts(car, dt);
    const jolt = calm ? STILL : jolted;
    const side = Math.min(size.width, size.height);
    const shown = Math.min(1, Math.sqrt(side / CAMERA.fullHeight));
    const [dirX, dirY] = [Math.cos(car.heading + car.drift), Math.sin(car.heading + car.drift)];

    const leadBy = car.speed * CAMERA.leadSeconds * shown;
    const leanX = reticle ? (reticle.x - car.x) * CAMERA.lean : 0;
    const leanY = reticle ? (reticle.y - car.y) * CAMERA.lean : 0;
    lead.x = lerp(lead.x, dirX * leadBy + leanX, easing(CAMERA.leadRate, elapsed));
    lead.y = lerp(lead.y, dirY * leadBy + leanY, easing(CAMERA.leadRate, elapsed));
    turn += wrapSigned((rotate ? car.heading - Math.PI / 2 : 0) - turn, 2 * Math.PI) * easing(CAMERA.turnRate, elapsed);

    const ahead = car.speed * CAMERA.secondsAhead * shown;
    const behind = CAMERA.metresBehind * shown;
    const wanted = Math.hypot(CAMERA.restingReach, car.speed * CAMERA.reachSeconds) * shown * (1 + jolt.kick * 2);
    reach = lerp(reach, wanted, easing(wanted > reach ? CAMERA.zoomOutRate : CAMERA.zoomInRate, elapsed));
    reach = Math.max(reach, (ahead + behind) / 2 + BORDER);
    const scale = side / 2 / reach;

    // However far the lead has lagged or leaned, the road ahead and behind stay in the picture.
    const held = (axisX: number, axisY: number, pixels: number): number => {
      const along = dirX * axisX + dirY * axisY;
      const room = pixels / 2 / scale - BORDER;
      const [front, back] = [along * ahead, -along * behind];
      return clamp(lead.x * axisX + lead.y * axisY, Math.max(front, back) - room, Math.min(front, back) + room);
    };
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const [right, up] = [held(cos, sin, size.width) + jolt.x, held(-sin, cos, size.height) + jolt.y];
    return { x: car.x + right * cos - up * sin, y: car.y + right * sin + up * cos, scale, turn };
  }

  return {
    follow,
    cut() {
      jolts = undefined;
    },
  };
}
