// The circuit's map, over the last few things that happened.
import { describeEvent } from '../../../sim/protocol/describe-event.ts';
import type { RaceView } from '../../../sim/protocol/race-view.ts';
import type { RaceEvent } from '../../../sim/race/events.ts';
import { el, setAttribute, setShown, setText } from '../../ui/dom.ts';
import { createMinimap } from '../../ui/minimap.ts';
import { highlightKind } from '../highlights.ts';
import type { Panel } from '../viewer.ts';
import { region } from './controls.ts';

const LINES = 3;
/** An event stays listed this long, s. */
const LINGER = 12;

const kindOf = (view: RaceView, event: RaceEvent): string | undefined =>
  event.type === 'fastest-lap' || event.type === 'penalty'
    ? event.type
    : highlightKind(event, (id) => view.byId.get(id)?.entrant.human === true);

export function createEventFeed(): Panel {
  const map = createMinimap();
  const lines = Array.from({ length: LINES }, () => {
    const [mark, text] = [el('i', 'mark'), el('p')];
    return { mark, text, element: el('div', 'line', mark, text) };
  });
  return {
    element: region('Map and events', 'panel event-feed', map.element, ...lines.map((line) => line.element)),
    update(view, car) {
      const stale = view.events.findLastIndex((event) => view.time - event.time > LINGER);
      const news = view.events.slice(stale + 1).filter((event) => kindOf(view, event));
      map.update(view, car.index);
      lines.forEach(({ mark, text, element }, i) => {
        const event = news.at(-1 - i);
        setShown(element, event !== undefined);
        if (!event) return;
        setAttribute(mark, 'data-kind', kindOf(view, event) ?? '');
        setText(text, describeEvent(view, event));
      });
    },
  };
}
