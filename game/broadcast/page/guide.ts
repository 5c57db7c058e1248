// What is on: live races and recordings, over the house race.
import { REPLAY_EXTENSION } from '../../../sim/protocol/replay.ts';
import { HOUSE, type RaceListing } from '../../../sim/protocol/room.ts';
import { listRaces } from '../../net/api.ts';
import { button, label, linkButton } from '../../ui/buttons.ts';
import { heading } from '../../ui/dialog.ts';
import { type Child, el, setChildren, withAttributes } from '../../ui/dom.ts';
import { createPicture } from '../panels/picture.ts';
import { group, type Panel, type Viewer } from '../viewer.ts';

/** The list is asked for again this often, ms. */
const REFRESH_EVERY = 4000;
const MOST_LISTED = 50;

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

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

/** A list that is rebuilt only when it has changed, and keeps the keyboard's place when it is. */
function createList<T>(fetchAll: () => Promise<readonly T[]>, entryOf: (item: T) => HTMLElement, empty: string) {
  const element = el('div', 'programmes', el('p', 'none', 'Looking…'));
  let shown = '';
  return {
    element,
    async refresh(): Promise<void> {
      const entries = await fetchAll().then(
        (items) => (items.length ? items.slice(0, MOST_LISTED).map(entryOf) : [el('p', 'none', empty)]),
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
  const chooser = withAttributes(el('input'), { type: 'file', accept: REPLAY_EXTENSION, hidden: '' });
  chooser.addEventListener('change', () => {
    if (chooser.files?.[0]) onFile(chooser.files[0]);
    chooser.value = '';
  });
  const sheet = el(
    'section',
    'panel sheet',
    el('header', '', el('div', '', label('Attrition'), el('h1', '', 'What is on'))),
    el('div', 'body', heading('Live'), races.element),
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
  const refresh = (): void => void (document.hidden || races.refresh());
  const timer = setInterval(refresh, REFRESH_EVERY);
  void races.refresh();
  const element = el('div', 'guide', picture.element, sheet, clear);
  return group(element, [picture, { element: sheet, destroy: () => clearInterval(timer) }]);
}
