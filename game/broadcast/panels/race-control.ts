// The top of the picture: start lights, then flags, a notice from the source, or the director's caption.

import type { RaceView } from '../../../sim/protocol/race-view.ts';
import { START } from '../../../sim/tuning/race-control.ts';
import { label } from '../../ui/buttons.ts';
import { el, setAttribute, setShown, setText, withAttributes } from '../../ui/dom.ts';
import { type Flag, flagOf } from '../flags.ts';
import type { Panel, Viewer } from '../viewer.ts';

/** The dark lights stay up this long after the start, s. */
const LINGER = 1;

function battleOf({ camera, director }: Viewer, view: RaceView): [string, string] | undefined {
  const [car, rival] = [director.story.car, director.story.rival].map((id) => view.byId.get(id ?? ''));
  if (camera !== 'director' || !car || !rival) return undefined;
  const gap = Math.abs(car.gap - rival.gap).toFixed(1);
  const prize = rival.rank === 1 ? 'the lead' : `P${rival.rank}`;
  return [`Battle for ${prize}`, `${rival.entrant.timingName} · ${gap} s · ${car.entrant.timingName}`];
}

export function createRaceControl(viewer: Viewer): Panel {
  const lamps = Array.from({ length: START.lights }, () => el('i'));
  const lights = el('div', 'panel start-lights', ...lamps);
  const [title, sentence] = [el('h1'), el('p')];
  const banner = withAttributes(el('div', '', title, sentence), { role: 'status' });
  const [prize, rivals] = [label(), el('b')];
  const caption = el('div', 'panel caption', prize, rivals);
  return {
    element: el('div', 'race-control', banner, lights, caption),
    poll() {
      const { view, source } = viewer;
      const flag: Flag | undefined = source.notice ? { ...source.notice, kind: 'plain' } : view && flagOf(view);
      const starting = view?.setup.session === 'race' && view.time < LINGER;
      const battle = view && !flag ? battleOf(viewer, view) : undefined;
      setShown(banner, flag !== undefined);
      setAttribute(banner, 'class', `panel banner ${flag?.kind ?? ''}`);
      setText(title, flag?.title ?? '');
      setText(sentence, flag?.sentence ?? '');
      setShown(lights, starting && !flag);
      lamps.forEach((lamp, i) => lamp.classList.toggle('on', i < (view?.lights ?? 0)));
      setShown(caption, battle !== undefined);
      setText(prize, battle?.[0] ?? '');
      setText(rivals, battle?.[1] ?? '');
    },
  };
}
