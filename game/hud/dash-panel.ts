// The panel at the bottom right: condition, guard, speed, gear and boost, for any car on a circuit or off it.
import type { Levels } from '../../sim/car/condition.ts';
import { speedIn } from '../../sim/protocol/format.ts';
import type { CarSight } from '../../sim/race/frame.ts';
import { BOOST } from '../../sim/tuning/boost.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { CONTACT } from '../../sim/tuning/contact.ts';
import { Gearbox } from '../sound/gearbox.ts';
import { label } from '../ui/buttons.ts';
import { type Child, el, percent, setText, setVariable } from '../ui/dom.ts';
import { createConditionGauges, createMeter } from '../ui/gauge.ts';
import { settings } from '../ui/settings.ts';
import './dash-panel.css';

interface DashPanel {
  readonly element: HTMLElement;
  /** `repaired` previews the levels after a repair. */
  update(carClass: CarClass, car: CarSight, repaired?: Levels): void;
}

const REV_LIGHTS = 14;

/** `besideGuard` and `besideBoost` hold what only a circuit has, such as tread and DRS. */
export function createDashPanel(besideGuard: Child[] = [], besideBoost: Child[] = []): DashPanel {
  const gauges = createConditionGauges();
  const guard = createMeter('guard');
  const boost = createMeter('guard');
  const heat = createMeter('heat');
  const heatLabel = label();
  const gearbox = new Gearbox();
  const revs = el('div', 'revs');
  const speed = el('b');
  const unit = label();
  const gear = el('strong');
  const element = el(
    'section',
    'panel dash',
    el('div', 'condition', gauges.element, el('div', 'thin', label('Guard'), guard.element, ...besideGuard)),
    el(
      'div',
      'drive',
      revs,
      el('div', 'speed', speed, unit, gear),
      el('div', 'engine', label('Boost'), boost.element, heatLabel, heat.element, ...besideBoost),
    ),
  );
  return {
    element,
    update(carClass, car, repaired) {
      const hot = car.heat > BOOST.hot;
      gearbox.update(carClass, car);
      gauges.update(car.condition, repaired);
      guard.update(car.guard / CONTACT.guard);
      boost.update(car.charge);
      boost.element.classList.toggle('charging', car.charge < 1);
      heat.update(car.heat);
      element.classList.toggle('hot', hot);
      setText(heatLabel, hot ? 'Hot!' : 'Heat');
      setVariable(revs, '--share', percent(Math.round(gearbox.revs * REV_LIGHTS) / REV_LIGHTS));
      setText(speed, Math.round(speedIn(settings.current.unit, car.speed)));
      setText(unit, settings.current.unit);
      setText(gear, gearbox.reversing ? 'R' : gearbox.gear);
    },
  };
}
