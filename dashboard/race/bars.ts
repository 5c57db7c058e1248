// The rows above and below every race screen.

import { formatTime } from '../../sim/protocol/format.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { yellowSectors } from '../../sim/race/frame.ts';
import { START } from '../../sim/tuning/race-control.ts';
import { paintEvent } from '../panels/event-log.ts';
import { paintHints } from '../panels/hints.ts';
import { FAINT, FOLLOWED, LABEL, STRONG } from '../panels/marks.ts';
import type { KeyHelp } from '../terminal/keys.ts';
import { type Region, type Span, spansWidth } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import type { Screen } from './desk.ts';
import { paintScrubBar, transportMark } from './transport.ts';

export interface Bars {
  readonly view: RaceView;
  readonly playback: Playback;
  readonly screens: readonly Screen[];
  readonly screen: Screen;
  /** A tall terminal has its tabs at the bottom, which leaves the top for the race's name. */
  readonly isTall: boolean;
  /** Where the race comes from. */
  readonly feed: string;
  readonly notice: string | null;
}

const HELP = ['?', 'help'] as const;
const FOLLOWING: KeyHelp = [
  ['↑↓', 'car'],
  ['enter', 'gaps to it'],
];
const ALWAYS: KeyHelp = [['space', 'pause'], ['←→', 'seek'], ['o', 'races'], ['q', 'quit'], HELP];
/** Columns for the scrub bar where it shares the bottom row. */
const SHORT_SCRUB = 32;

function flagMark({ phase, lights, safetyCar, yellow }: RaceView): Span {
  if (phase === 'grid') return [' ON THE GRID ', badge('label')];
  if (phase === 'lights')
    return [`${'● '.repeat(lights)}${'○ '.repeat(START.lights - lights)}`.trim(), { fg: 'lost', bold: true }];
  if (phase !== 'racing') return [phase === 'finished' ? ' ▚▚ FINISH ' : ' ▚▚ FLAG ', badge('text')];
  if (safetyCar.state !== 'in') return [safetyCar.state === 'out' ? ' SAFETY CAR ' : ' SC ENDING ', badge('caution')];

  return yellow ? [` YELLOW S${yellowSectors({ yellow }).join('')} `, badge('caution')] : [' GREEN ', badge('healthy')];
}

/** The lap, the clock and the flag. */
const raceMarks = (view: RaceView, hasClock: boolean): Span[] => [
  [view.setup.session === 'race' ? 'LAP ' : 'RUN ', LABEL],
  [`${view.order[0].lap}`, STRONG],
  [`/${view.setup.laps} `, LABEL],
  [hasClock ? ` ${formatTime(view.time, 0)}  ` : ''],
  flagMark(view),
  [' '],
];

/** Names every screen if there is room, and else only the open one. Returns the column after them. */
function paintTabs(row: Region, screens: readonly Screen[], open: Screen): number {
  const tabs = (gap: string, letters: number): Span[] =>
    screens.flatMap((screen, place): Span[] =>
      screen === open
        ? [[` ${place + 1}${gap}${screen.title} `, FOLLOWED]]
        : [
            [`${screens[place - 1] === open || gap || place === 0 ? ' ' : ''}${place + 1}${gap}`, { fg: 'amber' }],
            [`${screen.title.slice(0, letters)} `, LABEL],
          ],
    );
  const forms = [tabs(' ', 9), tabs('', 9), tabs('', 3)];
  return row.spans(0, 0, forms.find((spans) => spansWidth(spans) <= row.width) ?? tabs('', 0));
}

export function paintTopBar(row: Region, { view, playback, screens, screen, isTall, feed }: Bars): void {
  const marks = raceMarks(view, row.width >= 100 || (playback.isLive && screens.length <= 5));
  const left = row.part(0, 0, row.right(0, ...marks, transportMark(playback), [playback.isLive ? ' ' : '']) - 1);
  const { circuit, carClass, session } = view.setup;
  if (!isTall) paintTabs(left, screens, screen);
  else
    left.spans(0, 0, [
      [' ATTRITION ', badge('text')],
      [` ${circuit.name}`, STRONG],
      [`  ${carClass.toUpperCase()} ${session}`, LABEL],
      [`  ${feed}`, FAINT],
    ]);
}

export function paintBottomBar(row: Region, { view, playback, screens, screen, isTall, notice }: Bars): void {
  const room = isTall ? row.part(paintTabs(row, screens, screen) + 1, 0) : row;
  if (notice) paintHints(room, [HELP]).text(0, 0, ` ${notice} `, badge('caution'));
  else if (isTall || screen.hints) paintHints(room, [...(screen.hints ?? (screen.press ? [] : FOLLOWING)), ...ALWAYS]);
  else {
    const left = paintHints(room, [HELP]);
    const split = playback.isLive ? left.width : Math.max(0, left.width - SHORT_SCRUB);
    const latest = view.events.at(-1);
    if (latest) paintEvent(left.part(0, 0, split - 1), view, latest);
    if (!playback.isLive) paintScrubBar(left.part(split, 0), playback, view);
  }
}
