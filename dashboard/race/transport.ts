// Pause, delay, speed and seek: their keys, and how they are shown.
import { clamp } from '../../sim/math/scalar.ts';
import { formatTime } from '../../sim/protocol/format.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import { KIND_MARKS, kindOf } from '../panels/event-log.ts';
import { LABEL, RULE } from '../panels/marks.ts';
import { type KeyHelp, unvim } from '../terminal/keys.ts';
import type { Region, Span } from '../terminal/region.ts';
import { badge } from '../terminal/theme.ts';

/** s. */
const SKIPS: Readonly<Record<string, number>> = {
  left: -5,
  right: 5,
  'shift-left': -30,
  'shift-right': 30,
  d: -1,
  D: 1,
};
const SPEEDS = [0.25, 8] as const;

export const TRANSPORT_KEYS: KeyHelp = [
  ['space', 'pause'],
  ['←→ h l', 'seek 5 s'],
  ['H L', 'seek 30 s'],
  ['d D', 'delay 1 s more, less'],
  ['< >', 'slower, faster'],
  ['0 $', 'start; live or end'],
];

export function pressTransport(playback: Playback, press: string): void {
  const skip = SKIPS[unvim(press)];
  if (skip) playback.skip(skip);
  else if (press === ' ') playback.paused = !playback.paused;
  else if (press === '<' || press === '>')
    playback.speed = clamp(playback.speed * (press === '>' ? 2 : 0.5), ...SPEEDS);
  else if (press === '0') playback.seek(0);
  else if (press === '$') playback.goLive();
}

export function transportMark({ paused, isLive, growing, ended, speed, secondsBehind }: Playback): Span {
  if (isLive) return ['● LIVE', { fg: 'lost', bold: true }];
  const state = paused ? 'PAUSED' : growing ? 'DELAY' : ended ? 'END' : 'REPLAY';
  const text = ` ${state}${growing ? ` -${secondsBehind.toFixed(0)}s` : ''}${speed === 1 ? '' : ` ${speed}x`} `;
  return [text, badge(paused ? 'caution' : 'guard')];
}

const LANDMARKS = new Set(['pit-stop', 'retirement', 'safety-car', 'penalty']);

/** The stretch that can be played, with the playhead and what happened where. */
export function paintScrubBar(row: Region, { timeline, tick }: Playback, view: RaceView): void {
  const { firstTick, lastTick } = timeline;
  const length = formatTime((lastTick - firstTick) / TICKS_PER_SECOND, 0);
  const played = formatTime((view.tick - firstTick) / TICKS_PER_SECOND, 0);
  const bar = row.part(0, 0, row.right(0, [` ${played} / ${length}`, LABEL]));
  const xOf = (at: number): number => Math.round(((at - firstTick) / (lastTick - firstTick || 1)) * (bar.width - 1));
  bar.fill(RULE, '─').part(0, 0, xOf(tick)).fill(LABEL, '━');
  for (const { event, tick: at } of timeline.moments) {
    if (at < firstTick || !LANDMARKS.has(event.type)) continue;
    const [glyph, fg] = KIND_MARKS[kindOf(event)];
    bar.put(xOf(at), 0, glyph, { fg });
  }
  bar.put(xOf(tick), 0, '█', { fg: 'amber' });
}
