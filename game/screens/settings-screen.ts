import { LONGEST_NAME } from '../../sim/protocol/room.ts';
import { button } from '../ui/buttons.ts';
import { dialog, heading } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import { choicesOf, chooser, slider, swatches, textField, toggle } from '../ui/fields.ts';
import type { Menus } from '../ui/menus.ts';
import { PAINTS, type Settings, settings, WIDEST_DEAD_ZONE } from '../ui/settings.ts';
import { openControls } from './controls-screen.ts';

const save =
  <Key extends keyof Settings>(key: Key) =>
  (value: Settings[Key]): void =>
    settings.change({ [key]: value });

/** The player's name and colour, saved as they change. */
export function driverFields(): HTMLElement[] {
  const name = textField('Name', settings.current.name, LONGEST_NAME, save('name'));
  name.input.placeholder = 'Your name';
  return [name.element, swatches('Colour', PAINTS, settings.current.color, save('color')).element];
}

const CAMERAS = [
  { value: false, text: 'North up' },
  { value: true, text: 'Rotating' },
];

const MOTIONS = [
  { value: 'auto', text: 'As system' },
  { value: 'reduced', text: 'Reduced' },
] as const;

export function openSettings(menus: Menus): void {
  const now = settings.current;
  const driving = el(
    'div',
    'stack',
    heading('Driver'),
    ...driverFields(),
    heading('Driving'),
    toggle('Edge assist', now.assist, save('assist')).element,
    toggle('Braking line', now.brakingLine, save('brakingLine')).element,
    chooser('Camera', CAMERAS, now.rotateCamera, save('rotateCamera')).element,
    slider('Pad dead zone', now.deadZone, save('deadZone'), WIDEST_DEAD_ZONE).element,
  );
  const senses = el(
    'div',
    'stack',
    heading('Sound'),
    slider('Volume', now.volume, save('volume')).element,
    toggle('Mute', now.muted, save('muted')).element,
    heading('Display'),
    chooser('Speed', choicesOf(['km/h', 'mph'] as const), now.unit, save('unit')).element,
    chooser('Quality', choicesOf(['auto', 'high', 'low'] as const), now.quality, save('quality')).element,
    chooser('Motion', MOTIONS, now.motion, save('motion')).element,
    toggle('Tips', now.tips, (tips) => settings.change({ tips, taught: [] })).element,
  );
  menus.open({
    element: dialog({
      title: 'Settings',
      kicker: 'Saved in this browser',
      className: 'wide',
      body: [el('div', 'columns', driving, senses)],
      actions: [
        button('Done', () => menus.close(), { kind: 'primary', key: 'Esc' }),
        button('Controls and keys', () => openControls(menus)),
      ],
    }),
  });
}
