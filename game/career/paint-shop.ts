import { LONGEST_CAR_NAME } from '../../sim/career/career.ts';
import type { GarageCar } from '../../sim/career/cars.ts';
import { button } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { el, setChildren } from '../ui/dom.ts';
import { choicesOf, stepper, swatches, textField, toggle } from '../ui/fields.ts';
import { PAINTS } from '../ui/settings.ts';
import type { Office } from './office.ts';
import { CLASS_NAMES, ownPortrait } from './pieces.ts';

const NUMBERS = choicesOf(Array.from({ length: 99 }, (_, index) => index + 1));

export function openPaintShop(office: Office, car: GarageCar): void {
  const { menus } = office.cockpit;
  const chosen = { color: car.color, number: car.number, firstChoice: car.firstChoice };
  const booth = el('div', 'plinth', ownPortrait(car.carClass, car));
  const choose = (change: Partial<typeof chosen>): void =>
    setChildren(booth, ownPortrait(car.carClass, { ...car, ...Object.assign(chosen, change) }));
  const paints = PAINTS.some(({ value }) => value === car.color)
    ? PAINTS
    : [{ value: car.color, text: 'As it is' }, ...PAINTS];
  const name = textField('Name', car.name, LONGEST_CAR_NAME, () => {});
  const save = async (): Promise<void> => {
    const { firstChoice, color, number } = chosen;
    const livery = { name: name.input.value, color, number };
    if (await office.send({ type: 'paint', car: car.id, livery, firstChoice })) menus.close(menu);
  };
  name.input.addEventListener('keydown', ({ key }) => key === 'Enter' && save());
  const fields = [
    name,
    swatches('Paint', paints, car.color, (color) => choose({ color })),
    stepper('Number', NUMBERS, car.number, (number) => choose({ number })),
    toggle('First choice', car.firstChoice, (firstChoice) => choose({ firstChoice })),
  ];
  const menu = {
    element: dialog({
      title: 'Paint shop',
      kicker: 'Free. Paint hides no scars',
      className: 'career',
      body: [
        booth,
        el('div', 'stack', ...fields.map(({ element }) => element)),
        el('p', 'aside', `Your first choice is the ${CLASS_NAMES[car.carClass]} car that you bring to online races.`),
      ],
      actions: [
        button('Save', save, { kind: 'primary' }),
        button('Cancel', () => menus.close(menu), { kind: 'quiet' }),
      ],
    }),
  };
  menus.open(menu);
}
