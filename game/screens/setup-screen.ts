import { newCondition } from '../../sim/car/condition.ts';
import { personEntrant } from '../../sim/drivers/field.ts';
import type { Settings } from '../../sim/protocol/messages.ts';
import { DIFFICULTIES, MOST_CARS } from '../../sim/race/setup.ts';
import { CAR_CLASSES } from '../../sim/tuning/classes.ts';
import { DAMAGE, type DamageSetting } from '../../sim/tuning/condition.ts';
import { currentPlayer } from '../play/player.ts';
import { button, label } from '../ui/buttons.ts';
import { dialog } from '../ui/dialog.ts';
import { el, setChildren, setShown, setText } from '../ui/dom.ts';
import { type Choice, choicesOf, chooser, stepper, toggle } from '../ui/fields.ts';
import type { Menus } from '../ui/menus.ts';
import { carPortrait } from './car-portrait.ts';
import { SetupFiles } from './setup-files.ts';
import './setup-screen.css';

interface SetupRequest {
  readonly settings: Settings;
  /** On the main button. */
  readonly verb: string;
  /** Whether to offer the choices that matter only with friends. */
  readonly online: boolean;
  /** Resolves to null, or to why the set-up cannot be used. */
  confirm(settings: Settings): Promise<string | null>;
}

const counts = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);
const LAPS = [...counts(12), 15, 20, 25, 30, 40, 50];

const DAMAGE_SETTINGS = Object.keys(DAMAGE) as DamageSetting[];

const CARS: Choice<Settings['cars']>[] = [
  { value: 'equal', text: 'Equal' },
  { value: 'own', text: "Players' own" },
];

const LISTINGS = [
  { value: true, text: 'Listed' },
  { value: false, text: 'Private' },
];

const HINTS: { readonly [Key in keyof Settings]?: (value: Settings[Key]) => string } = {
  carClass: (carClass) =>
    ({
      club: 'Light and forgiving, and happy to slide.',
      gt: 'Fast and planted: the all-rounder.',
      formula: 'Very fast, with grip that grows with speed.',
    })[carClass],
  laps: () => 'From 8 laps up, tires and pit stops decide races.',
  field: () => 'The number of cars. AI drivers fill the places that people do not.',
  difficulty: () => 'Changes how well rivals drive. Their cars obey the same physics as yours.',
  damage: (damage) =>
    ({
      none: 'Crashes cost nothing. The car still wears.',
      light: 'Crashes do a third of their damage.',
      full: 'One big crash can end the race, and marks the car for good.',
    })[damage],
  qualifying: (on) => (on ? 'Your best lap sets your place on the grid.' : 'You start from the middle of the grid.'),
  cars: (cars) =>
    cars === 'own'
      ? 'Cars come from the garages, and take full damage for good. Without one of this class, you get the loaner.'
      : 'Everybody gets the same car.',
  listed: (listed) =>
    listed ? 'Anybody on this server can find the race and watch.' : 'Only people with a link can watch.',
};

function acceptDrops(screen: HTMLElement, files: SetupFiles): void {
  screen.addEventListener('dragover', (event) => {
    event.preventDefault();
    screen.classList.add('dropping');
  });
  screen.addEventListener('dragleave', () => screen.classList.remove('dropping'));
  screen.addEventListener('drop', (event) => {
    event.preventDefault();
    screen.classList.remove('dropping');
    const onRoster = event.composedPath().includes(files.rosterField);
    for (const file of event.dataTransfer?.files ?? []) {
      files.take(file, onRoster || /roster|driver/i.test(file.name) ? 'roster' : 'circuit');
    }
  });
}

export function openSetup(menus: Menus, { settings, verb, online, confirm }: SetupRequest): void {
  const chosen = { ...settings };
  const files = new SetupFiles(chosen);
  const hint = el('p');
  const portrait = el('div');
  const entrant = personEntrant({ id: 'you', ...currentPlayer() });
  const showCar = (): void => setChildren(portrait, carPortrait(chosen.carClass, entrant, newCondition()));
  showCar();
  const row = <Key extends keyof Settings>(
    key: Key,
    build: (value: Settings[Key], onChange: (value: Settings[Key]) => void) => { element: HTMLElement },
  ): HTMLElement => {
    const explain = (): void => setText(hint, HINTS[key]?.(chosen[key]) ?? '');
    const { element } = build(chosen[key], (value) => {
      chosen[key] = value;
      explain();
      if (key === 'carClass') showCar();
      if (key === 'cars') offerDamage();
    });
    element.addEventListener('focus', explain);
    if (key === 'carClass') explain();
    return element;
  };
  // The server always races players' own cars at full damage.
  const damage = row('damage', (...field) => chooser('Damage', choicesOf(DAMAGE_SETTINGS), ...field));
  const offerDamage = (): void => setShown(damage, chosen.cars !== 'own');
  offerDamage();
  const laps = [...new Set([...LAPS, chosen.laps])].sort((a, b) => a - b);
  const rules = el(
    'div',
    'stack',
    row('carClass', (...field) => chooser('Class', choicesOf(CAR_CLASSES), ...field)),
    row('laps', (...field) => stepper('Laps', choicesOf(laps), ...field)),
    row('field', (...field) => stepper('Field', choicesOf(counts(MOST_CARS)), ...field)),
    row('difficulty', (...field) => chooser('Rivals', choicesOf(DIFFICULTIES), ...field)),
    damage,
    row('qualifying', (...field) => toggle('Qualifying', ...field)),
    files.rosterField,
    online && row('cars', (...field) => chooser('Cars', CARS, ...field)),
    online && row('listed', (...field) => chooser('Watching', LISTINGS, ...field)),
    el('div', 'hint', portrait, hint),
  );
  const start = async (): Promise<void> => {
    await files.settled;
    if (!menu.element.isConnected) return;
    const problem = await confirm(chosen);
    if (problem) files.report(problem);
    else menus.close(menu);
  };
  const menu = {
    element: dialog({
      title: 'Race set-up',
      kicker: online ? 'For everybody in the lobby' : 'Your race, your rules',
      className: 'wide setup',
      body: [el('div', 'columns', files.element, rules)],
      actions: [
        button(verb, start, { kind: 'primary' }),
        button('Back', () => menus.close(), { key: 'Esc' }),
        label('Drop a circuit (CSV, GeoJSON) or a roster (CSV, JSON) anywhere'),
      ],
    }),
  };
  acceptDrops(menu.element, files);
  menus.open(menu);
}
