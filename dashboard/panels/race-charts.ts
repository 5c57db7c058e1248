// How the race has gone, lap by lap. The followed car is a solid line; without colour, the others are dotted.
import { clamp } from '../../sim/math/scalar.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { Region, Span } from '../terminal/region.ts';
import { type Chart, paintAxis, paintChart, type Series } from './chart.ts';
import { driverMark, FOLLOWED, OWN_LINE, RIVAL_LINE } from './marks.ts';

/** Lap times slower than the quickest by more than this share run off the top: stops would flatten the rest. */
const SLOWEST = 1.12;
/** With fewer rows than this, the position chart shows only the followed car and its rival. */
const CROWDED = 10;

/** A chart whose values are one a lap, from lap `first`. Lap 0 is the grid. */
function paintByLap(region: Region, first: number, chart: Chart): void {
  paintChart(region.part(0, 0, region.width, region.height - 1), chart);
  paintAxis(
    region.row(region.height - 1),
    Array.from({ length: chart.count }, (_, step) => [
      step / (chart.count - 1),
      first + step ? `L${first + step}` : 'grid',
    ]),
  );
}

export const rivalryLegend = (followed: CarView, rival: CarView): Span[] => [
  [`━ ${followed.entrant.code}  `, OWN_LINE],
  [`┅ ${rival.entrant.code}`, RIVAL_LINE],
];

const rivalry = (region: Region, own: readonly number[], other: readonly number[]): Series[] => [
  { values: other, style: RIVAL_LINE, dotted: !region.hasColour },
  { values: own, style: OWN_LINE },
];

/** From the grid to the lap that it is on. */
const placesOf = (view: RaceView, car: CarView): number[] =>
  [car.index + 1, ...car.laps.map(({ rank }) => rank), ...(car.status === 'retired' ? [] : [car.rank])].slice(
    0,
    view.order[0].lap + 1,
  );

/** As many places around the followed car as there are rows for. */
export function paintPositions(region: Region, view: RaceView, followed: CarView, rival: CarView): void {
  const rows = region.height - 1;
  const [own, other] = [followed, rival].map((car) => placesOf(view, car));
  const chart = { count: view.order[0].lap + 1, format: (rank: number) => `P${Math.round(rank)}` };
  if (rows < CROWDED) {
    const top = Math.min(...own, ...other);
    paintByLap(region, 0, {
      ...chart,
      series: rivalry(region, own, other),
      top,
      bottom: Math.max(top + 2, ...own, ...other),
    });
    return;
  }
  const places = clamp(view.cars.length, 2, rows);
  const top = clamp(followed.rank - (places >> 1), 1, Math.max(1, view.cars.length - places + 1));
  const cars = view.order.slice(top - 1, top - 1 + places);
  const series = cars.map((car) => ({
    values: placesOf(view, car),
    style: { fg: car.entrant.team.color },
    dotted: !region.hasColour,
  }));
  const plot = region.part(0, 0, region.width - 5);
  paintByLap(plot, 0, {
    ...chart,
    series: [...series, { values: own, style: OWN_LINE }],
    top,
    bottom: top + places - 1,
  });
  cars.forEach((car, place) => {
    const name = region.part(plot.width + 1, Math.round((place / (places - 1)) * (rows * 4 - 1)) >> 2, 4, 1);
    (car === followed ? name.highlighted(FOLLOWED) : name).spans(0, 0, driverMark(car));
  });
}

const tenths = (seconds: number): string => seconds.toFixed(seconds < 1000 ? 1 : 0);

export function paintLapTimes(region: Region, followed: CarView, rival: CarView): void {
  const [own, other] = [followed, rival].map((car) => car.laps.map(({ seconds }) => seconds));
  const quickest = Math.min(...own, ...other);
  if (own.length === 0) region.note('No lap completed yet');
  else
    paintByLap(region, 1, {
      series: rivalry(region, own, other),
      count: Math.max(2, own.length, other.length),
      top: Math.min(Math.min(...own) * SLOWEST, Math.max(...own, ...other)) + 0.1,
      bottom: quickest - 0.1,
      format: tenths,
    });
}

export function paintGaps(region: Region, followed: CarView, rival: CarView): void {
  const [own, other] = [followed, rival].map((car) => [0, ...car.laps.map(({ gap }) => gap)]);
  const [count, bottom] = [Math.max(2, own.length, other.length), Math.max(1, ...own, ...other)];
  paintByLap(region, 0, { series: rivalry(region, own, other), count, top: 0, bottom, format: tenths });
}
