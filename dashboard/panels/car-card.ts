// One car's condition: what it has, what a repair would bring back, and what is gone.
import { SUBSYSTEMS, type Subsystem } from '../../sim/car/condition.ts';
import { lapsLeftInTread } from '../../sim/forecast/briefing.ts';
import { counted, points, speedIn } from '../../sim/protocol/format.ts';
import { type CarView, type RaceView, stintAge } from '../../sim/protocol/race-view.ts';
import { CONTACT } from '../../sim/tuning/contact.ts';
import type { Region, Span } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import {
  ACCENT,
  COMPOUND_TONES,
  driverMark,
  FAINT,
  LABEL,
  levelFigures,
  paintGauge,
  paintMeter,
  STRONG,
} from './marks.ts';

const NAME_WIDTH = 9;

/** A name, then figures against the right edge. Returns the room between them. */
function paintLine(row: Region, name: string, ...spans: Span[]): Region {
  row.text(0, 0, name.toUpperCase(), LABEL);
  return row.part(NAME_WIDTH, 0, row.right(0, ...spans) - NAME_WIDTH - 1);
}

function paintSubsystem(row: Region, car: CarView, subsystem: Subsystem): void {
  const [level, ceiling] = [car.condition.level[subsystem], car.condition.ceiling[subsystem]];
  const split: Span[] = [
    [` fix ${`${points(ceiling) - points(level)}`.padEnd(2)}`, FAINT],
    [` lost ${`${100 - points(ceiling)}`.padEnd(2)}`, points(ceiling) < 100 ? { fg: 'lost' } : FAINT],
  ];
  paintGauge(
    paintLine(row, subsystem, ...levelFigures(car.condition, subsystem), ...(row.width < 43 ? [] : split)),
    level,
    ceiling,
  );
}

function states(car: CarView): Span[] {
  const all: [boolean, string, string][] = [
    [car.status === 'retired', 'OUT', 'lost'],
    [car.status === 'finished', 'FINISHED', 'text'],
    [car.status === 'pit', 'IN PIT', 'guard'],
    [car.status === 'recovering', 'RESET', 'low'],
    [car.pitCalled && car.status === 'running', 'BOX', 'guard'],
    [car.wrongWay, 'WRONG WAY', 'lost'],
    [car.blueFlag, 'BLUE FLAG', 'guard'],
    [car.autopilot, 'AUTO', 'label'],
    [car.drs === 'open', 'DRS', 'healthy'],
    [car.boosting, 'BOOST', 'guard'],
    [car.tow > 0.3, 'TOW', 'label'],
  ];
  return all.flatMap(([holds, text, tone]): Span[] => (holds ? [[' '], [` ${text} `, badge(tone)]] : []));
}

export const cardTitle = (car: CarView): Span[] => [
  [`P${car.rank} `, ACCENT],
  ...driverMark(car),
  [` ${car.entrant.name}`],
];

/** Shows as many lines as fit, the subsystems first. */
export function paintCarCard(region: Region, view: RaceView, car: CarView): void {
  const figureWidth = region.width < 43 ? 7 : 22;
  const meter =
    (name: string, share: number, fg: string, figure: number, rest = '') =>
    (row: Region) => {
      const room = paintLine(row, name, [`${figure}`.padStart(3), STRONG], [rest.padEnd(figureWidth - 3), LABEL]);
      paintMeter(room, share, fg);
    };
  const life = lapsLeftInTread(view, car);
  const tread = life === Infinity ? '' : figureWidth > 7 ? `  ${life.toFixed(1)} laps left` : ` ${Math.floor(life)}L`;
  const lines: ((row: Region) => void)[] = [
    ...SUBSYSTEMS.map((subsystem) => (row: Region) => paintSubsystem(row, car, subsystem)),
    meter('guard', car.guard / CONTACT.guard, 'guard', Math.round(car.guard)),
    meter(car.compound, car.tread, COMPOUND_TONES[car.compound], points(car.tread), tread),
    (row) => {
      const end = row.spans(0, 0, [
        ['SPEED'.padEnd(NAME_WIDTH), LABEL],
        [speedIn('km/h', car.speed).toFixed(0).padStart(3), STRONG],
        [' km/h', LABEL],
      ]);
      row.spans(end, 0, states(car));
    },
    meter('throttle', car.throttle, 'healthy', points(car.throttle)),
    meter('brake', car.brake, 'lost', points(car.brake)),
    meter('boost', car.charge, 'guard', points(car.charge)),
    meter('heat', car.heat, 'low', points(car.heat)),
    (row) => paintLine(row, 'team').text(0, 0, `${car.entrant.team.name}, car ${car.entrant.number}`),
    (row) => paintLine(row, 'stint').text(0, 0, `${counted(stintAge(car), 'lap')} on ${car.compound}s`),
    (row) => row.text(0, 0, '■ level  □ repairable  ┃ ceiling  ╱ lost', FAINT),
  ];
  const isAiry = region.height >= lines.length + 3;
  let y = isAiry && region.height > lines.length + 3 ? 1 : 0;
  lines.forEach((paint, line) => {
    paint(region.row(y));
    y += isAiry && [4, 9, 11].includes(line) ? 2 : 1;
  });
}

/** The three gauges in one row, for a small terminal. */
export function paintCarStrip(row: Region, car: CarView): void {
  row.fill({ bg: 'bar' }).spans(0, 0, driverMark(car));
  const each = Math.floor((row.width - 5) / 3);
  SUBSYSTEMS.forEach((subsystem, place) => {
    const part = row.part(5 + place * each, 0, each);
    const start = part.text(0, 0, (each < 25 ? subsystem[0] : subsystem).toUpperCase(), LABEL) + 1;
    const gauge = part.part(start, 0, part.right(0, ...levelFigures(car.condition, subsystem), [' ']) - start - 1);
    paintGauge(gauge, car.condition.level[subsystem], car.condition.ceiling[subsystem]);
  });
}
