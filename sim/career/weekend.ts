// One round of a season: who lines up, and what its result pays.
import type { Condition } from '../car/condition.ts';
import { buildField, personEntrant } from '../drivers/field.ts';
import { InputError } from '../input-error.ts';
import { hashText } from '../math/random.ts';
import { lerp } from '../math/scalar.ts';
import type { Classified } from '../race/events.ts';
import type { RaceSetup } from '../race/setup.ts';
import { SEASON, SERIES } from '../tuning/career.ts';
import { nextRound, type Round } from './calendar.ts';
import { type Career, MOST_SEASONS, type OwnedCar, PLAYER, type Season } from './career.ts';
import { eligibleCars, entryOf } from './cars.ts';
import { wholeParts } from './parts.ts';
import { rivalDriver, serviceRival } from './rivals.ts';
import { ownStanding, rivalToBeat, standingsOf } from './standings.ts';
import { earn } from './workbench.ts';

export type WeekendSession = 'qualifying' | 'race';

/** Names one session of one round for good, so that its result is applied once. */
export const sessionKey = ({ season }: Career, session: WeekendSession): string =>
  `${season.carClass}/${season.number}/${season.results.length + 1}/${session}`;

export function roundToRun(career: Career): Round {
  const round = nextRound(career);
  if (!round) throw new InputError('The season is over. Sign up for the next one.');
  return round;
}

/** The set-up of the next round, but for its circuit. A player who has not qualified starts last. */
export function lineUp(career: Career, car: OwnedCar, session: WeekendSession): Omit<RaceSetup, 'circuit'> {
  const { carClass, difficulty, rivals, grid } = career.season;
  const round = roundToRun(career);
  if (session === 'qualifying' && grid) throw new InputError('You have qualified already.');
  if (!eligibleCars(career, carClass).some(({ id }) => id === car.id)) {
    throw new InputError(`${car.name} cannot enter the ${SERIES[carClass].name}.`);
  }
  const seed = hashText(`${career.seed}/${sessionKey(career, session)}`);
  const roster = rivals.map(({ driver, condition }) => ({ ...rivalDriver(driver), condition }));
  const people = [personEntrant({ id: PLAYER, name: career.name, ...entryOf(car) })];
  const slot = ({ id }: { id: string }): number => grid?.indexOf(id) ?? Number(id === PLAYER);
  const entrants = buildField({ roster, people, seed, size: roster.length + 1 }).sort((a, b) => slot(a) - slot(b));
  const laps = session === 'race' ? round.laps : SEASON.qualifyingLaps;
  return { session, carClass, laps, seed, difficulty, damage: 'full', entrants };
}

const purseOf = ({ carClass, difficulty }: Season): number => SERIES[carClass].purse * SEASON.difficulty[difficulty];

/** For taking the flag in a place. Prizes fall steeply from the top. */
export function prizeFor(season: Season, round: Round, place: number): number {
  const standing = 1 - (place - 1) / season.rivals.length;
  const prize = lerp(SEASON.prize.last, SEASON.prize.first, standing * standing);
  return wholeParts(prize * purseOf(season) * (round.finale ? SEASON.finale : 1));
}

export const rivalBonus = (season: Season): number => wholeParts(SEASON.rivalBonus * purseOf(season));

/** How a session ended. Drivers go by their ids in the season. */
export interface Outcome {
  readonly classification: readonly Pick<Classified, 'id' | 'finished' | 'lapsCompleted'>[];
  readonly conditions: ReadonlyMap<string, Condition>;
}

export function settleQualifying({ season }: Career, { classification, conditions }: Outcome): void {
  season.grid = classification.map(({ id }) => id);
  for (const rival of season.rivals) rival.condition = conditions.get(rival.driver) ?? rival.condition;
}

function closeSeason(career: Career): void {
  const { season } = career;
  const { rank, points, wins } = ownStanding(standingsOf(season));
  let bonus = points > 0 ? SEASON.titleBonus * purseOf(season) : 0;
  for (let place = 1; place < rank; place++) bonus *= SEASON.bonusFalloff;
  bonus = wholeParts(bonus);
  career.parts += bonus;
  const past = { number: season.number, carClass: season.carClass, rank, points, wins, bonus };
  career.history = [...career.history, past].slice(-MOST_SEASONS);
}

/** `place` is null for a race that it did not finish. */
export function logStart(car: OwnedCar, place: number | null): void {
  car.starts++;
  car.wins += Number(place === 1);
  car.podiums += Number(place !== null && place <= 3);
}

/** Scores and pays the next round, and ends the season after its last. Returns the prize. */
export function settleRace(career: Career, car: OwnedCar, { classification, conditions }: Outcome): number {
  const { season } = career;
  const round = roundToRun(career);
  const ranked = classification.toSorted((a, b) => Number(b.finished) - Number(a.finished));
  const order = ranked.map(({ id }) => id);
  const place = order.indexOf(PLAYER) + 1;
  const { finished, lapsCompleted } = ranked[place - 1];
  const rival = rivalToBeat(season);
  const won = finished
    ? prizeFor(season, round, place) + (order.indexOf(rival) >= place ? rivalBonus(season) : 0)
    : (SEASON.prize.retired * purseOf(season) * lapsCompleted) / round.laps;
  const prize = earn(career, car, won);
  logStart(car, finished ? place : null);
  season.results.push({
    order,
    finishers: ranked.filter((entry) => entry.finished).length,
    car: car.name,
    prize,
    rival,
  });
  season.grid = null;
  for (const other of season.rivals) serviceRival(other, conditions.get(other.driver) ?? other.condition);
  if (round.finale) closeSeason(career);
  return prize;
}
