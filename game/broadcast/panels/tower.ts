import { formatGap } from '../../../sim/protocol/format.ts';
import type { CarView, RaceView } from '../../../sim/protocol/race-view.ts';
import { label } from '../../ui/buttons.ts';
import { el, setAttribute, setChildren, setText } from '../../ui/dom.ts';
import { createTowerRow } from '../../ui/tower-row.ts';
import { flagOf } from '../flags.ts';
import type { Panel, Viewer } from '../viewer.ts';
import { artwork, key, region, setPressed } from './controls.ts';
import { setTeam, teamIcon } from './team-icon.ts';

interface TowerOptions {
  readonly title?: string;
  /** What a row calls its driver. */
  readonly naming?: 'code' | 'timingName';
  /** A picture's address. */
  readonly logo?: string;
}

const SLIDE = { duration: 260, easing: 'ease-out' };

/** One place in the order. Cars move through the rows, so the keyboard's focus and the reading order stay put. */
function createPlace(viewer: Viewer, naming: 'code' | 'timingName') {
  const row = createTowerRow('button');
  const { element } = row;
  const icon = teamIcon();
  const name = element.querySelector('.name') as Element;
  let shown: CarView | undefined;
  element.querySelector('.stripe')?.replaceWith(icon);
  element.addEventListener('click', () => shown && viewer.select(shown));
  return {
    element,
    update(view: RaceView, car: CarView, followed: CarView, placesGained: number): void {
      shown = car;
      row.update(car, car.entrant[naming], formatGap(view, car, viewer.gapTo), car === followed);
      setTeam(icon, car.entrant.team);
      setPressed(element, car === followed);
      setAttribute(element, 'title', car.entrant.name);
      setAttribute(name, 'data-name', car.entrant.name);
      element.classList.toggle('person', car.entrant.human);
      element.classList.toggle('fastest', view.fastestLap?.car === car);
      if (placesGained && !viewer.calm) element.animate({ translate: [`0 ${placesGained * 100}%`, '0 0'] }, SLIDE);
    },
  };
}

export function createTower(viewer: Viewer, { title = 'Attrition', naming = 'code', logo }: TowerOptions = {}): Panel {
  const venue = label();
  const lap = el('span');
  const laps = el('small');
  const mode = key('gap-mode', () => viewer.toggleGap());
  const rows = el('div', 'rows');
  const heading = logo ? artwork('logo', logo) : el('h1', '', title);
  const header = el('header', '', heading, venue, el('div', '', el('b', 'lap', lap, laps), mode));
  let places: ReturnType<typeof createPlace>[] = [];
  let ranks: number[] = [];
  let shown = { index: -1, rank: 0 };

  /** Scrolls the tower alone, never the page, and only when the car leaves a row that was in sight or is newly chosen. */
  function keepInSight(rank: number, chosen: boolean): void {
    const isInSight = (place: number): boolean => {
      const { offsetTop, offsetHeight } = places[place - 1]?.element ?? rows;
      return offsetTop >= rows.scrollTop && offsetTop + offsetHeight <= rows.scrollTop + rows.clientHeight;
    };
    if ((chosen || isInSight(shown.rank)) && !isInSight(rank)) {
      rows.scrollTop = places[rank - 1].element.offsetTop - rows.clientHeight / 2;
    }
  }

  mode.title = 'Switch between the interval to the car ahead and the gap to the leader';
  return {
    element: region('Timing tower', 'panel tower', header, rows),
    update(view, followed) {
      const { carClass, circuit, session } = view.setup;
      if (places.length !== view.cars.length) {
        places = view.cars.map(() => createPlace(viewer, naming));
        ranks = [];
        setChildren(rows, ...places.map((place) => place.element));
      }
      setText(venue, `${session === 'race' ? carClass : session} · ${circuit.name}`);
      setText(lap, `Lap ${view.order[0].lap}`);
      setText(laps, `/${view.setup.laps}`);
      setText(mode, viewer.gapTo === 'ahead' ? 'Interval' : 'Gap');
      setAttribute(header, 'data-flag', flagOf(view)?.kind ?? 'none');
      view.order.forEach((car, i) => places[i].update(view, car, followed, (ranks[car.index] ?? car.rank) - car.rank));
      ranks = view.cars.map((car) => car.rank);
      const { index, rank } = followed;
      if (viewer.camera === 'director' || (index === shown.index && rank === shown.rank)) return;
      keepInSight(rank, index !== shown.index);
      shown = { index, rank };
    },
  };
}
