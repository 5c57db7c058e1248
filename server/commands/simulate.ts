// `attrition simulate`: an AI race, as fast as it will run.

import { overall } from '../../sim/car/condition.ts';
import { buildField } from '../../sim/drivers/field.ts';
import { InputError } from '../../sim/input-error.ts';
import { counted, formatKilometres, formatResult, formatTime, points } from '../../sim/protocol/format.ts';
import { captureFrame } from '../../sim/race/capture.ts';
import { classify, toMillisecond } from '../../sim/race/classification.ts';
import { type RaceEvent, subjectOf } from '../../sim/race/events.ts';
import { blankFrame, type Frame } from '../../sim/race/frame.ts';
import { createRace, leaderOf, type Race } from '../../sim/race/race.ts';
import { type Difficulty, MOST_CARS, type RaceSetup } from '../../sim/race/setup.ts';
import { stepRace } from '../../sim/race/step.ts';
import type { CarClass } from '../../sim/tuning/classes.ts';
import { TICKS_PER_FRAME } from '../../sim/tuning/clock.ts';
import { freshSeed } from '../built-in-circuits.ts';
import { createTextFile, loadCircuit, loadRoster, refuseOverwrites } from '../files/load.ts';
import { showProgress } from '../progress.ts';

interface SimulateOptions {
  readonly track?: string;
  readonly seed?: number;
  readonly cars?: number;
  readonly laps: number;
  readonly class: CarClass;
  readonly difficulty: Difficulty;
  readonly roster?: string;
  readonly json?: boolean;
  readonly telemetry?: string;
  readonly record?: string;
}

const USUAL_CARS = 20;

async function setupOf(options: SimulateOptions): Promise<RaceSetup> {
  const { seed = freshSeed(), cars, laps, class: carClass, difficulty } = options;
  const roster = options.roster === undefined ? undefined : await loadRoster(options.roster);
  const size = cars ?? roster?.length ?? USUAL_CARS;
  if (size > MOST_CARS) {
    throw new InputError(
      `The roster has ${size} drivers and a grid holds ${MOST_CARS}: add --cars N to race its first N.`,
    );
  }
  const circuit = await loadCircuit(options.track ?? String(seed));
  return {
    circuit,
    session: 'race',
    carClass,
    laps,
    seed,
    difficulty,
    damage: 'full',
    entrants: buildField({ roster, size, seed }),
  };
}

interface Recorder {
  write(frame: Frame, events: readonly RaceEvent[]): void;
  close(): void;
}

async function openRecorders({ telemetry, record }: SimulateOptions, setup: RaceSetup): Promise<Recorder[]> {
  const recorders: Recorder[] = [];
  if (telemetry !== undefined) {
    const { TELEMETRY_HEADER, telemetryRows } = await import('../telemetry-csv.ts');
    const file = createTextFile(telemetry);
    const rows = telemetryRows(setup.entrants);
    file.write(TELEMETRY_HEADER);
    recorders.push({ write: (frame) => file.write(rows(frame)), close: file.close });
  }
  if (record !== undefined) {
    const { replayHeader, replayLine } = await import('../../sim/protocol/replay.ts');
    const { FeedWriter } = await import('../../sim/protocol/feed/records.ts');
    const file = createTextFile(record);
    const feed = new FeedWriter(setup.entrants.length);
    file.write(replayHeader(setup, Date.now()));
    recorders.push({ write: (frame, events) => file.write(replayLine(feed.write(frame, events))), close: file.close });
  }
  return recorders;
}

/** Frames between looks at the progress line. */
const PROGRESS_EVERY = 200;

function run(race: Race, recorders: readonly Recorder[]): RaceEvent[] {
  const events: RaceEvent[] = [];
  const frame = blankFrame(race.racers.length);
  const progress = showProgress('Racing');
  const distance = race.setup.laps * race.course.track.length;
  for (let frames = 0; race.phase !== 'finished'; frames++) {
    const recorded = events.length;
    for (let ticks = 0; ticks < TICKS_PER_FRAME; ticks++) for (const event of stepRace(race)) events.push(event);
    if (frames % PROGRESS_EVERY === 0) progress.update(leaderOf(race).car.distance / distance);
    if (recorders.length === 0) continue;
    captureFrame(race, frame);
    for (const recorder of recorders) recorder.write(frame, events.slice(recorded));
  }
  progress.done();
  for (const recorder of recorders) recorder.close();
  return events;
}

function describe(race: Race, events: readonly RaceEvent[]): string {
  const { circuit, carClass, laps, seed } = race.setup;
  const classification = classify(race);
  const count = (type: RaceEvent['type'], id?: string): number =>
    events.filter((event) => event.type === type && (id === undefined || subjectOf(event) === id)).length;
  const row = (cells: readonly (string | number)[], name: string): string =>
    `${cells.map((cell, column) => String(cell).padStart([3, 5, 5, 11, 10, 6, 4, 8][column])).join('')}  ${name}`;
  const rows = classification.map((car, place) => {
    const index = race.order[place];
    const { level } = race.racers[index].car.condition;
    const best = car.bestLap === null ? '-' : formatTime(car.bestLap);
    const penalty = car.penaltySeconds > 0 ? `${car.penaltySeconds}s` : '';
    return row(
      [
        car.rank,
        car.code,
        index + 1,
        formatResult('race', car, classification[0]),
        best,
        count('pit-stop', car.id),
        penalty,
        points(overall(level)),
      ],
      car.name,
    );
  });
  return [
    `${circuit.name}, ${formatKilometres(race.course.track.length)}: ${carClass}, ${counted(laps, 'lap')}, seed ${seed}`,
    '',
    row(['Pos', 'Car', 'Grid', 'Time', 'Best lap', 'Stops', 'Pen', 'Health'], 'Driver'),
    ...rows,
    '',
    `Overtakes ${count('overtake')}, contacts ${count('contact')}, safety cars ${count('safety-car')}`,
  ].join('\n');
}

export async function simulate(options: SimulateOptions): Promise<void> {
  const setup = await setupOf(options);
  refuseOverwrites([options.track, options.roster], [options.telemetry, options.record]);
  const race = createRace(setup);
  const events = run(race, await openRecorders(options, race.setup));
  if (!options.json) {
    console.log(describe(race, events));
    return;
  }
  const timed = events.map((event) => ({ ...event, time: toMillisecond(event.time) }));
  const { seed, circuit } = setup;
  console.log(
    JSON.stringify({
      seed,
      circuit: circuit.name,
      simulatedSeconds: toMillisecond(race.time),
      classification: classify(race),
      events: timed,
    }),
  );
}
