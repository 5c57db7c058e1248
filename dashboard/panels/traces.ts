// Speed, throttle and brake round one lap, over another lap to compare, and the time between the two.
import { formatDelta, formatTime, speedIn } from '../../sim/protocol/format.ts';
import type { CarView } from '../../sim/protocol/race-view.ts';
import { CLASSES } from '../../sim/tuning/classes.ts';
import type { Scene } from '../race/desk.ts';
import { TRACE_POINTS, timeDelta } from '../race/lap-traces.ts';
import type { Region, Span } from '../terminal/region.ts';
import { paintAxis, paintChart, SCALE_WIDTH, type Series } from './chart.ts';
import { LABEL, OWN_LINE, RIVAL_LINE, RULE } from './marks.ts';

interface Lap {
  readonly car: CarView;
  readonly lap: number;
}

/** Columns at the right for the charts' names. */
const NAMES = 9;
/** A tow or a boost takes a car past its top speed by up to this much. */
const HEADROOM = 1.15;
/** The least that the delta's scale spans each way, s. */
const LEAST_DELTA = 0.2;

export const shownLap = ({ car, desk }: Scene): number => Math.min(desk.lap ?? car.lap, car.lap);

export function rivalOf({ view, car, desk }: Scene): CarView {
  return view.byId.get(desk.pinned?.id ?? '') ?? view.order[car.rank - 2] ?? view.order[1] ?? car;
}

function comparedLaps(scene: Scene): [Lap, Lap] {
  const lap = shownLap(scene);
  const rival = rivalOf(scene);
  return [
    { car: scene.car, lap },
    { car: rival, lap: scene.desk.pinned?.lap ?? (rival === scene.car ? Math.max(1, lap - 1) : lap) },
  ];
}

export function tracesLegend(scene: Scene): Span[] {
  const name = ({ car, lap }: Lap): string => {
    const seconds = car.laps[lap - 1]?.seconds;
    return `${car.entrant.code} lap ${lap}${seconds ? ` ${formatTime(seconds)}` : ''}`;
  };
  const [own, other] = comparedLaps(scene);
  return [
    [`━ ${name(own)}  `, OWN_LINE],
    [`┅ ${name(other)}${scene.desk.pinned ? ' pinned' : ''}`, RIVAL_LINE],
  ];
}

export function paintTraces(region: Region, scene: Scene): void {
  const { view, traces } = scene;
  const laps = comparedLaps(scene);
  const [own, other] = laps.map(({ car, lap }) => traces.of(view, car, lap));
  const reached = own.speed.findLastIndex((speed) => !Number.isNaN(speed));
  if (reached < 0 && laps[0].lap <= scene.car.laps.length) {
    region.note(`Lap ${laps[0].lap} ran before this feed began`);
    return;
  }
  const previous = traces.of(view, scene.car, reached < TRACE_POINTS - 1 ? laps[0].lap - 1 : 0);
  const seriesOf = (channel: 'speed' | 'throttle' | 'brake'): Series[] => [
    // The last lap waits ahead of the car, to be swept away.
    { values: previous[channel].slice().fill(Number.NaN, 0, reached + 8), style: RULE, dotted: !region.hasColour },
    { values: other[channel], style: RIVAL_LINE, dotted: !region.hasColour },
    { values: own[channel], style: OWN_LINE },
  ];
  const delta = timeDelta(own, other);
  const reach = delta.reduce((most, seconds) => (Math.abs(seconds) > most ? Math.abs(seconds) : most), LEAST_DELTA);
  const latest = delta.findLast((seconds) => !Number.isNaN(seconds));
  const whole = (value: number): string => value.toFixed(0);
  const topSpeed = Math.ceil((speedIn('km/h', CLASSES[view.setup.carClass].topSpeed) * HEADROOM) / 30) * 30;

  const room = region.height - 1;
  const pedal = Math.max(2, Math.round(room * 0.17));
  const gap = Math.max(2, Math.round(room * 0.22));
  const charts = [
    { name: 'km/h', rows: room - 2 * pedal - gap, series: seriesOf('speed'), top: topSpeed, bottom: 0, format: whole },
    { name: 'throttle', rows: pedal, series: seriesOf('throttle'), top: 100, bottom: 0, format: whole },
    { name: 'brake', rows: pedal, series: seriesOf('brake'), top: 100, bottom: 0, format: whole },
    {
      name: 'delta',
      rows: gap,
      series: [{ values: delta, style: {} }],
      top: reach,
      bottom: -reach,
      baseline: 0,
      format: (seconds: number) => formatDelta(seconds, reach < 10 ? 1 : 0),
    },
  ];
  let y = 0;
  charts.forEach(({ name, rows, ...chart }, place) => {
    const band = region.part(0, y, region.width, rows).fill({ bg: place % 2 ? 'stripe' : 'panel' });
    paintChart(band.part(0, 0, band.width - NAMES), { ...chart, count: TRACE_POINTS });
    band.right(0, [name.toUpperCase(), LABEL]);
    if (name === 'delta' && latest !== undefined)
      band.right(1, [formatDelta(latest), { fg: latest > 0 ? 'lost' : 'healthy', bold: true }]);
    y += Math.max(0, rows);
  });
  const { corners, length } = view.track;
  const axis = region.part(0, y, region.width - NAMES, 1);
  paintAxis(
    axis,
    corners.map(({ apex }, index) => [apex / length, `T${index + 1}`]),
  );
  region.part(SCALE_WIDTH, y).right(0, [`${length.toFixed(0)} m`, { fg: 'faint' }]);
}
