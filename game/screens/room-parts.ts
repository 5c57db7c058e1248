// The parts of the lobby that the pause menu and the results also show.
import type { Command } from '../../sim/protocol/messages.ts';
import type { MemberState, RoomState } from '../../sim/protocol/room.ts';
import { copyButton } from '../ui/buttons.ts';
import { el, setAttribute, setChildren, setShown, setText, setVariable } from '../ui/dom.ts';
import type { Menu } from '../ui/menus.ts';
import { teamStripe } from '../ui/tower-row.ts';
import './room-parts.css';

/** Sends a command, and tells the player if it is refused. */
export type Send = (command: Command) => void;

/** A screen that follows the state of the room. */
export interface RoomScreen extends Menu {
  update(room: RoomState): void;
}

export const isHost = ({ members, you }: RoomState): boolean => members.some(({ id, host }) => host && id === you.id);

export const isReady = ({ members, you }: RoomState): boolean =>
  members.some(({ id, ready }) => ready && id === you.id);

/** Whether nobody else has a car in this session, so that it can be paused. */
export const racesAlone = ({ members, you }: RoomState): boolean =>
  members.every(({ id, entered }) => entered === (id === you.id));

function standingOf(member: MemberState, { stage }: RoomState): string {
  if (!member.connected) return 'Away';
  if (member.host) return 'Host';
  if (stage === 'racing') return member.entered ? 'Racing' : 'Watching';
  return member.ready ? 'Ready' : 'Not ready';
}

function createMemberRow(id: string, send: Send) {
  const stripe = teamStripe('');
  const name = el('span', 'name');
  const ping = el('small');
  const standing = el('span', 'chip');
  const remove = el('button', 'remove', 'Remove');
  remove.addEventListener('click', () => send({ type: 'remove', member: id }));
  const element = el('div', 'member', stripe, name, remove, ping, standing);
  return {
    element,
    update(member: MemberState, room: RoomState): void {
      setVariable(stripe, '--color', member.color);
      setText(name, member.id === room.you.id ? `${member.name} (you)` : member.name);
      setText(ping, member.ping === null ? '' : `${member.ping} ms`);
      setText(standing, standingOf(member, room));
      setAttribute(element, 'data-standing', standingOf(member, room));
      setShown(remove, isHost(room) && !member.host);
    },
  };
}

/** Who is here, with their pings. Rows are kept between updates, so that the focus stays where it is. */
export function createMemberList(send: Send): { element: HTMLElement; update(room: RoomState): void } {
  const element = el('div', 'members');
  let rows = new Map<string, ReturnType<typeof createMemberRow>>();
  return {
    element,
    update(room) {
      const ids = room.members.map(({ id }) => id);
      if (ids.join() !== [...rows.keys()].join()) {
        rows = new Map(ids.map((id) => [id, rows.get(id) ?? createMemberRow(id, send)]));
        setChildren(element, ...[...rows.values()].map((row) => row.element));
      }
      for (const member of room.members) rows.get(member.id)?.update(member, room);
    },
  };
}

export const inviteLink = (room: RoomState): HTMLElement => copyButton('Invite a driver', room.inviteUrl);

export const watchLink = (room: RoomState): HTMLElement =>
  copyButton('Watch link: no seat, no controls', room.watchUrl);

export const engineerCommand = (room: RoomState): HTMLElement =>
  copyButton(
    'Your race engineer runs this. Keep it private',
    `attrition-dash ${new URL(room.watchUrl).origin} --engineer ${room.you.engineerCode}`,
  );

export const reachNote = (room: Pick<RoomState, 'reachable'>): HTMLElement | false =>
  !room.reachable &&
  el(
    'p',
    'aside',
    'These work on this computer only. To let others in, start the server with ',
    el('code', '', '--host 0.0.0.0'),
    '. In a clone, the dashboard is ',
    el('code', '', 'npm run dash --'),
  );
