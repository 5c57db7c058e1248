import type { RaceView } from '../../sim/protocol/race-view.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { button } from '../ui/buttons.ts';
import { confirmFirst, dialog, heading } from '../ui/dialog.ts';
import { el, setText } from '../ui/dom.ts';
import type { Menus } from '../ui/menus.ts';
import { openControls } from './controls-screen.ts';
import {
  createMemberList,
  engineerCommand,
  inviteLink,
  isHost,
  type RoomScreen,
  racesAlone,
  reachNote,
  type Send,
  watchLink,
} from './room-parts.ts';
import { openSettings } from './settings-screen.ts';
import './pause-screen.css';

interface PauseActions {
  readonly send: Send;
  resume(): void;
  leave(): void;
}

/** `index` is the player's car, if they have one. With other people in it, the race goes on behind this. */
export function pauseScreen(
  menus: Menus,
  room: RoomState,
  view: RaceView,
  index: number | null,
  actions: PauseActions,
): RoomScreen {
  const { send, resume, leave } = actions;
  const car = index === null ? undefined : view.cars[index];
  const alone = racesAlone(room);
  const racing = car !== undefined && isRacing(car);
  const timed = view.setup.session !== 'race';
  const hosting = isHost(room) && room.fixture === null;
  const deployed = view.safetyCar.state === 'out';
  const act =
    (...commands: Parameters<Send>[0][]) =>
    (): void => {
      resume();
      commands.forEach(send);
    };
  const restart = act({ type: 'start', car: 'keep' });
  const retire = timed
    ? button('End this run', act({ type: 'retire' }), { note: 'Your best lap stands' })
    : button('Retire', () =>
        confirmFirst(
          menus,
          'Retire?',
          'You will be classified behind every finisher.',
          'Retire',
          act({ type: 'retire' }),
        ),
      );
  const quit = (): void => {
    if (racing && room.fixture)
      confirmFirst(
        menus,
        'Leave the race?',
        'It counts as a retirement, and the wear stays on the car.',
        'Leave',
        leave,
      );
    else leave();
  };
  const choices = el(
    'nav',
    'stack',
    button('Resume', resume, { kind: 'primary', key: 'Esc' }),
    hosting && alone && button('Restart', restart, { note: 'Damage stays' }),
    hosting &&
      !timed &&
      view.phase === 'racing' &&
      button(deployed ? 'Safety car in' : 'Call the safety car', act({ type: 'safety-car', deployed: !deployed })),
    button('Settings', () => openSettings(menus)),
    button('How to drive', () => openControls(menus)),
    racing && retire,
    button(room.fixture ? 'Back to the garage' : 'Leave', quit),
  );
  const members = createMemberList(send);
  const engineers = el('span');
  const company = el(
    'div',
    'stack',
    room.members.length > 1 && heading('Drivers'),
    room.members.length > 1 && members.element,
    heading('Bring someone along', engineers),
    watchLink(room),
    engineerCommand(room),
    room.fixture === null && inviteLink(room),
    reachNote(room),
  );
  return {
    element: dialog({
      title: alone ? 'Paused' : 'The race goes on',
      kicker: [
        view.setup.circuit.name,
        car && `Lap ${car.lap} of ${view.setup.laps}`,
        car && view.cars.length > 1 && `P${car.rank}`,
      ]
        .filter(Boolean)
        .join(' · '),
      className: 'pause',
      body: [el('div', 'columns', choices, company)],
    }),
    back: resume,
    update(next) {
      members.update(next);
      setText(engineers, next.you.engineers ? 'Engineer connected' : '');
    },
  };
}
