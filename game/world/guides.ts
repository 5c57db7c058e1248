// What is drawn for the one who is looking: the braking line, the ring, tags and the reticle.
import type { BrakingLine } from '../../sim/drivers/braking-line.ts';
import { smoothstep } from '../../sim/math/scalar.ts';
import type { CarView } from '../../sim/protocol/race-view.ts';
import { poseAt, valueAt } from '../../sim/track/place.ts';
import type { Track } from '../../sim/track/track.ts';
import type { Point } from '../camera/camera.ts';
import { sharedMarks } from '../effects/marks.ts';
import type { Tag } from '../effects/tags.ts';
import { AMBER, CAUTION, INK, mix } from '../paint/palette.ts';
import { times } from '../paint/shapes.ts';
import { type Pen, tint } from '../stage/pen.ts';

/** What is drawn for the one who is looking. */
export interface Overlay {
  /** The index of the car that gets the amber ring. */
  readonly followed?: number;
  /** On its tag. By default, its place and code. */
  readonly label?: string;
  /** Whether every other car shows its place. People's cars always show their code. */
  readonly tags?: boolean;
  /** Shown ahead of the followed car. */
  readonly brakingLine?: BrakingLine | null;
  /** An earlier lap's car, in a time trial. */
  readonly ghost?: (Point & { readonly heading: number }) | null;
  readonly reticle?: Point | null;
  /** Reduced motion: nothing flashes or streaks. */
  readonly calm?: boolean;
}

/** From mint for throttle to coral for brake. */
const URGENCY = times(9, (i) => tint(i < 4 ? mix('#8ff0c0', CAUTION, i / 4) : mix(CAUTION, '#ff6a50', i / 4 - 1)));
const YOU = tint(AMBER);
/** Between chevrons, m. */
const PITCH = 2.6;

/** A chevron turns coral, and grows, where the car's present speed would be too much. */
export function drawBrakingLine(pen: Pen, track: Track, car: CarView, { line, speeds }: BrakingLine): void {
  const reach = 30 + car.speed * 1.1;
  for (let step = Math.ceil(car.distance / PITCH); step * PITCH < car.distance + reach; step++) {
    const distance = step * PITCH;
    const [at, next] = [distance, distance + 1].map((along) =>
      poseAt(track, along, valueAt(track, line.offset, along)),
    );
    const urgency = smoothstep(-5, 3, car.speed - valueAt(track, speeds, distance));
    const ahead = distance - car.distance;
    const opacity = smoothstep(3, 9, ahead) * smoothstep(reach, reach * 0.65, ahead) * (0.62 + urgency * 0.33);
    const heading = Math.atan2(next.y - at.y, next.x - at.x);
    pen.sprite(
      sharedMarks().chevron,
      at.x,
      at.y,
      1.1 + urgency * 0.3,
      1.25 + urgency * 0.9,
      heading,
      URGENCY[Math.round(urgency * 8)],
      opacity,
    );
  }
}

/** m. */
const ringRadius = ({ camera }: Pen, carLength: number): number => Math.max(carLength * 0.74, 11 / camera.scale);

export function drawRing(pen: Pen, { x, y, heading }: CarView, carLength: number): void {
  const across = ringRadius(pen, carLength) * 2.2;
  pen.sprite(sharedMarks().ring, x, y, across, across, heading, YOU);
}

export function drawReticle(pen: Pen, { x, y }: Point): void {
  pen.sprite(sharedMarks().reticle, x, y, 30 / pen.camera.scale, 30 / pen.camera.scale, pen.camera.turn, YOU);
}

/** From too far to make out a body, each car is a dot of its colour. */
export function drawDots(pen: Pen, cars: readonly CarView[]): void {
  const opacity = smoothstep(3, 2.4, pen.camera.scale);
  if (!opacity) return;
  const { dot } = sharedMarks();
  const [rim, middle] = [13 / pen.camera.scale, 9.5 / pen.camera.scale];
  for (const { x, y } of cars) pen.sprite(dot, x, y, rim, rim, 0, tint(INK), opacity);
  for (const { x, y, entrant } of cars) pen.sprite(dot, x, y, middle, middle, 0, tint(entrant.color), opacity);
}

/** The most important first. */
export function tagsFor(
  pen: Pen,
  cars: readonly CarView[],
  safetyCar: Point | undefined,
  carLength: number,
  overlay: Overlay,
): Tag[] {
  const tags: Tag[] = [];
  for (const { x, y, index, rank, entrant, status } of cars.toSorted((a, b) => a.rank - b.rank)) {
    if (index === overlay.followed) {
      tags.unshift({
        id: index,
        x,
        y,
        words: overlay.label ?? `${rank} ${entrant.code}`,
        color: AMBER,
        clearance: ringRadius(pen, carLength),
      });
    } else if (status !== 'retired' && (overlay.tags || entrant.human)) {
      tags.push({
        id: index,
        x,
        y,
        words: entrant.human ? `${rank} ${entrant.code}` : String(rank),
        color: INK,
        accent: entrant.color,
        clearance: 0,
      });
    }
  }
  if (safetyCar)
    tags.unshift({
      id: 'safety-car',
      x: safetyCar.x,
      y: safetyCar.y,
      words: 'SAFETY CAR',
      color: CAUTION,
      clearance: 3,
    });
  return tags;
}
