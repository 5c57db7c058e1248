// The garage's ten cars: what state each is in, where it is, and who is in it.
import { SUBSYSTEMS, type Subsystem } from '../../sim/car/condition.ts';
import { placeName } from '../../sim/garage/whereabouts.ts';
import { speedIn } from '../../sim/protocol/format.ts';
import { type CarCard, crewOf, describeCrew, type GarageState, type PersonCard } from '../../sim/protocol/garage.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { FAINT, LABEL, levelFigures, paintGauge, STRONG } from '../panels/marks.ts';
import { type Column, paintTable } from '../panels/table.ts';
import type { Region } from '../terminal/region.ts';

export interface CarRow {
  readonly card: CarCard;
  readonly sight: CarSight;
  readonly crew: readonly PersonCard[];
  readonly where: string;
}

export const carRows = (state: GarageState, sights: readonly CarSight[]): CarRow[] =>
  state.cars.map((card, place) => ({
    card,
    sight: sights[place],
    crew: crewOf(state, place),
    where: card.racing ? 'At a race' : placeName(sights[place]),
  }));

/** The figures, `71/88`, and the space before them. */
const FIGURES = 8;

const conditionColumn = (subsystem: Subsystem): Column<CarRow> => ({
  titles: [subsystem.toUpperCase()],
  widths: [
    [FIGURES - 1, 0],
    [FIGURES + 7, 4],
    [FIGURES + 13, 6],
  ],
  paint(cell, { card, sight }) {
    if (!card.owned) return void cell.right(0, [subsystem === 'engine' ? 'unowned' : '', FAINT]);
    const [level, ceiling] = [sight.condition.level[subsystem], sight.condition.ceiling[subsystem]];
    cell.right(0, ...levelFigures(sight.condition, subsystem));
    if (cell.width > FIGURES) paintGauge(cell.part(0, 0, cell.width - FIGURES), level, ceiling);
  },
});

const COLUMNS: readonly Column<CarRow>[] = [
  {
    titles: ['CAR'],
    align: 'left',
    widths: [
      [17, 0],
      [21, 5],
    ],
    paint: (cell, { card }) =>
      cell.spans(0, 0, [
        ['▌', { fg: card.color }],
        [card.name, card.owned ? STRONG : FAINT],
      ]),
  },
  {
    titles: ['CLASS'],
    align: 'left',
    widths: [[7, 3]],
    paint: (cell, { card }) => cell.text(0, 0, card.carClass, LABEL),
  },
  ...SUBSYSTEMS.map(conditionColumn),
  {
    titles: ['DRIVER + PASSENGER', 'CREW'],
    align: 'left',
    widths: [[16, 0]],
    stretches: true,
    paint: (cell, { crew }) =>
      cell.text(0, 0, describeCrew(crew), {
        fg: 'amber',
      }),
  },
  { titles: ['WHERE'], align: 'left', widths: [[16, 1]], paint: (cell, { where }) => cell.text(0, 0, where, LABEL) },
  {
    titles: ['KM/H'],
    widths: [[4, 2]],
    paint: (cell, { sight }) => cell.right(0, [`${Math.round(speedIn('km/h', sight.speed)) || ''}`]),
  },
];

export const paintCars = (region: Region, rows: readonly CarRow[]): void =>
  paintTable(region, { columns: COLUMNS, rows });
