// One row per car per frame, for `simulate --telemetry` and `export --telemetry`.
import Papa from 'papaparse';
import { SUBSYSTEMS } from '../sim/car/condition.ts';
import type { Entrant } from '../sim/drivers/entrant.ts';
import { speedIn } from '../sim/protocol/format.ts';
import type { CarFrame, Frame } from '../sim/race/frame.ts';

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Several times quicker than `toFixed`, which matters at 400 rows for each second of a race. */
const rounded = (value: number, perUnit: number): number => Math.round(value * perUnit) / perUnit;

const COLUMNS: readonly (readonly [name: string, value: (car: CarFrame) => number | string])[] = [
  ['X', (car) => rounded(car.x, 1000)],
  ['Y', (car) => rounded(car.y, 1000)],
  ['Heading', (car) => rounded(car.heading, 10_000)],
  ['Speed', (car) => rounded(speedIn('km/h', car.speed), 100)],
  ['Throttle', (car) => Math.round(car.throttle * 100)],
  ['Brake', (car) => Math.round(car.brake * 100)],
  ['Steer', (car) => rounded(car.steer, 1000)],
  ['LapNumber', (car) => car.lap],
  ['Position', (car) => car.rank],
  ['GapToLeader', (car) => rounded(car.gap, 1000)],
  ['Interval', (car) => rounded(car.interval, 1000)],
  ['Status', (car) => car.status],
  ...SUBSYSTEMS.map(
    (part) => [capitalised(part), (car: CarFrame) => rounded(car.condition.level[part], 10_000)] as const,
  ),
  ...SUBSYSTEMS.map(
    (part) => [`${capitalised(part)}Ceiling`, (car: CarFrame) => rounded(car.condition.ceiling[part], 10_000)] as const,
  ),
  ['Distance', (car) => rounded(car.distance, 100)],
  ['Compound', (car) => car.compound.toUpperCase()],
  ['Tread', (car) => rounded(car.tread, 1000)],
  ['DRS', (car) => Number(car.drs === 'open')],
];

export const TELEMETRY_HEADER = `${['Time', 'Driver', ...COLUMNS.map(([name]) => name)].join(',')}\n`;

/** Returns the function that gives a frame's rows: none before lights out. Stop after the first `finished` frame. */
export function telemetryRows(entrants: readonly Entrant[]): (frame: Frame) => string {
  const drivers = entrants.map(({ code }) => Papa.unparse([[code]], { escapeFormulae: true }));
  return ({ phase, time, cars }) => {
    let rows = '';
    if (phase === 'grid' || phase === 'lights') return rows;
    for (const [index, car] of cars.entries()) {
      rows += `${rounded(time, 1000)},${drivers[index]},${COLUMNS.map(([, value]) => value(car)).join(',')}\n`;
    }
    return rows;
  };
}
