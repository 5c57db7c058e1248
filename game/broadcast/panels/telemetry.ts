import { formatGap, formatTime, speedIn } from '../../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../../sim/protocol/race-view.ts';
import { CONTACT } from '../../../sim/tuning/contact.ts';
import { Gearbox } from '../../sound/gearbox.ts';
import { label } from '../../ui/buttons.ts';
import { el, setText } from '../../ui/dom.ts';
import { createMeter } from '../../ui/gauge.ts';
import type { Panel, Viewer } from '../viewer.ts';
import { region } from './controls.ts';
import { createSpeedTrace } from './speed-trace.ts';

const METERS: readonly [name: string, kind: string, share: (car: CarView) => number][] = [
  ['Throttle', 'throttle', (car) => car.throttle],
  ['Brake', 'brake', (car) => car.brake],
  ['Tread', 'tread', (car) => car.tread],
  ['Guard', 'guard', (car) => car.guard / CONTACT.guard],
  ['Boost', 'guard', (car) => car.charge],
  ['Heat', 'heat', (car) => car.heat],
];

const lapTime = (seconds: number | null = null): string => (seconds === null ? '–' : formatTime(seconds));

const gap = (view: RaceView, car: CarView, to: 'leader' | 'ahead'): string =>
  (car.rank > 1 && formatGap(view, car, to)) || '–';

const FIGURES: readonly [name: string, text: (view: RaceView, car: CarView) => string][] = [
  ['Last', (_view, car) => lapTime(car.laps.at(-1)?.seconds)],
  ['Best', (_view, car) => lapTime(car.bestLap)],
  ['Interval', (view, car) => gap(view, car, 'ahead')],
  ['Gap', (view, car) => gap(view, car, 'leader')],
];

export function createTelemetry(viewer: Viewer): Panel {
  const [name, speed, unit, gear] = [el('small'), el('b', 'figure'), label(), el('b', 'figure gear')];
  const [drs, tow] = [el('span', 'chip drs', 'DRS'), el('span', 'chip tow', 'Tow')];
  const gearbox = new Gearbox();
  const trace = createSpeedTrace(viewer.source);
  const meters = METERS.map(([, kind]) => createMeter(kind));
  const figures = FIGURES.map(() => el('b'));
  const element = region(
    'Telemetry',
    'panel telemetry',
    el('h2', '', 'Telemetry', name),
    el('div', 'speed', speed, unit, drs, tow, gear),
    trace.element,
    el('div', 'pairs', ...meters.map((meter, i) => el('div', '', label(METERS[i][0]), meter.element))),
    el('div', 'pairs', ...figures.map((figure, i) => el('div', '', label(FIGURES[i][0]), figure))),
  );
  return {
    element,
    draw: trace.sample,
    update(view, car) {
      gearbox.update(view.setup.carClass, car);
      setText(name, car.entrant.timingName);
      setText(speed, Math.round(speedIn(viewer.unit, car.speed)));
      setText(unit, viewer.unit);
      setText(gear, gearbox.reversing ? 'R' : gearbox.gear);
      drs.classList.toggle('on', car.drs === 'open');
      tow.classList.toggle('on', car.tow > 0.2);
      trace.update(view, car);
      meters.forEach((meter, i) => meter.update(METERS[i][2](car)));
      figures.forEach((figure, i) => setText(figure, FIGURES[i][1](view, car)));
    },
  };
}
