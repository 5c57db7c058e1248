// Letting a car go.
import type { OwnedCar } from '../../sim/career/career.ts';
import type { GarageCar } from '../../sim/career/cars.ts';
import { MODELS } from '../../sim/career/models.ts';
import { scrapValue } from '../../sim/career/workbench.ts';
import { points } from '../../sim/protocol/format.ts';
import { button } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import type { Office } from './office.ts';
import { fact, kilometres, outlook, ownPortrait } from './pieces.ts';

export const lifeFacts = (car: OwnedCar): HTMLElement =>
  el(
    'div',
    'facts',
    fact('Starts', car.starts),
    fact('Wins', car.wins),
    fact('Podiums', car.podiums),
    fact('Runs', car.runs),
    fact('Km', kilometres(car.distance)),
    fact('Scars', car.scars.length),
  );

export function openFarewell(office: Office, car: GarageCar): void {
  const { menus } = office.cockpit;
  const { name, price } = MODELS[car.slot];
  const retire = async (): Promise<void> => {
    menus.close(menu);
    if (await office.send({ type: 'retire', car: car.id })) office.say(`${car.name} hangs on the wall now.`);
  };
  const menu = {
    element: dialog({
      title: `Let ${car.name} go?`,
      kicker: 'This cannot be undone',
      className: 'career',
      body: [
        el('div', 'plinth', ownPortrait(car.carClass, car)),
        lifeFacts(car),
        outlook(car.condition),
        el(
          'p',
          '',
          `It has won you ${points(car.earned)} parts and cost ${points(car.spent)} in repairs. ` +
            `Its number goes on the garage wall, and its bay is free for a new ${name} at ${points(price)} parts.`,
        ),
      ],
      actions: [
        button('Keep it', () => menus.close(menu), { kind: 'primary' }),
        button('Retire it', retire, { kind: 'danger', note: `The breaker pays ${points(scrapValue(car))} parts` }),
      ],
    }),
  };
  menus.open(menu);
}
