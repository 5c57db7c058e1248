import type { Channel } from './channel.ts';
import { watchCodeIn } from './feed/address.ts';
import { LiveSource } from './feed/live-source.ts';
import { isReplayLink, loadReplay } from './feed/replay-source.ts';
import { GarageChannel, invitationIn } from './garage/garage-channel.tsx';
import { RaceChannel } from './race/race-channel.tsx';

/** The channel that a link leads to. Throws an `InputError` for a link to any other page. */
export function tuneIn(link: URL): Channel {
  if (isReplayLink(link)) return new RaceChannel(loadReplay(link), 'Replay');
  const invitation = invitationIn(link);
  if (invitation) return new GarageChannel(link.origin, invitation);
  const code = watchCodeIn(link);
  return new RaceChannel(
    new LiveSource(link.origin, code ? { watch: code } : 'newest'),
    code ?? 'Follow the newest race',
  );
}
