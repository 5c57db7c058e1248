import type { GarageCommand } from '../../sim/protocol/garage.ts';
import { openControls } from '../screens/controls-screen.ts';
import { reachNote } from '../screens/room-parts.ts';
import { openSettings } from '../screens/settings-screen.ts';
import { button, copyButton, linkButton } from '../ui/buttons.ts';
import { confirmFirst, dialog, heading } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import type { Menus } from '../ui/menus.ts';
import type { GarageView } from './connection.ts';
import type { Destination } from './offers.ts';

interface MenuActions {
  send(command: GarageCommand): void;
  open(destination: Destination): void;
}

/** The garage goes on behind it. */
export function openGarageMenu(menus: Menus, { state, me }: GarageView, { send, open }: MenuActions): void {
  const { isOwner } = me;
  const then = (act: () => void) => (): void => {
    menus.closeAll();
    act();
  };
  const page = (text: string, destination: Destination): HTMLElement =>
    button(
      text,
      then(() => open(destination)),
    );
  const costly = (title: string, sentence: string, verb: string, type: 'abandon' | 'tidy') => (): void => {
    const act = then(() => send({ type }));
    if (state.run?.start) confirmFirst(menus, title, sentence, verb, act);
    else act();
  };
  const choices = el(
    'nav',
    'stack',
    button('Resume', () => menus.close(), { kind: 'primary', key: 'Esc' }),
    page('Season', 'season'),
    page('Time trial', 'trials'),
    isOwner && state.run
      ? button(
          'Give up the run',
          costly('Give up the run?', 'It pays nothing, and the wear stays on the car.', 'Give up', 'abandon'),
        )
      : page('Parts runs', 'jobs'),
    isOwner && page('Buy a car', 'dealer'),
    isOwner &&
      button(
        'Put the cars away',
        costly('Put the cars away?', 'If the car on the parts run is empty, the run is given up.', 'Put away', 'tidy'),
      ),
    button('Settings', () => openSettings(menus)),
    button('How to drive', () => openControls(menus)),
    isOwner ? page('Profile', 'profile') : linkButton('Go to my own garage', '/garage'),
    linkButton('Back to the title', '/'),
  );
  const company = el(
    'div',
    'stack',
    heading('Bring a friend'),
    el(
      'p',
      'aside',
      'They can walk in, try any car in the yard, and ride along on the streets. They cannot spend parts or take a car past the gate.',
    ),
    copyButton('Invitation', state.inviteUrl),
    copyButton('Follow it in a terminal', `attrition-dash ${state.inviteUrl}`),
    reachNote(state),
  );
  menus.open({
    element: dialog({
      title: isOwner ? 'The workshop' : `${state.owner}’s garage`,
      kicker: 'Nothing is paused',
      className: 'garage-menu',
      body: [el('div', 'columns', choices, company)],
    }),
  });
}
