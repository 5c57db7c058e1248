import type { RoomState } from '../../sim/protocol/room.ts';
import { button } from '../ui/buttons.ts';
import { el, setText } from '../ui/dom.ts';
import { isHost, isReady, type Send } from './room-parts.ts';

interface GoButton {
  readonly go: HTMLElement;
  readonly waiting: HTMLElement;
  update(room: RoomState): void;
}

/** The host's start, or a guest's ready: one button, with a line that says who is being waited for. */
export function createGoButton(send: Send, startText: string, car?: 'keep' | 'new'): GoButton {
  let room: RoomState;
  const go = button(
    '',
    () => send(isHost(room) ? { type: 'start', car, force: true } : { type: 'ready', ready: !isReady(room), car }),
    { kind: 'primary' },
  );
  const waiting = el('p', 'waiting');
  return {
    go,
    waiting,
    update(next: RoomState): void {
      room = next;
      const unready = room.members.filter(({ host, ready, connected }) => connected && !host && !ready).length;
      const hosting = isHost(room);
      const guestText = isReady(room) ? 'Not ready' : 'Ready';
      setText(go.children[0], hosting ? (unready ? 'Start anyway' : startText) : guestText);
      const others = unready ? `${unready} not ready` : 'Everybody is ready';
      setText(waiting, room.members.length < 2 ? '' : !hosting && isReady(room) ? 'Waiting for the host' : others);
    },
  };
}
