// `attrition/sim`. All that is exported here is a promise to other programs, so it stays small.
export type { Controls } from './car/controls.ts';
export { InputError } from './input-error.ts';
export { createRace, restoreRace } from './library/open-race.ts';
export type { Driver, Entry, LinePoint, Race, RaceOptions } from './library/types.ts';
export type { CarSnapshot, Snapshot } from './protocol/snapshot.ts';
export type { Classified, RaceEvent } from './race/events.ts';
export { TICKS_PER_SECOND } from './tuning/clock.ts';
