// The parts of a car's sheet that only tell: its ratings and its scars.
import { SUBSYSTEMS } from '../../sim/car/condition.ts';
import { ratingsAt } from '../../sim/career/ageing.ts';
import type { OwnedCar, Scar } from '../../sim/career/career.ts';
import type { GarageCar } from '../../sim/career/cars.ts';
import { VEHICLE_RATING_NAMES } from '../../sim/drivers/ratings.ts';
import { points } from '../../sim/protocol/format.ts';
import { label } from '../ui/buttons.ts';
import { heading } from '../ui/dialog.ts';
import { el, percent, setVariable, withAttributes } from '../ui/dom.ts';
import { readable } from './pieces.ts';

export function ratingsSection({ ratings, condition, owned }: GarageCar): HTMLElement {
  const now = ratingsAt(ratings, condition.level);
  const rows = VEHICLE_RATING_NAMES.map((name) => {
    const bar = setVariable(
      setVariable(el('i'), '--now', percent(now[name] / 100)),
      '--new',
      percent(ratings[name] / 100),
    );
    const figure = el('b', '', Math.round(now[name]), owned && el('small', '', `/${ratings[name]}`));
    return el('div', 'rating', label(name.replace(/[A-Z]/, ' $&')), bar, figure);
  });
  return el('section', '', heading('Ratings', owned ? 'Now / when new' : '50 is average'), ...rows);
}

/** Summed over the subsystems. */
export const ceilingLost = ({ lost }: Scar): number => SUBSYSTEMS.reduce((sum, part) => sum + lost[part], 0);

function scarRow(scar: Scar, index: number): HTMLElement {
  const detail = SUBSYSTEMS.map((part) => `${part} −${points(scar.lost[part])}`).join(', ');
  const row = el(
    'div',
    'scar',
    label(`R${scar.start + 1}`),
    el('p', '', scar.cause),
    el('b', '', `−${Math.max(1, points(ceilingLost(scar)))}`),
  );
  return readable(`scar ${index}`, withAttributes(row, { title: `${scar.cause}: ${detail}` }));
}

export const scarsSection = ({ scars }: OwnedCar): HTMLElement =>
  el(
    'section',
    'scars',
    heading('Scars', scars.length > 0 && 'Ceiling lost'),
    ...scars.map(scarRow).reverse(),
    scars.length === 0 && el('p', 'aside', 'None yet. Each crash leaves one.'),
  );
