// One row per car per lap, with FastF1's column names where it has one. Times are seconds.
import Papa from 'papaparse';
import type { CarView } from '../sim/protocol/race-view.ts';
import type { Timeline } from '../sim/protocol/timeline.ts';
import { toMillisecond } from '../sim/race/classification.ts';
import type { RaceEvent } from '../sim/race/events.ts';

type Lap = Extract<RaceEvent, { type: 'lap' }>;
type Cell = string | number | undefined;

interface Row {
  readonly lap: Lap;
  /** As it crossed the line. */
  readonly car: CarView;
  /** The car's own, during the lap. */
  readonly events: readonly RaceEvent[];
}

/** As pandas reads them. */
const truth = (holds: boolean): string => (holds ? 'True' : 'False');
const share = (level: number): number => Number(level.toFixed(4));
const timeOf = ({ events }: Row, type: RaceEvent['type']): Cell => events.find((event) => event.type === type)?.time;

const COLUMNS: Readonly<Record<string, (row: Row) => Cell>> = {
  Time: ({ lap }) => lap.time,
  Driver: ({ car }) => car.entrant.code,
  DriverNumber: ({ car }) => car.entrant.number,
  FullName: ({ car }) => car.entrant.name,
  Team: ({ car }) => car.entrant.team.name,
  LapNumber: ({ lap }) => lap.lap,
  LapStartTime: ({ lap }) => toMillisecond(lap.time - lap.seconds),
  LapTime: ({ lap }) => lap.seconds,
  Sector1Time: ({ lap }) => lap.sectors[0],
  Sector2Time: ({ lap }) => lap.sectors[1],
  Sector3Time: ({ lap }) => lap.sectors[2],
  IsPersonalBest: ({ lap, car }) => truth(lap.valid && lap.seconds === car.bestLap),
  IsAccurate: ({ lap }) => truth(lap.valid),
  Stint: ({ lap, car }) => car.stints.filter(({ fitted }) => fitted < lap.lap).length,
  Compound: ({ lap }) => lap.compound.toUpperCase(),
  TyreLife: ({ lap }) => lap.stintLaps,
  PitInTime: (row) => timeOf(row, 'pit-entry'),
  PitOutTime: (row) => timeOf(row, 'pit-exit'),
  Position: ({ lap }) => lap.rank,
  GapToLeader: ({ lap }) => lap.gap,
  Engine: ({ car }) => share(car.condition.level.engine),
  Tires: ({ car }) => share(car.condition.level.tires),
  Chassis: ({ car }) => share(car.condition.level.chassis),
  EngineCeiling: ({ car }) => share(car.condition.ceiling.engine),
  TiresCeiling: ({ car }) => share(car.condition.ceiling.tires),
  ChassisCeiling: ({ car }) => share(car.condition.ceiling.chassis),
};

/** In the order that the laps were completed. A name that a spreadsheet would take for a formula stays text. */
export function lapsCsv(timeline: Timeline): string {
  const rows: Cell[][] = [Object.keys(COLUMNS)];
  const during = new Map(timeline.setup.entrants.map(({ id }): [string, RaceEvent[]] => [id, []]));
  for (const { tick, event } of timeline.moments) {
    if (event.type === 'pit-entry' || event.type === 'pit-exit') during.get(event.car)?.push(event);
    const car = event.type === 'lap' && timeline.viewAt(tick).byId.get(event.car);
    if (!car) continue;
    const row = { lap: event, car, events: during.get(event.car)?.splice(0) ?? [] };
    rows.push(Object.values(COLUMNS).map((cell) => cell(row)));
  }
  return `${Papa.unparse(rows, { escapeFormulae: true, newline: '\n' })}\n`;
}
