import { createNotebook } from '../drivers/notebook.ts';
import { InputError } from '../input-error.ts';
import { constantJson, jsonIn } from '../json.ts';
import type { Track } from '../track/track.ts';
import { createCourse } from './course.ts';
import type { Race, RaceState } from './race.ts';

/** Raised whenever the shape of `RaceState` changes. */
const VERSION = 1;

/** The whole state as JSON text. A restored race goes on exactly as this one would. */
export function saveRace({ course: _course, notebook: _notebook, setup, ...changing }: Race): string {
  return `{"version":${VERSION},"state":{"setup":${constantJson(setup)},${JSON.stringify(changing).slice(1)}}`;
}

/** Pass the track when it is already built. */
export function restoreRace(saved: string, track?: Track): Race {
  const parsed = jsonIn<{ version?: unknown; state: RaceState }>(saved);
  if (parsed === undefined) throw new InputError('This is not a saved race: it is not JSON, or it is cut off.');
  if (typeof parsed?.version !== 'number' || !parsed.state) throw new InputError('This is not a saved race.');
  if (parsed.version !== VERSION) {
    throw new InputError(`This race was saved in format ${parsed.version}, and this version reads format ${VERSION}.`);
  }
  const { state } = parsed;
  const course = createCourse(state.setup, track);
  return { ...state, course, notebook: createNotebook(course, state.setup, state.racers) };
}
