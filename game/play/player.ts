import type { Player } from '../../sim/protocol/messages.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import { NAMELESS, savedToken } from '../career/token.ts';
import { PAINTS, settings } from '../ui/settings.ts';

/** Who this browser races as. In a room, players without a name are numbered. */
export function currentPlayer(room?: RoomState | null): Player {
  const { name, color } = settings.current;
  const place = room?.members.findIndex(({ id }) => id === room.you.id) ?? 0;
  return { name: name || (place > 0 ? `${NAMELESS} ${place + 1}` : NAMELESS), color, pass: savedToken() };
}

/** A guest who has not yet said who they are gets a colour that nobody before them has. */
export function takeFreeColor({ members, you }: RoomState): void {
  const taken = members
    .slice(
      0,
      members.findIndex(({ id }) => id === you.id),
    )
    .map(({ color }) => color);
  const free = PAINTS.find(({ value }) => !taken.includes(value));
  if (free && !settings.current.name && taken.includes(settings.current.color)) settings.change({ color: free.value });
}
