// How the race has gone, lap by lap.
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { Region, Span } from '../terminal/region.ts';
import { paintAxis, paintChart, type Series } from './chart.ts';
import { driverMark, FOLLOWED, RULE } from './marks.ts';

/** Lap times slower than the quickest by more than this share run off the top: stops would flatten the rest. */
const SLOWEST = 1.12;

function paintLapAxis(region: Region, first: number, last: number): void {
  const laps = Array.from({ length: last - first + 1 }, (_, step) => first + step);
  paintAxis(
    region.row(region.height - 1),
    laps.map((lap) => [(lap - first) / (last - first), lap ? `L${lap}` : 'grid']),
  );
}

/** The followed car is a line; without colour, the others are dots. */
export function paintPositions(region: Region, view: RaceView, followed: CarView): void {
  const field = view.cars.length;
  const laps = Math.max(1, view.order[0].lap);
  const isNamed = region.height > field;
  const plot = region.part(0, 0, region.width - (isNamed ? 5 : 0));
  const seriesOf = (car: CarView): Series => ({
    values: [car.index + 1, ...car.laps.map(({ rank }) => rank), ...(car.status === 'retired' ? [] : [car.rank])].slice(
      0,
      laps + 1,
    ),
    style: car === followed ? { fg: 'amber', bold: true } : isNamed ? { fg: car.entrant.team.color } : RULE,
    dotted: car !== followed && !region.hasColour,
  });
  const rows = region.height - 1;
  paintChart(plot.part(0, 0, plot.width, rows), {
    series: [...view.order.filter((car) => car !== followed).reverse(), followed].map(seriesOf),
    count: laps + 1,
    top: 1,
    bottom: Math.max(2, field),
    format: (rank) => `P${Math.round(rank)}`,
  });
  paintLapAxis(plot, 0, laps);
  for (const car of isNamed ? view.order : []) {
    const y = Math.round(((car.rank - 1) / Math.max(1, field - 1)) * (rows * 4 - 1)) >> 2;
    const name = region.part(plot.width + 1, y, 4, 1);
    (car === followed ? name.highlighted(FOLLOWED) : name).spans(0, 0, driverMark(car));
  }
}

export const lapTimesLegend = (followed: CarView, rival: CarView): Span[] => [
  [`━ ${followed.entrant.code}  `, { fg: 'amber' }],
  [`┅ ${rival.entrant.code}`, { fg: 'guard' }],
];

export function paintLapTimes(region: Region, followed: CarView, rival: CarView): void {
  const [own, other] = [followed, rival].map((car) => car.laps.map(({ seconds }) => seconds));
  if (own.length === 0) {
    region.note('No lap completed yet');
    return;
  }
  const quickest = Math.min(...own, ...other);
  const count = Math.max(2, own.length, other.length);
  paintChart(region.part(0, 0, region.width, region.height - 1), {
    series: [
      { values: other, style: { fg: 'guard' }, dotted: !region.hasColour },
      { values: own, style: { fg: 'amber' } },
    ],
    count,
    top: Math.min(quickest * SLOWEST, Math.max(...own, ...other)) + 0.1,
    bottom: quickest - 0.1,
    format: (seconds) => seconds.toFixed(1),
  });
  paintLapAxis(region, 1, count);
}
