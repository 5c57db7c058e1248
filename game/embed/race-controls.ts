// The embed's own two panels. A race that is only watched has no buttons in either.
import { artwork, key, region, setPressed } from '../broadcast/panels/controls.ts';
import { group, type Panel } from '../broadcast/viewer.ts';
import { label } from '../ui/buttons.ts';
import { el, setShown, setText, withAttributes } from '../ui/dom.ts';
import type { Showing } from './showing.ts';

export function createSafetyCarControl(showing: Showing): Panel {
  const { race } = showing;
  const element = key('safety-car', () => showing.callSafetyCar(), 'Safety car');
  setShown(element, race !== undefined);
  return {
    element,
    update({ phase }) {
      setPressed(element, race?.safetyCarCalled === true);
      element.disabled = phase === 'finishing' || phase === 'finished';
    },
  };
}

/** The title, the way back, and pause and restart. */
export function createRaceControls(showing: Showing, restart: () => void): Panel {
  const { race, viewer, settings, art } = showing;
  const { title = 'Attrition', kicker, backLink, ui } = settings;
  const togglePause = (): void => {
    if (race) race.paused = !race.paused;
    viewer.refresh();
  };
  const pause = key('pause', togglePause);
  const above = label();
  const safetyCar = ui.showSafetyCarControl ? createSafetyCarControl(showing) : undefined;
  const element = region(
    'Race controls',
    'panel masthead',
    backLink && withAttributes(el('a', 'key back', backLink.label ?? 'Back'), { href: String(backLink.href) }),
    art.pictures.logo && artwork('logo', art.pictures.logo),
    el('div', 'titles', above, el('h1', '', title)),
    race && el('div', 'actions', safetyCar?.element, pause, key('', restart, 'Restart')),
  );
  const own: Panel = {
    element,
    update({ setup }) {
      setText(above, kicker ?? setup.circuit.name);
      setText(pause, race?.paused ? 'Resume' : 'Pause');
    },
  };
  return group(element, [own, safetyCar]);
}
