// How numbers are shown, on every screen.

import { type Classified } from '../race/events.ts';
import { type Session } from '../race/setup.ts';
import type { CarView, RaceView } from './race-view.ts';

export type SpeedUnit = 'km/h' | 'mph';

const PER_METRE_PER_SECOND: Readonly<Record<SpeedUnit, number>> = { 'km/h': 3.6, mph: 3600 / 1609.344 };

export const speedIn = (unit: SpeedUnit, metresPerSecond: number): number =>
  metresPerSecond * PER_METRE_PER_SECOND[unit];

/** A level, a ceiling or an amount of parts, as screens show it. */
export const points = (share: number): number => Math.round(share * 100);

/** `1 lap` or `3 laps`. */
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** `2.05 km`. */
export const formatKilometres = (metres: number, decimals = 2): string => `${(metres / 1000).toFixed(decimals)} km`;

/** `1:22.904`. */
export function formatTime(seconds: number, decimals = 3): string {
  const rounded = Number(Math.max(0, seconds).toFixed(decimals));
  const minutes = Math.floor(rounded / 60);
  return `${minutes}:${(rounded - minutes * 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, '0')}`;
}

/** `+0.488`, `-0.184` or `+1:02.300`. */
export function formatDelta(seconds: number, decimals = 3): string {
  const size = Number(Math.abs(seconds).toFixed(decimals));
  return (seconds < 0 && size > 0 ? '-' : '+') + (size < 60 ? size.toFixed(decimals) : formatTime(size, decimals));
}

/** What a timing tower shows for a car: `LEADER`, `+0.488`, `+1 L`, `PIT` or `OUT`. */
export function formatGap(view: RaceView, car: CarView, to: 'leader' | 'ahead', decimals = 3): string {
  if (car.status === 'retired') return 'OUT';
  if (car.status === 'pit') return 'PIT';
  if (view.setup.session !== 'race') {
    if (car.bestLap === null) return 'NO TIME';
    if (car.rank === 1) return formatTime(car.bestLap, decimals);
  } else if ((car.distance < 0 && car.rank > 1) || view.time === 0) return '';
  if (car.rank === 1) return 'LEADER';
  const laps = to === 'leader' ? car.lapsDown : car.intervalLaps;
  return laps > 0 ? `+${laps} L` : formatDelta(to === 'leader' ? car.gap : car.interval, decimals);
}

/** What a classification shows for a car: the winner's time, `+0.488`, `+1 L`, `OUT` or `NO TIME`. */
export function formatResult(session: Session, car: Classified, winner: Classified): string {
  if (car.finishTime === null) return session === 'race' ? 'OUT' : 'NO TIME';
  if (car === winner) return formatTime(car.finishTime);
  const lapsDown = session === 'race' ? winner.lapsCompleted - car.lapsCompleted : 0;
  return lapsDown > 0 ? `+${lapsDown} L` : formatDelta(car.gapSeconds ?? 0);
}
