// The race from end to end, marked with its laps, highlights and safety cars.

import { describeEvent } from '../../../sim/protocol/describe-event.ts';
import type { Playback } from '../../../sim/protocol/playback.ts';
import type { RaceView } from '../../../sim/protocol/race-view.ts';
import type { Timeline } from '../../../sim/protocol/timeline.ts';
import { label } from '../../ui/buttons.ts';
import { el, setChildren, setVariable, withAttributes } from '../../ui/dom.ts';
import { type Highlight, highlightsOf } from '../highlights.ts';
import type { Remote } from '../remote.ts';

/** The least room between two marks, and between two laps' labels, px. */
const MARK_ROOM = 14;
const LABEL_ROOM = 64;
/** Where marks crowd, the earlier of these stay. */
const PRECEDENCE: readonly Highlight['kind'][] = ['flag', 'incident', 'pit', 'pass'];
/** The marks are laid out again this often, ms, as a live race grows. */
const LAY_EVERY = 2000;

/** `items` in turn, without those that are within `room` ticks of one already kept. */
function spaced<T extends { readonly tick: number }>(items: readonly T[], room: number): T[] {
  const kept: T[] = [];
  for (const item of items) if (kept.every(({ tick }) => Math.abs(tick - item.tick) >= room)) kept.push(item);
  return kept;
}

function lapStarts({ moments, firstTick, setup }: Timeline): { tick: number; lap: number }[] {
  const starts = new Map<number, number>();
  for (const { tick, event } of moments) {
    const lap = event.type === 'start-lights-out' ? 1 : event.type === 'lap' ? event.lap + 1 : 0;
    if (lap && lap <= setup.laps && !starts.has(lap)) starts.set(lap, tick);
  }
  return [...starts].map(([lap, tick]) => ({ lap, tick })).filter(({ tick }) => tick >= firstTick);
}

function cautions({ moments }: Timeline): { from: number; to: number }[] {
  const spans: { from: number; to: number }[] = [];
  for (const { tick, event } of moments) {
    const open = spans.at(-1)?.to === Number.MAX_SAFE_INTEGER ? spans.at(-1) : undefined;
    if (event.type === 'safety-car' && !open) spans.push({ from: tick, to: Number.MAX_SAFE_INTEGER });
    if (open && (event.type === 'green-flag' || event.type === 'car-finish')) open.to = tick;
  }
  return spans;
}

const at = <E extends HTMLElement>(element: E, tick: number): E => setVariable(element, '--tick', String(tick));

export function createScrubber(remote: Remote): {
  element: HTMLElement;
  update(playback: Playback, view: RaceView): void;
} {
  const slider = withAttributes(el('input'), { type: 'range', step: 'any', 'aria-label': 'Race time' });
  const marks = el('div', 'marks');
  const played = el('i', 'played');
  const element = el('div', 'scrubber', played, slider, marks);
  let laid: { at: number; timeline?: Timeline } = { at: 0 };
  slider.addEventListener('input', () => remote.seek(slider.valueAsNumber));

  function lay(timeline: Timeline, view: RaceView): void {
    const ticksPerPixel = (timeline.lastTick - timeline.firstTick) / Math.max(1, marks.clientWidth);
    const ranked = highlightsOf(timeline).sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
    setChildren(
      marks,
      ...cautions(timeline).map(({ from, to }) => setVariable(at(el('i', 'caution'), from), '--until', String(to))),
      ...spaced(lapStarts(timeline), LABEL_ROOM * ticksPerPixel).map(({ lap, tick }) => at(label(`Lap ${lap}`), tick)),
      ...spaced(ranked, MARK_ROOM * ticksPerPixel).map((highlight) => {
        const title = describeEvent(view, highlight.event);
        const mark = withAttributes(el('i', 'mark'), { 'data-kind': highlight.kind, title });
        mark.addEventListener('pointerdown', () => remote.show(highlight));
        return at(mark, highlight.tick);
      }),
    );
  }

  return {
    element,
    update({ timeline, tick, isLive, growing }, view) {
      const { firstTick, lastTick } = timeline;
      const now = performance.now();
      const stale = now - laid.at > LAY_EVERY && (growing || !marks.matches(':hover'));
      withAttributes(slider, { min: firstTick, max: lastTick, 'aria-valuetext': `Lap ${view.order[0].lap}` });
      slider.valueAsNumber = isLive ? lastTick : tick;
      setVariable(element, '--first', String(firstTick));
      setVariable(element, '--span', String(Math.max(1, lastTick - firstTick)));
      at(played, slider.valueAsNumber);
      if (laid.timeline === timeline && !stale) return;
      laid = { at: now, timeline };
      lay(timeline, view);
    },
  };
}
