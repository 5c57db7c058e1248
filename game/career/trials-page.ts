// Time trial: a circuit, a class, a ghost, and the leaderboard that they lead to.

import * as z from 'zod/mini';
import type { Board, GhostChoice, LapEntry, Leaderboard } from '../../sim/protocol/career-messages.ts';
import { boardSchema } from '../../sim/protocol/career-messages.ts';
import { counted, formatDelta, formatTime } from '../../sim/protocol/format.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { HANDLING_VERSION } from '../../sim/tuning/handling.ts';
import { label } from '../ui/buttons.ts';
import { heading } from '../ui/dialog.ts';
import { type Child, el, withAttributes } from '../ui/dom.ts';
import { chooser } from '../ui/fields.ts';
import { settings } from '../ui/settings.ts';
import { stored } from '../ui/stored.ts';
import type { Page } from './page.ts';
import { action, CLASS_NAMES, dateOf, dotted, fact, readable, stop } from './pieces.ts';
import { venueMap } from './venues.ts';

const choice = stored(
  'trial.1',
  z.object({
    circuit: z.catch(boardSchema.shape.circuit, NAMED_CIRCUITS[0].id),
    carClass: z.catch(boardSchema.shape.carClass, 'gt'),
    ghost: z.catch(z.enum(['own', 'record', 'none']), 'own'),
  }),
);

const CLASSES = CAR_CLASSES.map((value) => ({ value, text: CLASS_NAMES[value] }));
const GHOSTS: readonly { value: GhostChoice; text: string }[] = [
  { value: 'own', text: 'Your best' },
  { value: 'record', text: 'Record' },
  { value: 'none', text: 'None' },
];

const lapRow = (lap: LapEntry, note: string): HTMLElement =>
  readable(
    `lap ${lap.handling} ${lap.rank}`,
    el(
      'div',
      `row ${lap.own ? 'mine' : ''}`,
      el('b', 'rank', lap.rank),
      el('span', 'name', lap.name),
      el('span', 'gap date', dateOf(lap.driven)),
      el('span', 'gap', note),
      el('b', 'time', formatTime(lap.seconds)),
    ),
  );

function boardRows({ laps, earlier }: Leaderboard): Child[] {
  const own = laps.find((lap) => lap.own);
  const time = (lap?: LapEntry): string => (lap ? formatTime(lap.seconds) : '–');
  return [
    el(
      'div',
      'facts',
      fact('Record', time(laps[0])),
      fact('Your best', time(own)),
      fact('Your place', own?.rank ?? '–'),
    ),
    el(
      'div',
      'rows',
      ...laps.map((lap) => lapRow(lap, lap.rank > 1 ? formatDelta(lap.seconds - laps[0].seconds) : '')),
    ),
    laps.length === 0 && el('p', 'aside', 'Nobody has set a time here. Your first clean lap is the record.'),
    earlier.length > 0 && heading('Records under earlier handling'),
    ...earlier.map((lap) => lapRow(lap, `Handling ${lap.handling}`)),
  ];
}

export const trialsPage: Page = (office, redraw) => {
  /** Undefined while it is on its way. */
  const boards = new Map<string, Leaderboard | undefined>();
  function boardOf({ circuit, carClass }: Board): Leaderboard | undefined {
    const path = `boards/${circuit}/${carClass}`;
    if (!boards.has(path)) {
      boards.set(path, undefined);
      void office.attempt(office.link.get<Leaderboard>(path)).then((board) => boards.set(path, board) && redraw());
    }
    return boards.get(path);
  }
  const choose = (change: Partial<typeof choice.current>): void => {
    choice.change(change);
    redraw();
  };
  return () => {
    const { ghost, ...board } = choice.current;
    const laps = boardOf(board);
    const venues = NAMED_CIRCUITS.map(({ id, name }) =>
      withAttributes(
        stop(id, 'card', () => choose({ circuit: id }), venueMap(id), el('b', '', name)),
        { 'aria-pressed': String(id === board.circuit) },
      ),
    );
    const { name, character } = NAMED_CIRCUITS.find(({ id }) => id === board.circuit) ?? NAMED_CIRCUITS[0];
    const drive = (): Promise<void> => office.go({ type: 'trial', board, ghost, color: settings.current.color });
    return {
      title: 'Time trial',
      kicker: 'Equal new cars · No wear · Timed by the server',
      body: [
        el(
          'div',
          'stack',
          el('div', 'venues', ...venues),
          chooser('Class', CLASSES, board.carClass, (carClass) => choose({ carClass })).element,
          chooser('Ghost', GHOSTS, ghost, (next) => choose({ ghost: next })).element,
        ),
        el(
          'section',
          'leaderboard',
          label(
            dotted(
              CLASS_NAMES[board.carClass],
              `Handling ${HANDLING_VERSION}`,
              laps && counted(laps.drivers, 'driver'),
            ),
          ),
          el('h1', '', name),
          el('p', 'aside', character),
          ...(laps ? boardRows(laps) : []),
        ),
      ],
      actions: [
        action('Drive', drive, { kind: 'primary', note: name }),
        el('p', 'aside', 'A lap is void if you cut it, reset, or the AI drives any of it.'),
      ],
    };
  };
};
