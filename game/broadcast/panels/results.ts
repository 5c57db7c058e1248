// The classification, over the picture once the race is run.
import { formatResult } from '../../../sim/protocol/format.ts';
import type { RaceView } from '../../../sim/protocol/race-view.ts';
import type { Classified } from '../../../sim/race/events.ts';
import { label } from '../../ui/buttons.ts';
import { el, setChildren, setShown } from '../../ui/dom.ts';
import type { Panel } from '../viewer.ts';
import { iconKey, region } from './controls.ts';
import { setTeam, teamIcon } from './team-icon.ts';

function resultRow(view: RaceView, car: Classified, winner: Classified): HTMLElement {
  const entrant = view.byId.get(car.id)?.entrant;
  const icon = teamIcon();
  if (entrant) setTeam(icon, entrant.team);
  return el(
    'div',
    `row ${car === winner ? 'mine' : ''}`,
    el('b', 'rank', car.rank),
    icon,
    el('span', 'name', car.name),
    car.penaltySeconds > 0 && el('span', 'chip', `+${car.penaltySeconds} s`),
    el('span', 'gap', formatResult(view.setup.session, car, winner)),
  );
}

export function createResults(): Panel {
  const [venue, rows] = [label(), el('div')];
  const close = iconKey('close', 'Hide the result', () => setShown(element, false));
  const element = region(
    'Result',
    'panel classification',
    el('header', '', el('h1', '', 'Result'), venue, close),
    el('div', 'rows', rows),
  );
  let shown: RaceView['classification'] = null;
  setShown(element, false);
  return {
    element,
    update(view) {
      const { classification } = view;
      if (classification === shown) return;
      shown = classification;
      setShown(element, classification !== null);
      setChildren(venue, view.setup.circuit.name);
      setChildren(rows, ...(classification ?? []).map((car, _, [winner]) => resultRow(view, car, winner)));
    },
  };
}
