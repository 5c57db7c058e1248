import { formatDelta, formatTime } from '../../sim/protocol/format.ts';
import type { CarView } from '../../sim/protocol/race-view.ts';
import { label } from '../ui/buttons.ts';
import { el } from '../ui/dom.ts';

const SECTORS = ['Sector 1', 'Sector 2', 'Sector 3'];

/** Every lap of a time trial, with the best marked. */
export function lapSheet({ laps, bestLap }: CarView): HTMLElement {
  if (laps.length === 0) return el('p', 'aside', 'No lap was completed.');
  const rows = laps.map(({ lap, seconds, sectors, valid }) => {
    const best = valid && seconds === bestLap;
    return el(
      'div',
      `row ${best ? 'mine' : ''}`,
      el('span', 'name', `Lap ${lap}`),
      ...sectors.map((sector) => el('span', 'gap', sector.toFixed(3))),
      el('span', 'gap', formatTime(seconds)),
      el('span', 'gap', best ? 'BEST' : valid ? formatDelta(seconds - (bestLap ?? 0)) : 'VOID'),
    );
  });
  const head = el('div', 'row head', el('span', 'name'), ...[...SECTORS, 'Time', 'Gap'].map((text) => label(text)));
  return el('div', 'classification', head, ...rows);
}
