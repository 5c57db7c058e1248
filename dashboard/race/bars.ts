// The rows above and below every race screen.
import { formatTime } from '../../sim/protocol/format.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { FOLLOWED, LABEL, STRONG } from '../panels/marks.ts';
import { type Region, type Span, spansWidth } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';
import type { Screen } from './desk.ts';

function flagMark({ phase, lights, safetyCar, yellow }: RaceView): Span {
  if (phase === 'grid') return [' ON THE GRID ', badge('label')];
  if (phase === 'lights')
    return [`${'● '.repeat(lights)}${'○ '.repeat(5 - lights)}`.trim(), { fg: 'lost', bold: true }];
  if (phase !== 'racing') return [phase === 'finished' ? ' ▚▚ FINISH ' : ' ▚▚ FLAG ', badge('text')];
  if (safetyCar.state !== 'in') return [safetyCar.state === 'out' ? ' SAFETY CAR ' : ' SC ENDING ', badge('caution')];
  const sectors = [1, 2, 3].filter((sector) => yellow & (1 << (sector - 1)));
  return yellow ? [` YELLOW S${sectors.join('')} `, badge('caution')] : [' GREEN ', badge('healthy')];
}

/** The lap, the clock and the flag. */
export const raceMarks = (view: RaceView, hasClock: boolean): Span[] => [
  [view.setup.session === 'race' ? 'LAP ' : 'RUN ', LABEL],
  [`${view.order[0].lap}`, STRONG],
  [`/${view.setup.laps} `, LABEL],
  [hasClock ? ` ${formatTime(view.time, 0)}  ` : ''],
  flagMark(view),
  [' '],
];

/** Names every screen if there is room, and else only the open one. Returns the column after them. */
export function paintTabs(row: Region, screens: readonly Screen[], open: Screen): number {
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
