// A race that another program steps.

import * as z from 'zod/mini';
import { type Controls, IDLE } from '../car/controls.ts';
import { InputError } from '../input-error.ts';
import { jsonIn } from '../json.ts';
import { hashText } from '../math/random.ts';
import { speedIn } from '../protocol/format.ts';
import { applyEvent, applyFrame, createView } from '../protocol/race-view.ts';
import { snapshotOf } from '../protocol/snapshot.ts';
import { callPit } from '../race/calls.ts';
import { captureFrame } from '../race/capture.ts';
import type { RaceEvent } from '../race/events.ts';
import { createRace as createState, type Race as State } from '../race/race.ts';
import { restoreRace as restoreState, saveRace } from '../race/saved-race.ts';
import { stepRace } from '../race/step.ts';
import { poseAt, valueAt } from '../track/place.ts';
import { COMPOUND_NAMES } from '../tuning/tread.ts';
import { checked, FLAG, fields, NUMBER, oneOf } from './checks.ts';
import { frozen } from './frozen.ts';
import { RACE_FIELDS, setupOf } from './race-options.ts';
import type { Race, RaceOptions } from './types.ts';

const FORMAT = 'attrition-race';
const VERSION = 1;

const CONTROLS = z.strictObject(
  {
    throttle: z._default(NUMBER, IDLE.throttle),
    brake: z._default(NUMBER, IDLE.brake),
    steer: z._default(NUMBER, IDLE.steer),
    handbrake: z._default(FLAG, IDLE.handbrake),
    boost: z._default(FLAG, IDLE.boost),
    horn: z._default(FLAG, IDLE.horn),
    assist: z._default(FLAG, IDLE.assist),
  },
  { error: 'must be an object' },
);
const PIT_CALL = z.nullable(fields({ compound: oneOf(COMPOUND_NAMES), repairSeconds: NUMBER }));

const checksumOf = (state: unknown, log: unknown): number => hashText(JSON.stringify([state, log]));

/** `log` is every event so far, from which laps and stints are known. */
function open(state: State, log: RaceEvent[]): Race {
  const { track, speeds } = state.course;
  const view = createView(state.setup, track, captureFrame(state));
  for (const event of log) applyEvent(view, event);

  function indexOf(id: string): number {
    const car = view.byId.get(id);
    if (!car) throw new InputError(`No driver in this race has the id "${id}"`);
    return car.index;
  }

  return {
    get finished() {
      return state.phase === 'finished';
    },
    step(controls = {}) {
      const byIndex: Controls[] = [];
      for (const [id, given] of Object.entries(controls)) {
        if (given !== undefined) byIndex[indexOf(id)] = checked(id, CONTROLS, given);
      }
      const events = frozen(stepRace(state, byIndex));
      for (const event of events) applyEvent(view, event);
      log.push(...events);
      return events;
    },
    getSnapshot() {
      applyFrame(view, captureFrame(state));
      return frozen(snapshotOf(view));
    },
    lineAt(distanceMeters) {
      const distance = checked('distanceMeters', NUMBER, distanceMeters);
      const { x, y } = poseAt(track, distance, valueAt(track, track.line.offset, distance));
      return { x, y, speedKph: speedIn('km/h', valueAt(track, speeds, distance)) };
    },
    callPit: (id, call = {}) => callPit(state, indexOf(id), checked('call', PIT_CALL, call)),
    save() {
      const saved = saveRace(state);
      return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(saved, log), state: saved, log });
    },
  };
}

/** A race on its grid. Throws an `InputError` that names any option that cannot be used. */
export function createRace(options: RaceOptions = {}): Race {
  checked('options', fields(RACE_FIELDS), options);
  return open(createState(setupOf(options)), []);
}

/** The race goes on exactly as the saved one would have. Throws an `InputError` at any other text. */
export function restoreRace(saved: string): Race {
  const parsed = jsonIn<{ format?: unknown; version?: unknown; checksum?: unknown; state: string; log: RaceEvent[] }>(
    saved,
  );
  if (parsed?.format !== FORMAT) throw new InputError('This is not a saved race, or it is cut off.');
  if (parsed.version !== VERSION) throw new InputError('This race was saved by another version of Attrition.');
  if (parsed.checksum !== checksumOf(parsed.state, parsed.log)) throw new InputError('This saved race is damaged.');
  return open(restoreState(parsed.state), parsed.log);
}
