import { expect, test } from 'vitest';
import { copyCondition, harm, newCondition } from '../../../sim/car/condition.ts';
import { calendarOf } from '../../../sim/career/calendar.ts';
import { createCareer, signUp } from '../../../sim/career/season.ts';
import { ownStanding, rivalToBeat, standingsOf } from '../../../sim/career/standings.ts';
import { lineUp, settleQualifying, settleRace } from '../../../sim/career/weekend.ts';
import { finishRound, finishSeason, outcomeOf } from '../../support/seasons.ts';

const fresh = () => createCareer('Mara', 1);
const gridOf = (career) => lineUp(career, career.cars[0], 'race').entrants.map(({ id }) => id);

test('each class has a longer calendar, of different circuits, that ends in a finale of double length', () => {
  const career = fresh();
  const calendars = ['gt', 'formula', 'formula'].map((next) => {
    const calendar = calendarOf(career);
    signUp(finishSeason(career, 1), next, 'pro');
    return calendar;
  });

  expect(calendars.map((rounds) => new Set(rounds.map(({ circuit }) => circuit)).size)).toEqual([6, 8, 10]);
  expect(calendars[0].map(({ laps }) => laps)).toEqual([3, 3, 3, 3, 3, 6]);
});

test('qualifying sets the grid of one race, and without it you start last', () => {
  const career = fresh();
  expect(gridOf(career).indexOf('you')).toBe(11);

  settleQualifying(career, outcomeOf(career, 4));
  expect(gridOf(career)).toEqual(career.season.grid);
  expect(gridOf(career).indexOf('you')).toBe(3);
  expect(() => lineUp(career, career.cars[0], 'qualifying')).toThrow('qualified already');

  finishRound(career, 2);
  expect(career.season.grid).toBeNull();
});

test('a career is always full damage, and its cars must be of the class', () => {
  const career = fresh();
  expect(lineUp(career, career.cars[0], 'race').damage).toBe('full');

  signUp(finishSeason(career, 1), 'gt', 'rookie');
  expect(() => lineUp(career, career.cars[0], 'race')).toThrow('cannot enter the GT Trophy');
});

test('points go to the top ten who finish, and double in the finale', () => {
  const career = fresh();
  for (const place of [1, 2, 10, 11, null, 3]) finishRound(career, place);

  expect(ownStanding(standingsOf(career.season))).toMatchObject({
    points: 25 + 18 + 1 + 2 * 15,
    wins: 1,
    places: [1, 2, 10, 11, null, 3],
  });
  expect(career.cars[0]).toMatchObject({ starts: 6, wins: 1, podiums: 3 });
});

test('level points go to the better best result', () => {
  const career = fresh();
  finishRound(career, 12);
  finishRound(career, 11);
  finishRound(career, null);

  expect(standingsOf(career.season).slice(-2)).toMatchObject([
    { points: 0, places: [11, 12, 11] },
    { driver: 'you', points: 0 },
  ]);
});

test('a better place pays more, giving up at the start pays nothing, and the yard takes a cut from the loaner', () => {
  const prizes = [1, 2, 6, 12, null].map((place) => finishRound(fresh(), place));
  const career = fresh();

  expect(prizes).toEqual([...new Set(prizes)].sort((a, b) => b - a));
  expect(prizes.at(-1)).toBe(0);
  expect(finishRound(career, 12, career.cars[1])).toBeCloseTo(prizes[3] * 0.6, 2);
});

test('your rival is the driver just ahead of you, or the one behind if you lead', () => {
  const [fifth, first] = [fresh(), fresh()];
  finishRound(fifth, 5);
  finishRound(first, 1);

  expect([rivalToBeat(fifth.season), rivalToBeat(first.season)]).toEqual(
    [3, 0].map((i) => fifth.season.rivals[i].driver),
  );
});

test('the top three are promoted, and nobody leaves a season half run', () => {
  const career = fresh();
  finishRound(career, 4);
  expect(() => signUp(career, 'club', 'rookie')).toThrow('Finish the Clubman Cup');
  expect(() => signUp(finishSeason(career, 4), 'gt', 'amateur')).toThrow('top 3');

  signUp(career, 'club', 'amateur');
  signUp(finishSeason(career, 3), 'gt', 'amateur');
  expect(career.season).toMatchObject({ number: 3, carClass: 'gt', results: [] });
  expect(career.history.map(({ rank }) => rank)).toEqual([4, 3]);
  expect(() => signUp(career, 'formula', 'amateur')).toThrow('top 3');
});

test("a rival's car is repaired only to its ceilings, and replaced once it is past its best", () => {
  const career = fresh();
  const [dented, finished] = career.season.rivals;
  const raced = new Map([dented, finished].map(({ driver, condition }) => [driver, copyCondition(condition)]));
  harm(raced.get(dented.driver), 0, 0, 0.5);
  harm(raced.get(finished.driver), 1, 1, 1);
  raced.get(finished.driver).ceiling.tires = 0.4;
  settleRace(career, career.cars[0], outcomeOf(career, 1, raced));
  const entered = (rival) => lineUp(career, career.cars[0], 'race').entrants.find(({ id }) => id === rival.driver);

  expect(entered(dented).condition).toMatchObject({ level: { chassis: 0.85 }, ceiling: { chassis: 0.85 } });
  expect([entered(finished).condition, finished.starts]).toEqual([newCondition(), 0]);
});
