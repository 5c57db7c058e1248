// The calendar, the next round and the standings.
import { isWrecked } from '../../sim/car/condition.ts';
import { calendarOf, nextRound, type Round } from '../../sim/career/calendar.ts';
import { PLAYER, type Season } from '../../sim/career/career.ts';
import { eligibleCars, type GarageCar } from '../../sim/career/cars.ts';
import { LOANER_SLOT } from '../../sim/career/models.ts';
import { rivalDriver } from '../../sim/career/rivals.ts';
import { hasBegun } from '../../sim/career/season.ts';
import { ownStanding, pointsFor, rivalToBeat, standingsOf } from '../../sim/career/standings.ts';
import { prizeFor, rivalBonus, type WeekendSession } from '../../sim/career/weekend.ts';
import { driversShare } from '../../sim/career/workbench.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import { SEASON, SERIES } from '../../sim/tuning/career.ts';
import { type ButtonLook, label } from '../ui/buttons.ts';
import { confirmFirst } from '../ui/dialog.ts';
import { type Child, el } from '../ui/dom.ts';
import { stepper } from '../ui/fields.ts';
import { createConditionGauges } from '../ui/gauge.ts';
import { finalePage, openTerms } from './finale-page.ts';
import type { Office } from './office.ts';
import type { Page } from './page.ts';
import { AWAY, action, dotted, enabledIf, fact, outlook, ownPortrait, repairBill } from './pieces.ts';
import { placeBadge, standingsTable } from './standings-table.ts';
import { venueMap, venueOf } from './venues.ts';
import { openWorkbench } from './workbench.ts';
import './season.css';

function calendarStrip({ career }: CareerView): HTMLElement {
  const { places } = ownStanding(standingsOf(career.season));
  const cards = calendarOf(career).map(({ number, circuit, finale }, index) =>
    el(
      'li',
      `${index < places.length ? 'past' : index === places.length ? 'next' : ''} ${finale ? 'finale' : ''}`,
      venueMap(circuit),
      el('b', '', number),
      index < places.length && placeBadge(places[index]),
      label(venueOf(circuit).circuit.name.split(' ')[0]),
    ),
  );
  return el('ol', 'calendar', ...cards);
}

/** What has just happened, which the player comes back from the circuit to see. */
function latestNews(season: Season): HTMLElement {
  const news = (tag: string, sentence: string): HTMLElement =>
    el('div', 'bulletin', el('b', '', tag), el('p', '', sentence));
  if (season.grid) {
    const [pole] = season.grid;
    const ahead = pole === PLAYER ? 'Nobody was quicker.' : `${rivalDriver(pole).name} is on pole.`;
    return news('Qualified', `You start P${season.grid.indexOf(PLAYER) + 1}. ${ahead} There is time for repairs.`);
  }
  const last = season.results.at(-1);
  if (!last) return news('New season', 'Crashes cost full damage here, and part of it never comes back.');
  const round = season.results.length;
  const place = ownStanding(standingsOf(season)).places[round - 1];
  const beaten = place !== null && last.order.indexOf(last.rival) >= place;
  const result =
    place === null ? `${last.car} did not finish` : `${place === 1 ? 'A win' : `P${place}`} in ${last.car}`;
  const earned = `${counted(pointsFor(season, round, place), 'point')} and ${counted(points(last.prize), 'part')}`;
  const rival = rivalDriver(last.rival).timingName;
  return news(
    `Round ${round}`,
    `${result}: ${earned}. ${beaten ? `You beat ${rival}.` : `${rival} had the better of it.`}`,
  );
}

function roundCard(season: Season, round: Round, car: GarageCar): HTMLElement {
  const rival = rivalDriver(rivalToBeat(season));
  const share = (parts: number): number => points(driversShare(car.slot, parts));
  const prizes = [season.rivals.length + 1, 1].map((place) => share(prizeFor(season, round, place)));
  return el(
    'section',
    'card round-card',
    el(
      'div',
      'poster',
      venueMap(round.circuit),
      el(
        'header',
        '',
        label(round.finale ? 'The finale · Double points' : `Next · Round ${round.number}`),
        el('h1', '', venueOf(round.circuit).circuit.name),
      ),
      el(
        'div',
        'facts',
        fact('Laps', round.laps),
        fact('Cars', season.rivals.length + 1),
        fact('Prize, parts', prizes.join('–')),
      ),
    ),
    el(
      'div',
      'duel',
      label(`Beat your rival for ${share(rivalBonus(season))} more parts`),
      el('b', '', rival.name, el('small', '', rival.team.name)),
      el('p', '', `“${rival.raceData[1]}”`),
    ),
  );
}

function carCard(cars: readonly GarageCar[], car: GarageCar, choose: (id: string) => void): HTMLElement {
  const choices = cars.map(({ id, name }) => ({ value: id, text: name }));
  return el(
    'section',
    'card entry-card',
    el('div', 'plinth', ownPortrait(car.carClass, car)),
    stepper('Car', choices, car.id, choose).element,
    el('div', 'state', createConditionGauges(car.condition).element, outlook(car.condition)),
  );
}

function entryActions(office: Office, { career, own, away }: CareerView, car: GarageCar): Child[] {
  if (own?.underway) {
    const { underway } = own;
    const forfeit = (): void =>
      confirmFirst(
        office.cockpit.menus,
        'Give up?',
        'If it has started, it counts as a retirement. The damage stays.',
        'Give up',
        () => office.send({ type: 'forfeit' }),
      );
    return [
      action('Back to the circuit', () => location.assign(underway), {
        kind: 'primary',
        note: 'Your session is waiting',
      }),
      action('Give up', forfeit, { kind: 'danger' }),
    ];
  }
  const { season } = career;
  const where = away[car.slot];
  const wrecked = isWrecked(car.condition);
  const enter = (text: string, session: WeekendSession, note: string, kind?: 'primary'): HTMLElement =>
    enabledIf(
      !where && !wrecked,
      action(text, () => office.go({ type: 'enter', car: car.id, session }), { kind, note }),
    );
  const needed = repairBill(car.condition);
  const bench: ButtonLook = {
    kind: wrecked ? 'primary' : undefined,
    note: where
      ? AWAY[where]
      : wrecked
        ? 'It will not run'
        : needed > 0
          ? `${counted(needed, 'part')} to repair`
          : undefined,
  };
  return [
    !season.grid && enter('Qualify', 'qualifying', counted(SEASON.qualifyingLaps, 'lap'), 'primary'),
    season.grid
      ? enter('Race', 'race', `From P${season.grid.indexOf(PLAYER) + 1}`, 'primary')
      : enter('Race', 'race', 'From the back'),
    action('Workbench', () => openWorkbench(office, car.slot), bench),
    !hasBegun(season) && action('Class and rivals', () => openTerms(office, career), { note: season.difficulty }),
  ];
}

export const seasonPage: Page = (office, redraw) => {
  let chosen: string | undefined;
  return (view) => {
    const { career } = view;
    const { season } = career;
    const round = nextRound(career);
    if (!round) return finalePage(office, view, latestNews(season));
    const cars = eligibleCars(career, season.carClass);
    const car = cars.find(({ id }) => id === chosen) ?? cars.find(({ slot }) => slot !== LOANER_SLOT) ?? cars[0];
    chosen = car.id;
    const choose = (id: string): void => {
      chosen = id;
      redraw();
    };
    const series = SERIES[season.carClass];
    return {
      title: series.name,
      kicker: dotted(
        `Season ${season.number}`,
        `Round ${round.number} of ${series.rounds}`,
        `${season.difficulty} rivals`,
      ),
      body: [
        el(
          'div',
          'weekend',
          calendarStrip(view),
          latestNews(season),
          roundCard(season, round, car),
          carCard(cars, car, choose),
        ),
        standingsTable(view, true),
      ],
      actions: view.own ? entryActions(office, view, car) : undefined,
    };
  };
};
