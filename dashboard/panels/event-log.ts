import { describeEvent } from '../../sim/protocol/describe-event.ts';
import { formatTime } from '../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { type RaceEvent, subjectOf } from '../../sim/race/events.ts';
import type { Region } from '../terminal/region.ts';
import type { Tone } from '../terminal/theme.ts';
import { driverMark, FAINT, LABEL } from './marks.ts';

export const KINDS = ['control', 'passes', 'incidents', 'pits', 'penalties', 'times'] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_MARKS: Readonly<Record<Kind, readonly [glyph: string, tone: Tone]>> = {
  control: ['■', 'caution'],
  passes: ['▲', 'healthy'],
  incidents: ['×', 'low'],
  pits: ['●', 'guard'],
  penalties: ['!', 'lost'],
  times: ['◆', 'best'],
};

const KIND_OF: Partial<Record<RaceEvent['type'], Kind>> = {
  overtake: 'passes',
  contact: 'incidents',
  wall: 'incidents',
  mistake: 'incidents',
  reset: 'incidents',
  retirement: 'incidents',
  'pit-entry': 'pits',
  'pit-stop': 'pits',
  'pit-exit': 'pits',
  'track-limits': 'penalties',
  penalty: 'penalties',
  'fastest-lap': 'times',
  'car-finish': 'times',
};

export const kindOf = (event: RaceEvent): Kind => KIND_OF[event.type] ?? 'control';

export const involves = (event: RaceEvent, { entrant }: CarView): boolean =>
  subjectOf(event) === entrant.id || ('other' in event && event.other === entrant.id);

/** Lines at least this wide also show whose event it is. */
const WIDE = 76;

export function paintEvent(row: Region, view: RaceView, event: RaceEvent): void {
  const kind = kindOf(event);
  const [glyph, fg] = KIND_MARKS[kind];
  let x = row.spans(0, 0, [
    [formatTime(event.time, 0).padStart(5), FAINT],
    [` ${glyph} `, { fg }],
  ]);
  if (row.width >= WIDE) {
    const car = view.byId.get(subjectOf(event) ?? '');
    if (car) row.spans(x, 0, driverMark(car));
    x += 5;
  }
  const isNews = kind === 'control' || event.type === 'retirement';
  row.text(x, 0, describeEvent(view, event), isNews ? { fg, bold: true } : kind === 'passes' ? LABEL : {});
}

/** Newest first, from the one before `end`. */
export function paintLog(region: Region, view: RaceView, events = view.events, end = events.length): void {
  if (events.length === 0) region.note('Nothing yet');
  for (let y = 0; y < Math.min(region.height, end); y++) paintEvent(region.row(y), view, events[end - 1 - y]);
}
