// Places and crashes in words.
import { district } from './district/district.ts';
import { FLOOR, isOnPremises } from './premises.ts';
import { gapTo, type Point, type Shape } from './shape.ts';
import type { Solid } from './things.ts';

const nearestOf = <S extends Shape>(shapes: readonly S[], point: Point): S | undefined =>
  shapes.toSorted((a, b) => gapTo(a, point) - gapTo(b, point))[0];

export function placeName(point: Point): string {
  if (isOnPremises(point)) return gapTo(FLOOR, point) <= 0 ? 'The garage' : 'The yard';
  return nearestOf(district().stretches.near(point), point)?.street.name ?? 'Rough ground';
}

const OBSTACLES: Partial<Record<Solid['kind'], string>> = {
  lamp: 'Lamp post',
  signal: 'Traffic light',
  shelter: 'Bus shelter',
  parked: 'Parked car',
  stall: 'Market stall',
  bale: 'Hay bale',
  heap: 'Spoil heap',
  water: 'Embankment',
  terrace: 'Shop front',
  drum: 'Oil drum',
  tires: 'Tire stack',
  pine: 'Tree',
  picnic: 'Picnic table',
  goal: 'Goalpost',
  timber: 'Timber stack',
  depot: 'Depot wall',
};

/** For a car's log: `Lamp post, Mill Lane`. */
export function describeCrash(at: Point, intoCar: boolean): string {
  const kind = intoCar ? 'parked' : (nearestOf(district().solids.near(at), at)?.kind ?? 'wall');
  return `${OBSTACLES[kind] ?? kind[0].toUpperCase() + kind.slice(1)}, ${placeName(at)}`;
}
