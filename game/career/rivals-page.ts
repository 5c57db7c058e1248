// The season's drivers, and the state of their cars.

import { racesLeft } from '../../sim/career/ageing.ts';
import { rivalDriver } from '../../sim/career/rivals.ts';
import { rivalToBeat, standingsOf } from '../../sim/career/standings.ts';
import { counted } from '../../sim/protocol/format.ts';
import { SERIES } from '../../sim/tuning/career.ts';
import { liveryOf } from '../cars/livery.ts';
import { label } from '../ui/buttons.ts';
import { el } from '../ui/dom.ts';
import { createConditionGauges } from '../ui/gauge.ts';
import type { Page } from './page.ts';
import { chip, dotted, portrait, readable } from './pieces.ts';

export const rivalsPage: Page =
  () =>
  ({ career: { season } }) => {
    const toBeat = rivalToBeat(season);
    const cards = standingsOf(season).flatMap(({ driver, rank, points }) => {
      const car = season.rivals.find((rival) => rival.driver === driver);
      if (!car) return [];
      const entrant = rivalDriver(driver);
      const age = car.starts === 0 ? 'New car' : `${counted(car.starts, 'race')} old, ${racesLeft(car.condition)} left`;
      const card = el(
        'article',
        'card tile',
        el(
          'div',
          'plinth',
          portrait(season.carClass, liveryOf(entrant), car.condition),
          driver === toBeat && chip('Your rival', 'rival on'),
        ),
        label(dotted(`P${rank}`, counted(points, 'point'), entrant.team.name)),
        el('h1', '', entrant.name),
        el('p', 'aside', entrant.raceData[0]),
        createConditionGauges(car.condition).element,
        label(dotted(entrant.vehicle.name, age)),
      );
      return readable(driver, card);
    });
    return {
      title: 'Rivals',
      kicker: dotted(SERIES[season.carClass].name, 'Their cars age as yours do'),
      body: [el('div', 'tiles', ...cards)],
    };
  };
