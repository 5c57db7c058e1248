// What is on: live races and recordings, over the house race.

import { counted, formatTime } from '../../../sim/protocol/format.ts';
import { REPLAY_EXTENSION } from '../../../sim/protocol/replay.ts';
import type { ReplayListing } from '../../../sim/protocol/replay-listing.ts';
import { HOUSE, type RaceListing } from '../../../sim/protocol/room.ts';
import { listRaces } from '../../net/api.ts';
import { button, label, linkButton } from '../../ui/buttons.ts';
import { heading } from '../../ui/dialog.ts';
import { type Child, el, setChildren, setShown, withAttributes } from '../../ui/dom.ts';
import { createPicture } from '../panels/picture.ts';
import { group, type Panel, type Viewer } from '../viewer.ts';
import { listRecordings } from './recordings.ts';

/** The list is asked for again this often, ms. */
const REFRESH_EVERY = 4000;
/** How many recordings the server lists at a time. */
const PAGE = 50;

function entry(href: string, circuit: string, who: string, state: Child, note: string): HTMLElement {
  const row = el('a', 'programme', el('b', '', circuit), el('span', 'state', state), el('p', '', who), label(note));
  return withAttributes(row, { href });
}

function progress({ phase, session, lap, laps, hold }: RaceListing): string {
  if (hold) return 'Paused';
  if (phase === 'lobby') return 'In the lobby';
  if (phase === 'finished') return 'Finished';
  if (phase === 'grid' || phase === 'lights') return 'On the grid';
  return session === 'race' ? `Lap ${lap}/${laps}` : session;
}

function raceEntry(race: RaceListing): HTMLElement {
  const who = race.code === HOUSE ? 'The house race, always on' : race.drivers.join(', ');
  const note = `${race.carClass} · ${counted(race.cars, 'car')} · ${race.viewers} watching`;
  return entry(`/watch/${race.code}`, race.circuit, who, progress(race), note);
}

function recordingEntry({ id, circuit, drivers, winner, seconds, startedAt, kept }: ReplayListing): HTMLElement {
  const who = `${drivers.join(', ')}${winner === null ? '' : ` · won by ${winner}`}`;
  const when = new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const href = `/watch?replay=${encodeURIComponent(id)}`;
  return entry(href, circuit, who, `${kept ? 'Kept · ' : ''}${formatTime(seconds, 0)}`, when);
}

/** The newest page is asked for each time, and older ones are added on request. */
function createArchive() {
  const known = new Map<string, ReplayListing>();
  let before: number | undefined;
  const newestFirst = (): ReplayListing[] => [...known.values()].sort((a, b) => b.startedAt - a.startedAt);
  const list = createList(fetchPage, recordingEntry, 'No replays yet. Every race with a person in it is recorded.');
  const older = button(
    'Older replays',
    () => {
      before = newestFirst().at(-1)?.startedAt;
      void list.refresh();
    },
    { kind: 'quiet' },
  );

  async function fetchPage(): Promise<ReplayListing[]> {
    const [from, first] = [before, known.size === 0];
    before = undefined;
    const page = await listRecordings(from);
    if (first || from !== undefined) setShown(older, page.length >= PAGE);
    for (const listing of page) known.set(listing.id, listing);
    return newestFirst();
  }

  setShown(older, false);
  return { ...list, older };
}

/** A list that is rebuilt only when it has changed, and keeps the keyboard's place when it is. */
function createList<T>(fetchAll: () => Promise<readonly T[]>, entryOf: (item: T) => HTMLElement, empty: string) {
  const element = el('div', 'programmes', el('p', 'none', 'Looking…'));
  let shown = '';
  return {
    element,
    async refresh(): Promise<void> {
      const entries = await fetchAll().then(
        (items) => (items.length ? items.map(entryOf) : [el('p', 'none', empty)]),
        (error: Error) => [el('p', 'none', error.message)],
      );
      const wanted = entries.map((row) => row.outerHTML).join();
      if (wanted === shown) return;
      shown = wanted;
      const focused = element.querySelector(':focus')?.getAttribute('href');
      setChildren(element, ...entries);
      entries.find((row) => row.getAttribute('href') === focused)?.focus();
    },
  };
}

export function createGuide(viewer: Viewer, onFile: (file: File) => void): Panel {
  const races = createList(listRaces, raceEntry, 'Nothing is on.');
  const archive = createArchive();
  const chooser = withAttributes(el('input'), { type: 'file', accept: REPLAY_EXTENSION, hidden: '' });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    chooser.value = '';
  });
  const sheet = el(
    'section',
    'panel sheet',
    el('header', '', el('div', '', label('Attrition'), el('h1', '', 'What is on'))),
    el('div', 'body', heading('Live'), races.element, heading('Replays'), archive.element, archive.older),
    el(
      'footer',
      '',
      button('Open a replay', () => chooser.click(), { note: 'or drop one here' }),
      linkButton('Race', '/', { kind: 'primary' }),
      chooser,
    ),
  );
  const clear = el('div', 'clear');
  const picture = createPicture(viewer, clear);
  const refresh = (): void => void Promise.all([races.refresh(), archive.refresh()]);
  const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY);
  refresh();
  const element = el('div', 'guide', picture.element, sheet, clear);
  return group(element, [picture, { element: sheet, destroy: () => clearInterval(timer) }]);
}
