// Plays a career by its real rules and races, with an AI in the player's seat.
import { isWrecked, repairable, SUBSYSTEMS } from '../../sim/car/condition.ts';
import { isCompetitive } from '../../sim/career/ageing.ts';
import { circuitOf, nextRound } from '../../sim/career/calendar.ts';
import { PLAYER } from '../../sim/career/career.ts';
import { carAt, eligibleCars, ownedAt } from '../../sim/career/cars.ts';
import { crashCause } from '../../sim/career/crash-cause.ts';
import { LOANER_SLOT, MODELS } from '../../sim/career/models.ts';
import { beginOuting, followCar, recordOuting } from '../../sim/career/outing.ts';
import { classAbove, licenceProblem } from '../../sim/career/promotion.ts';
import { signUp } from '../../sim/career/season.ts';
import { lineUp, settleQualifying, settleRace } from '../../sim/career/weekend.ts';
import { buyCar, earn, purchaseProblem, repairCar, retireCar } from '../../sim/career/workbench.ts';
import { aiControls } from '../../sim/drivers/ai.ts';
import { specOf } from '../../sim/drivers/ratings.ts';
import { jobBoard } from '../../sim/garage/jobs.ts';
import { between, chance, seeded } from '../../sim/math/random.ts';
import { classify } from '../../sim/race/classification.ts';
import { createRace } from '../../sim/race/race.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { stepRace } from '../../sim/race/step.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { TICK } from '../../sim/tuning/clock.ts';
import { driveRun } from './courier.ts';
import { raceOf, robot, run } from './races.ts';

/** `lapses` is how often, a minute, they miss a corner: they neither brake nor steer, for between these many seconds. */
export const STYLES = {
  careful: {
    ratings: { pace: 90, racecraft: 85, aggression: 35, riskTolerance: 60, patience: 80, consistency: 95 },
    lapses: 0,
    late: [0, 0],
  },
  average: {
    ratings: { pace: 80, racecraft: 60, aggression: 55, riskTolerance: 65, patience: 45, consistency: 55 },
    lapses: 0.7,
    late: [0.6, 1.8],
  },
  reckless: {
    ratings: { pace: 95, racecraft: 40, aggression: 100, riskTolerance: 100, patience: 0, consistency: 15 },
    lapses: 1.2,
    late: [0.7, 2],
    boosts: true,
  },
};

const tracks = new Map();
const trackOf = (id) => tracks.get(id) ?? tracks.set(id, buildTrack(circuitOf(id))).get(id);

const summed = (levels) => SUBSYSTEMS.reduce((sum, part) => sum + levels[part], 0);

/** Runs one session of the next round, and settles it. Returns the prize and whether the car took the flag. */
export function runSession(career, car, session, style) {
  const track = trackOf(nextRound(career).circuit);
  const card = lineUp(career, car, session);
  const entrants = card.entrants.map((one) => (one.human ? { ...one, human: false, ratings: style.ratings } : one));
  const race = createRace({ ...card, entrants, circuit: track.circuit }, track);
  const racer = race.racers.find(({ id }) => id === PLAYER);
  racer.mind.throttle *= style.throttle ?? 1;
  const stream = seeded(card.seed, 5);
  const outing = beginOuting(car);
  const controls = race.racers.map(() => undefined);
  let [due, lapse] = [false, 0];
  while (race.phase !== 'finished') {
    const racing = isRacing(racer);
    const usual = racer.status === 'running' ? aiControls(race, racer) : undefined;
    due ||= chance(stream, (style.lapses * TICK) / 60);
    if (due && usual?.brake > 0.3) [due, lapse] = [false, between(stream, ...style.late)];
    lapse -= TICK;
    const boost = usual?.boost || (style.boosts && usual?.throttle > 0.8);
    controls[racer.index] = usual && (lapse > 0 ? { ...usual, throttle: 1, brake: 0, steer: 0 } : { ...usual, boost });
    stepRace(race, controls);
    if (racing) followCar(outing, racer.car, () => crashCause(race, racer), TICK);
  }
  recordOuting(car, outing);
  const outcome = {
    classification: classify(race),
    conditions: new Map(race.racers.map((one) => [one.id, one.car.condition])),
  };
  const prize = session === 'race' ? settleRace(career, car, outcome) : settleQualifying(career, outcome);
  return { prize, finished: racer.status === 'finished' };
}

/** A careful drive of the board's plainest job. */
export function runErrand(career, car, seed) {
  const { carClass, ratings } = carAt(career, car.slot);
  const errand = driveRun(specOf(carClass, ratings, car.id), car.condition, jobBoard(seed)[0], 'careful');
  car.condition = errand.condition;
  return { ...errand, paid: earn(career, car, errand.pay) };
}

export function mend(career, car) {
  if (career.parts > 0 && repairable(car.condition) > 0) repairCar(career, car);
}

/** Qualifies, races, and repairs as far as the parts go. */
export function runWeekend(career, car, style) {
  const before = summed(car.condition.level);
  const scars = car.scars.length;
  runSession(career, car, 'qualifying', style);
  if (isWrecked(car.condition)) mend(career, car);
  const result = runSession(career, car, 'race', style);
  const weekend = {
    ...result,
    cost: before - summed(car.condition.level),
    owed: repairable(car.condition),
    clean: car.scars.length === scars,
  };
  if (car.slot !== LOANER_SLOT) mend(career, car);
  return weekend;
}

/** The races that the first car starts while it is competitive, season after season in its class, always repaired. */
export function raceToTheEnd(career, style) {
  const [car] = career.cars;
  const weekends = [];
  while (isCompetitive(car.condition)) {
    if (!nextRound(career)) signUp(career, 'club', career.season.difficulty);
    career.parts += 10;
    weekends.push(runWeekend(career, car, style));
  }
  return weekends;
}

/** Replaces a car that is past its best with the dearest that leaves something for repairs, or else takes the loaner. */
function carForNextRound(career) {
  const { carClass } = career.season;
  for (const car of career.cars) {
    const outgrown =
      car.slot !== LOANER_SLOT && (MODELS[car.slot].carClass !== carClass || !isCompetitive(car.condition));
    if (outgrown || (car.slot === LOANER_SLOT && car.scars.length + car.starts > 0)) retireCar(career, car);
  }
  if (career.cars.length === 1) {
    const affordable = MODELS.map((model, slot) => ({ ...model, slot }))
      .filter((model) => model.carClass === carClass && !purchaseProblem(career, model.slot))
      .sort((a, b) => b.price - a.price);
    if (affordable.length) buyCar(career, affordable[0].slot);
  }
  return ownedAt(career, eligibleCars(career, carClass)[0].slot);
}

/** Plays until a formula season has been finished, or for so many seasons. While it has no car, it runs one errand a round. */
export function playCareer(career, style, mostSeasons) {
  const weekends = [];
  for (;;) {
    while (nextRound(career)) {
      const car = carForNextRound(career);
      if (car.slot === LOANER_SLOT) runErrand(career, car, weekends.length);
      weekends.push({ loaner: car.slot === LOANER_SLOT, ...runWeekend(career, car, style) });
    }
    const { carClass, difficulty, number } = career.season;
    const above = classAbove(carClass);
    if (!above || number === mostSeasons) return weekends;
    signUp(career, licenceProblem(career, above) ? carClass : above, difficulty);
  }
}

/** A steady driver's flying lap in a car at these levels, s. */
export function lapAt(levels, carClass = 'gt', circuit = 'harrowmere') {
  const condition = { level: { ...levels }, ceiling: { ...levels } };
  const entrants = [robot('solo', { consistency: 100 }, { condition })];
  const race = raceOf({ track: trackOf(circuit).circuit, session: 'trial', laps: 1, carClass, entrants });
  return run(race).find(({ type }) => type === 'lap').seconds;
}
