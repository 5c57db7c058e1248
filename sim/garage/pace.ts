// How fast a route can be driven. A job's times and the courier both come from it.
import type { CarSpec } from '../car/spec.ts';
import { SURFACES } from '../tuning/surfaces.ts';
import type { Waypoint } from './district/routes.ts';
import { apart, facing } from './shape.ts';

type Abilities = Pick<CarSpec, 'grip' | 'braking' | 'launch' | 'power' | 'topSpeed'>;

export interface Style {
  readonly effort: number;
  readonly fastest: number;
}

/** A bend is measured across this many waypoints each way, since a car rounds a corner off. */
const CHORD = 2;

function bendSpeed(path: readonly Waypoint[], n: number, grip: number): number {
  const [before, here, after] = [path[Math.max(0, n - CHORD)], path[n], path[Math.min(path.length - 1, n + CHORD)]];
  if (before === here || after === here) return Infinity;
  const [into, out] = [facing(before, here), facing(here, after)];
  const turned = apart({ x: into.dirX, y: into.dirY }, { x: out.dirX, y: out.dirY });
  return Math.sqrt((grip * (apart(before, here) + apart(here, after))) / (2 * turned * (1 + turned)));
}

/** The most that each waypoint can be passed at, braking for what follows, m/s. */
export function speedsAlong(path: readonly Waypoint[], car: Abilities, { effort, fastest }: Style): number[] {
  const speeds = path.map(({ rough }, n) => {
    const { pace, grip } = SURFACES[rough ? 'rough' : 'tarmac'];
    return Math.min(fastest, car.topSpeed * pace, bendSpeed(path, n, car.grip * grip * effort));
  });
  for (let n = path.length - 2; n >= 0; n--) {
    const shed = 2 * car.braking * effort * apart(path[n], path[n + 1]);
    speeds[n] = Math.min(speeds[n], Math.sqrt(speeds[n + 1] * speeds[n + 1] + shed));
  }
  return speeds;
}

/** From a standing start, s. */
export function timeAlong(path: readonly Waypoint[], car: Abilities, style: Style): number {
  const speeds = speedsAlong(path, car, style);
  let [speed, seconds] = [0, 0];
  for (let n = 1; n < path.length; n++) {
    const span = apart(path[n - 1], path[n]);
    const spent = speed / car.topSpeed;
    const pull = Math.min(car.launch, car.power / Math.max(1, speed)) * (1 - spent * spent * spent);
    const next = Math.min(speeds[n], Math.sqrt(speed * speed + 2 * pull * span));
    seconds += (2 * span) / (speed + next);
    speed = next;
  }
  return seconds;
}
