// The race behind the title and the lobby.

import { type Condition, harm, newCondition } from '../../sim/car/condition.ts';
import { buildField } from '../../sim/drivers/field.ts';
import { between, pick, type Random, seeded } from '../../sim/math/random.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { label } from '../ui/buttons.ts';
import { el, setText } from '../ui/dom.ts';
import { createConditionGauges } from '../ui/gauge.ts';
import { LocalRace } from './local-race.ts';

const CARS = 16;
const LAPS = 4;
/** The car that is followed starts from this slot, with traffic all round it. */
const FOLLOWED = 6;
/** It opens with the field on its way to the first corner, s. */
const HEAD_START = 11;

/** A car with some seasons behind it. */
function veteran(stream: Random): Condition {
  const condition = newCondition();
  harm(condition, between(stream, 0.1, 0.4), between(stream, 0.15, 0.3), between(stream, 0.1, 0.45));
  return condition;
}

function newRace(): LocalRace {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const stream = seeded(seed);
  const race = new LocalRace({
    circuit: pick(stream, NAMED_CIRCUITS).circuit(),
    session: 'race',
    carClass: pick(stream, CAR_CLASSES),
    laps: LAPS,
    seed,
    difficulty: 'pro',
    damage: 'light',
    entrants: buildField({ size: CARS, seed }).map((entrant) => ({ ...entrant, condition: veteran(stream) })),
  });
  race.advance(HEAD_START);
  return race;
}

export class Showcase {
  private readonly venue = label();
  private readonly driver = el('h1');
  private readonly place = label();
  private readonly gauges = createConditionGauges();
  readonly caption = el(
    'div',
    'panel now-racing',
    el('div', '', this.venue, this.driver, this.place),
    this.gauges.element,
  );
  private race: LocalRace | undefined;

  advance(seconds: number): { view: RaceView; car: CarView } {
    this.race ??= newRace();
    const view = this.race.advance(seconds);
    const car = view.cars[FOLLOWED];
    if (!isRacing(car)) this.race = undefined;
    setText(this.venue, view.setup.circuit.name);
    setText(this.driver, car.entrant.timingName);
    setText(this.place, `P${car.rank} · Lap ${car.lap} of ${LAPS}`);
    this.gauges.update(car.condition);
    return { view, car };
  }
}
