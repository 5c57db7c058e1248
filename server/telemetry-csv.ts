// One row per car per frame, for `simulate --telemetry` and `export --telemetry`.
import Papa from 'papaparse';
import type { Levels } from '../sim/car/condition.ts';
import type { Entrant } from '../sim/drivers/entrant.ts';
import { speedIn } from '../sim/protocol/format.ts';
import { type CarFrame, type Frame, STATUSES } from '../sim/race/frame.ts';
import { COMPOUND_NAMES } from '../sim/tuning/tread.ts';
import { RowWriter } from './files/row-writer.ts';

export const TELEMETRY_HEADER =
  'Time,Driver,X,Y,Heading,Speed,Throttle,Brake,Steer,LapNumber,Position,GapToLeader,Interval,Status,' +
  'Engine,Tires,Chassis,EngineCeiling,TiresCeiling,ChassisCeiling,Distance,Compound,Tread,DRS\n';

/** Of a row without its driver, bytes. */
const LONGEST_ROW = 400;

const STATUS_CELLS = STATUSES.map((status) => Buffer.from(status));
const COMPOUND_CELLS = COMPOUND_NAMES.map((compound) => Buffer.from(compound.toUpperCase()));

function writeLevels(row: RowWriter, { engine, tires, chassis }: Levels): void {
  row.number(engine, 4);
  row.number(tires, 4);
  row.number(chassis, 4);
}

function writeRow(row: RowWriter, time: number, driver: Buffer, car: CarFrame): void {
  row.number(time, 3);
  row.cell(driver);
  row.number(car.x, 3);
  row.number(car.y, 3);
  row.number(car.heading, 4);
  row.number(speedIn('km/h', car.speed), 2);
  row.number(car.throttle * 100, 0);
  row.number(car.brake * 100, 0);
  row.number(car.steer, 3);
  row.number(car.lap, 0);
  row.number(car.rank, 0);
  row.number(car.gap, 3);
  row.number(car.interval, 3);
  row.cell(STATUS_CELLS[STATUSES.indexOf(car.status)]);
  writeLevels(row, car.condition.level);
  writeLevels(row, car.condition.ceiling);
  row.number(car.distance, 2);
  row.cell(COMPOUND_CELLS[COMPOUND_NAMES.indexOf(car.compound)]);
  row.number(car.tread, 3);
  row.number(car.drs === 'open' ? 1 : 0, 0);
  row.endRow();
}

/** Returns the function that gives a frame's rows: none before lights out. Stop after the first `finished` frame. */
export function telemetryRows(entrants: readonly Entrant[]): (frame: Frame) => string {
  const drivers = entrants.map(({ code }) => Buffer.from(Papa.unparse([[code]], { escapeFormulae: true })));
  const row = new RowWriter(drivers.reduce((size, driver) => size + driver.length + LONGEST_ROW, 0));
  return ({ phase, time, cars }) => {
    if (phase === 'grid' || phase === 'lights') return '';
    drivers.forEach((driver, index) => writeRow(row, time, driver, cars[index]));
    return row.take();
  };
}
