// Every car's tires from start to flag, with its chances.
import { bestStop } from '../../sim/forecast/best-stop.ts';
import { rejoinAfterStop } from '../../sim/forecast/rejoin.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { Scene } from '../race/desk.ts';
import type { Region } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import { COMPOUND_TONES, compoundMark, FAINT, LABEL, paintMeter, RULE } from './marks.ts';
import type { Column } from './table.ts';
import { DRIVER, gapColumn, POSITION, TIRE } from './tower-columns.ts';

function paintStints(cell: Region, view: RaceView, car: CarView): void {
  const xOf = (laps: number): number => Math.min(cell.width, Math.round((laps / view.setup.laps) * cell.width));
  const reached = xOf(car.distance / view.track.length);
  cell.fill(RULE, '·');
  const plan = bestStop(view, car);
  if (plan)
    cell.put(Math.min(cell.width - 1, xOf(plan.lap)), 0, plan.compound[0], { fg: COMPOUND_TONES[plan.compound] });
  for (const { compound, fitted } of car.stints) {
    const fg = COMPOUND_TONES[compound];
    for (let x = xOf(fitted); x < reached; x++) cell.put(x, 0, '━', { fg });
    cell.put(xOf(fitted), 0, compoundMark(compound)[0], badge(fg));
  }
}

/** Never a certainty before the flag. */
export function formatOdds(view: RaceView, car: CarView, odds: number): string {
  if (view.classification || car.status === 'retired') return odds ? 'WON' : '–';
  return odds < 0.005 ? '<1%' : odds > 0.995 ? '>99%' : `${Math.round(odds * 100)}%`;
}

export const stintColumns = ({ view, desk, car: followed, odds }: Scene): Column<CarView>[] => [
  POSITION,
  DRIVER,
  { ...gapColumn(view, desk.relative ? followed : undefined), widths: [[7, 10]] },
  {
    titles: [`STINTS, ${view.setup.laps} LAPS`, 'STINTS'],
    align: 'left',
    widths: [
      [12, 0],
      [18, 5],
      [30, 23],
    ],
    stretches: true,
    paint: (cell, car) => paintStints(cell, view, car),
  },
  TIRE,
  {
    titles: ['STOP'],
    align: 'left',
    widths: [[6, 14]],
    paint(cell, car) {
      const plan = bestStop(view, car);
      cell.spans(0, 0, plan ? [[`L${plan.lap} `], compoundMark(plan.compound)] : [['–', RULE]]);
    },
  },
  {
    titles: ['REJOIN'],
    widths: [[6, 15]],
    paint(cell, car) {
      const rejoin = rejoinAfterStop(view, car);
      cell.right(0, rejoin ? [`P${rejoin.rank}`, LABEL] : ['–', RULE]);
    },
  },
  {
    titles: ['WIN ODDS', ' WIN'],
    align: 'left',
    widths: [
      [4, 1],
      [13, 16],
    ],
    paint(cell, car) {
      const chance = odds()[car.index];
      cell.text(0, 0, formatOdds(view, car, chance).padStart(4), chance < 0.005 ? FAINT : { bold: true });
      paintMeter(cell.part(5, 0), chance, 'best');
    },
  },
];
