// Every column of the timing tower. All that a race needs fits in 80 columns; the rest is for larger terminals.
import { overall } from '../../sim/car/condition.ts';
import { formatDelta, formatGap, formatTime, points, speedIn } from '../../sim/protocol/format.ts';
import { type CarView, type RaceView, stintAge } from '../../sim/protocol/race-view.ts';
import type { Span } from '../terminal/region.ts';
import { badge, type Style } from '../terminal/theme.ts';
import {
  codeOf,
  compoundMark,
  FAINT,
  LABEL,
  levelMark,
  paintGauge,
  paintMeter,
  RULE,
  teamMark,
  timeMark,
} from './marks.ts';
import type { Column } from './table.ts';

type TowerColumn = Column<CarView>;

/** A car is closing once it takes this much out of the one ahead in a sector, s. */
const CLOSING = 0.05;
const NONE: Span = ['·', RULE];

const sectorTime = (car: CarView, index: number): number | undefined =>
  (car.laps[Math.floor(index / 3)]?.sectors ?? car.sectors)[index % 3];

/** Judged on the last sector that the car ran, so the mark holds still through the corners. */
function isClosing(view: RaceView, car: CarView): boolean {
  const ahead = view.order[car.rank - 2];
  if (ahead?.status !== 'running' || car.status !== 'running' || view.setup.session !== 'race') return false;
  const last = car.laps.length * 3 + car.sectors.length - 1;
  return last >= 0 && (sectorTime(ahead, last) ?? 0) - (sectorTime(car, last) ?? Infinity) > CLOSING;
}

const gapStyle = ({ status }: CarView): Style =>
  status === 'pit' ? { fg: 'guard', bold: true } : status === 'retired' ? FAINT : {};

/** With as many decimals as fit. */
const fitted = (width: number, format: (decimals: number) => string): string =>
  [3, 1].map(format).find((text) => text.length <= width) ?? format(0);

export const POSITION: TowerColumn = {
  titles: ['P'],
  widths: [[2, 0]],
  paint: (cell, car) => cell.right(0, [`${car.rank}`, car.status === 'retired' ? FAINT : { bold: true }]),
};

export const DRIVER: TowerColumn = {
  titles: [' DRIVER', ' DRV'],
  align: 'left',
  widths: [
    [4, 0],
    [16, 24],
    [24, 33],
  ],
  paint(cell, car) {
    const { name, timingName, human } = car.entrant;
    const fg = car.status === 'retired' ? 'faint' : human ? 'amber' : 'text';
    cell.spans(0, 0, [teamMark(car), [codeOf(car), { fg, bold: true }]]);
    cell.text(5, 0, cell.width < 24 ? timingName : name, car.status === 'retired' ? FAINT : LABEL);
  },
};

const GAINED: TowerColumn = {
  titles: ['+/-'],
  align: 'left',
  widths: [[3, 9]],
  paint(cell, car) {
    const gained = car.index + 1 - car.rank;
    const mark: Span = gained > 0 ? [`▲${gained}`, { fg: 'healthy' }] : [`▼${-gained}`, { fg: 'lost' }];
    cell.spans(0, 0, [gained ? mark : NONE]);
  },
};

const TEAM: TowerColumn = {
  titles: ['TEAM'],
  align: 'left',
  widths: [[18, 35]],
  paint: (cell, { entrant }) => cell.text(0, 0, entrant.team.name, FAINT),
};

/** To the leader, or in plain seconds to `reference`. */
export function gapColumn(view: RaceView, reference?: CarView): TowerColumn {
  const isTimed = (car: CarView): boolean =>
    car.status !== 'retired' && (view.setup.session === 'race' || car.bestLap !== null);
  const format = (car: CarView, decimals: number): string => {
    if (!reference || !isTimed(car) || !isTimed(reference)) return formatGap(view, car, 'leader', decimals);
    return car === reference ? '–' : formatDelta(car.gap - reference.gap, decimals);
  };
  return {
    titles: [reference ? `TO ${codeOf(reference)}` : 'GAP'],
    widths: [
      [7, 1],
      [9, 27],
    ],
    paint: (cell, car) => cell.right(0, [fitted(cell.width, (decimals) => format(car, decimals)), gapStyle(car)]),
  };
}

const intervalColumn = (view: RaceView): TowerColumn => ({
  titles: ['INTERVAL ', 'INT '],
  widths: [
    [7, 2],
    [9, 27],
  ],
  paint(cell, car) {
    if (car.rank === 1 || car.status === 'retired') return;
    const text = fitted(cell.width - 1, (decimals) => formatGap(view, car, 'ahead', decimals));
    cell.right(0, isClosing(view, car) ? [`${text}▴`, { fg: 'healthy' }] : [`${text} `, gapStyle(car)]);
  },
});

function lapColumn(view: RaceView, title: 'LAST' | 'BEST'): TowerColumn {
  return {
    titles: [`${title} `],
    widths: [
      [7, title === 'LAST' ? 5 : 6],
      [9, 21],
    ],
    paint(cell, car) {
      const seconds = title === 'LAST' ? (car.laps.at(-1)?.seconds ?? null) : car.bestLap;
      if (seconds === null) return cell.right(0, NONE, [' ']);
      const text = fitted(cell.width - 1, (decimals) =>
        cell.width < 9 ? formatTime(seconds, decimals).replace(/^0:/, '') : formatTime(seconds, decimals),
      );
      cell.right(0, timeMark(text, seconds, title === 'BEST' ? null : car.bestLap, view.fastestLap?.seconds));
    },
  };
}

const sectorColumn = (view: RaceView, sector: number): TowerColumn => ({
  titles: [`S${sector + 1} `],
  widths: [
    [5, 11],
    [7, 20],
  ],
  paint(cell, car) {
    const seconds = car.sectors[sector] ?? car.laps.at(-1)?.sectors[sector];
    if (seconds === undefined) return cell.right(0, NONE, [' ']);
    const text = fitted(cell.width - 1, (decimals) => seconds.toFixed(decimals));
    const [marked, style] = timeMark(text, seconds, car.bestSectors[sector], view.bestSectors[sector]);
    const isOld = car.sectors.length > 0 && sector >= car.sectors.length;
    cell.right(0, [marked, style ?? (isOld ? FAINT : {})]);
  },
});

export const TIRE: TowerColumn = {
  titles: ['TIRE', 'SET'],
  align: 'left',
  widths: [
    [3, 3],
    [4, 13],
    [10, 30],
  ],
  paint(cell, car) {
    cell.spans(0, 0, [compoundMark(car.compound), [`${stintAge(car)}`.padStart(Math.min(3, cell.width - 1)), LABEL]]);
    paintMeter(cell.part(5, 0), car.tread, compoundMark(car.compound)[1]?.fg);
  },
};

const STOPS: TowerColumn = {
  titles: ['PIT', 'ST'],
  widths: [
    [2, 7],
    [3, 13],
  ],
  paint(cell, car) {
    const stops = car.stints.length - 1;
    cell.right(0, stops ? [`${stops}`] : NONE);
    if (car.pitCalled) cell.put(0, 0, '→', { fg: 'guard', bold: true });
  },
};

const DRS: TowerColumn = {
  titles: ['DRS'],
  widths: [[3, 10]],
  paint(cell, { drs }) {
    if (drs !== 'off') cell.right(0, drs === 'open' ? ['DRS', badge('healthy')] : ['drs', { fg: 'healthy' }]);
  },
};

const PENALTY: TowerColumn = {
  titles: ['PEN'],
  widths: [[3, 8]],
  paint(cell, { penalty, warnings }) {
    if (penalty) cell.right(0, [penalty < 10 ? `+${penalty}s` : `+${penalty}`, badge('lost')]);
    else cell.right(0, ['!'.repeat(warnings), { fg: 'caution' }]);
  },
};

const CONDITION: TowerColumn = {
  titles: ['CONDITION', 'CAR'],
  align: 'left',
  widths: [
    [3, 4],
    [7, 22],
    [16, 25],
  ],
  stretches: true,
  paint(cell, { condition }) {
    const [level, ceiling] = [overall(condition.level), overall(condition.ceiling)];
    cell.spans(0, 0, [levelMark(level)]);
    if (cell.width >= 7) cell.text(3, 0, `/${points(ceiling)}`, FAINT);
    if (cell.width >= 14) paintGauge(cell.part(8, 0), level, ceiling);
  },
};

const SPEED: TowerColumn = {
  titles: ['KM/H'],
  widths: [[4, 31]],
  paint: (cell, car) => cell.right(0, [speedIn('km/h', car.speed).toFixed(0), LABEL]),
};

export const towerColumns = (view: RaceView, reference?: CarView): TowerColumn[] => [
  POSITION,
  GAINED,
  DRIVER,
  TEAM,
  gapColumn(view, reference),
  intervalColumn(view),
  lapColumn(view, 'LAST'),
  lapColumn(view, 'BEST'),
  ...[0, 1, 2].map((sector) => sectorColumn(view, sector)),
  TIRE,
  STOPS,
  DRS,
  PENALTY,
  SPEED,
  CONDITION,
];
