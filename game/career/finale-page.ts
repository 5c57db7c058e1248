// The end of a season: the podium, promotion, and the terms of the next.
import { type Career, PLAYER } from '../../sim/career/career.ts';
import { eligibleCars } from '../../sim/career/cars.ts';
import { LOANER_SLOT } from '../../sim/career/models.ts';
import { classAbove, licenceProblem } from '../../sim/career/promotion.ts';
import { rivalDriver } from '../../sim/career/rivals.ts';
import { ownStanding, type Standing, standingsOf } from '../../sim/career/standings.ts';
import { pick, random, seeded } from '../../sim/math/random.ts';
import type { CareerView } from '../../sim/protocol/career-messages.ts';
import { counted, points } from '../../sim/protocol/format.ts';
import { DIFFICULTIES } from '../../sim/race/setup.ts';
import { SEASON, SERIES } from '../../sim/tuning/career.ts';
import { CAR_CLASSES, type CarClass } from '../../sim/tuning/classes.ts';
import { liveryOf } from '../cars/livery.ts';
import { button, label } from '../ui/buttons.ts';
import { type DialogParts, dialog } from '../ui/dialog.ts';
import { el, percent, setChildren } from '../ui/dom.ts';
import { choicesOf, chooser } from '../ui/fields.ts';
import { PAINTS } from '../ui/settings.ts';
import type { Office } from './office.ts';
import { action, CLASS_NAMES, dotted, fact, ownPortrait, portrait } from './pieces.ts';
import { standingsTable } from './standings-table.ts';

/** The three classes in order, with the player's best in each. */
export function ladder(career: Career, lit: CarClass): HTMLElement {
  const rungs = CAR_CLASSES.map((carClass) => {
    const ranks = career.history.filter((past) => past.carClass === carClass).map(({ rank }) => rank);
    const titles = ranks.filter((rank) => rank === 1).length;
    const locked = licenceProblem(career, carClass) !== undefined;
    const best = titles
      ? counted(titles, 'title')
      : ranks.length
        ? `Best P${Math.min(...ranks)}`
        : locked
          ? 'Locked'
          : 'Open';
    return el(
      'li',
      `${locked ? 'locked' : ''} ${carClass === lit ? 'lit' : ''}`,
      el('b', '', SERIES[carClass].name),
      label(best),
    );
  });
  return el('ol', 'ladder', ...rungs);
}

/** Chooses the class and the rivals' pace of a season that is about to begin. */
export function openTerms(office: Office, career: Career, suggested = career.season.carClass): void {
  const { menus } = office.cockpit;
  const terms = { carClass: suggested, difficulty: career.season.difficulty };
  const summary = el('div', 'terms');
  const choose = (change: Partial<typeof terms>): void => {
    const { carClass, difficulty } = Object.assign(terms, change);
    const { rounds, laps, field, purse } = SERIES[carClass];
    const [car] = eligibleCars(career, carClass);
    const entry =
      car.slot === LOANER_SLOT
        ? `You own no ${CLASS_NAMES[carClass]} car that runs. Buy one, or race the loaner.`
        : `${car.name} is ready for it.`;
    setChildren(
      summary,
      ladder(career, carClass),
      el('div', 'plinth', ownPortrait(carClass, car)),
      el(
        'div',
        'facts',
        fact('Rounds', rounds),
        fact('Laps', laps),
        fact('Cars', field),
        fact('Prizes', percent(purse * SEASON.difficulty[difficulty])),
      ),
      el('p', '', entry),
    );
  };
  choose({});
  const classes = CAR_CLASSES.filter((one) => !licenceProblem(career, one)).map((value) => ({
    value,
    text: CLASS_NAMES[value],
  }));
  const sign = async (): Promise<unknown> => (await office.send({ type: 'sign-up', ...terms })) && menus.close(menu);
  const menu = {
    element: dialog({
      title: 'Sign up',
      kicker: 'For a whole season',
      className: 'career',
      body: [
        summary,
        el(
          'div',
          'stack',
          chooser('Class', classes, terms.carClass, (carClass) => choose({ carClass })).element,
          chooser('Rivals', choicesOf(DIFFICULTIES), terms.difficulty, (difficulty) => choose({ difficulty })).element,
        ),
      ],
      actions: [
        button('Sign', sign, { kind: 'primary' }),
        button('Cancel', () => menus.close(menu), { kind: 'quiet' }),
      ],
    }),
  };
  menus.open(menu);
}

function podiumStep(career: Career, { driver, rank, points: scored }: Standing): HTMLElement {
  const { carClass, rivals, results } = career.season;
  const rival = rivals.find((other) => other.driver === driver);
  const cars = eligibleCars(career, carClass);
  const picture = rival
    ? portrait(carClass, liveryOf(rivalDriver(driver)), rival.condition)
    : ownPortrait(carClass, cars.find(({ name }) => name === results.at(-1)?.car) ?? cars[0]);
  const name = rival ? rivalDriver(driver).name : career.name;
  const block = el('div', '', el('strong', '', rank), el('b', '', name), label(counted(scored, 'point')));
  return el('li', `step-${rank} ${driver === PLAYER ? 'mine' : ''}`, picture, block);
}

function confetti(): HTMLElement {
  const stream = seeded(1);
  const scraps = Array.from({ length: 70 }, () => {
    const scrap = el('i');
    const fall = random(stream);
    Object.assign(scrap.style, {
      left: percent(random(stream)),
      top: percent(fall * fall),
      rotate: `${random(stream)}turn`,
      background: pick(stream, PAINTS).value,
    });
    return scrap;
  });
  return el('div', 'confetti', ...scraps);
}

function verdict({ season, history }: Career, rank: number): [title: string, sentence: string] {
  const above = classAbove(season.carClass);
  const { name } = SERIES[season.carClass];
  if (!above && rank === 1) {
    return [
      'Champion of them all',
      `${counted(history.length, 'season')} from the yard to the ${name}. There is nothing left to win, except again.`,
    ];
  }
  if (!above) return [`P${rank} in the ${name}`, 'The crown goes to somebody else this year.'];
  if (rank > SEASON.promoted)
    return [`P${rank} in the ${name}`, `The top ${SEASON.promoted} go up. There is always next season.`];
  return [
    rank === 1 ? `${name} champion` : 'Promoted',
    `The ${SERIES[above].name} is open to you, and so are the ${CLASS_NAMES[above]} bays.`,
  ];
}

export function finalePage(office: Office, view: CareerView, news: HTMLElement): DialogParts {
  const { career } = view;
  const { season } = career;
  const standings = standingsOf(season);
  const { rank, wins } = ownStanding(standings);
  const [title, sentence] = verdict(career, rank);
  const next = (rank <= SEASON.promoted && classAbove(season.carClass)) || season.carClass;
  const prizes = season.results.reduce((sum, { prize }) => sum + prize, 0);
  const takings = [
    fact('Wins', wins),
    fact('Prizes', points(prizes)),
    fact('Bonus', `+${points(career.history.at(-1)?.bonus ?? 0)}`),
  ];
  const stage = el(
    'section',
    'card ceremony',
    rank <= SEASON.promoted && confetti(),
    el('header', '', el('p', '', sentence), el('div', 'facts', ...takings)),
    el('ol', 'podium', ...standings.slice(0, 3).map((standing) => podiumStep(career, standing))),
  );
  return {
    title,
    kicker: dotted(`Season ${season.number}`, SERIES[season.carClass].name, 'Final standings'),
    body: [el('div', 'season-end', stage, news, ladder(career, next)), standingsTable(view, false)],
    actions: view.own
      ? [action('Next season', () => openTerms(office, career, next), { kind: 'primary', note: SERIES[next].name })]
      : undefined,
  };
}
