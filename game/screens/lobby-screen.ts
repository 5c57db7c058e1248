import { counted } from '../../sim/protocol/format.ts';
import type { Settings } from '../../sim/protocol/messages.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { button } from '../ui/buttons.ts';
import { dialog, heading } from '../ui/dialog.ts';
import { el, setChildren, setShown, setText } from '../ui/dom.ts';
import { createCircuitPreview } from './circuit-preview.ts';
import { createGoButton } from './go-button.ts';
import {
  createMemberList,
  engineerCommand,
  inviteLink,
  isHost,
  type RoomScreen,
  reachNote,
  type Send,
  watchLink,
} from './room-parts.ts';
import { driverFields } from './settings-screen.ts';
import './lobby-screen.css';

interface LobbyActions {
  readonly send: Send;
  circuit(): Circuit | null;
  setUp(): void;
  leave(): void;
}

const summaryOf = (settings: Settings): string[] => [
  settings.carClass,
  counted(settings.laps, 'lap'),
  `${settings.field} cars`,
  settings.difficulty,
  `${settings.damage === 'none' ? 'no' : settings.damage} damage`,
  ...(settings.qualifying ? ['qualifying'] : []),
  settings.cars === 'own' ? 'own cars' : 'equal cars',
  settings.listed ? 'listed' : 'private',
];

export function lobbyScreen(first: RoomState, { send, circuit, setUp, leave }: LobbyActions): RoomScreen {
  const members = createMemberList(send);
  const count = el('span');
  const preview = createCircuitPreview();
  const summary = el('div', 'summary');
  const start = createGoButton(send, first.next === 'qualifying' ? 'Start qualifying' : 'Start');
  const change = button('Set-up', setUp);
  const open = first.fixture === null;
  const people = el(
    'div',
    'stack',
    heading('Drivers', count),
    members.element,
    ...(open ? [heading('You'), ...driverFields(), inviteLink(first), reachNote(first)] : []),
  );
  const race = el('div', 'stack', preview.element, summary, watchLink(first), engineerCommand(first));
  return {
    element: dialog({
      title: open ? 'Race with friends' : 'Race day',
      kicker: open ? 'Share the link. AI drivers fill the grid' : 'From your garage',
      className: 'wide lobby',
      body: [el('div', 'columns', people, race)],
      actions: [start.go, change, button('Leave', leave), start.waiting],
    }),
    back: null,
    update(room) {
      const shown = circuit();
      if (shown) preview.show(shown);
      members.update(room);
      start.update(room);
      setText(count, `${room.members.length} here${room.you.engineers ? ', and your engineer' : ''}`);
      setChildren(summary, ...summaryOf(room.settings).map((text) => el('span', 'chip', text)));
      setShown(change, open && isHost(room));
    },
  };
}
