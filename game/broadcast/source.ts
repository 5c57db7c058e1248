// Where a viewer's race comes from: a server, a recording, or a sim in the page.
import { Playback } from '../../sim/protocol/playback.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import type { Replay } from '../../sim/protocol/replay.ts';
import type { Spectator } from '../../sim/protocol/spectator.ts';

export interface Notice {
  readonly title: string;
  readonly sentence: string;
}

export interface Source {
  /** What can be rewound, if anything. */
  readonly playback?: Playback | null;
  /** How many are watching, when a server counts them. */
  readonly viewers?: number;
  /** Why there is no race to show, or why it stands still. */
  readonly notice?: Notice;
  /** `now` is in ms on the page's clock. Without it, no time passes. */
  viewAt(now?: number): RaceView | undefined;
  close(): void;
}

const notice = (title: string, sentence: string): Notice => ({ title, sentence });

const viewOf = (playback: Playback, now?: number): RaceView =>
  now === undefined ? playback.timeline.viewAt(playback.tick) : playback.advance(now);

function noticeOf({ link, refusal, status, playback }: Spectator): Notice | undefined {
  if (playback && !playback.isLive) return undefined;
  if (link === 'closed') return notice('Off air', refusal?.message ?? 'The server has closed this broadcast.');
  if (link === 'reconnecting') return notice('Signal lost', 'The picture returns when the server does.');
  if (!status) return notice('Tuning in', 'Waiting for the server.');
  if (status.countdown > 0) return notice(`Restart in ${status.countdown}`, 'The race goes on from where it stopped.');
  if (status.hold === 'paused') return notice('Paused', 'The driver has paused the race.');
  if (status.hold === 'waiting') return notice('On hold', 'Waiting for a driver.');
  return playback ? undefined : notice('In the paddock', 'The picture starts when the race does.');
}

export const liveSource = (spectator: Spectator): Source => ({
  get playback() {
    return spectator.playback;
  },
  get viewers() {
    return spectator.link === 'online' ? spectator.status?.viewers : undefined;
  },
  get notice() {
    return noticeOf(spectator);
  },
  viewAt: (now) => (spectator.playback ? viewOf(spectator.playback, now) : undefined),
  close: () => spectator.close(),
});

export function replaySource({ timeline, cutOff }: Replay): Source {
  const playback = new Playback(timeline, 'recorded');
  return {
    playback,
    get notice() {
      return cutOff && playback.ended ? notice('Cut off', 'The recording stops here, before the finish.') : undefined;
    },
    viewAt: (now) => viewOf(playback, now),
    close() {},
  };
}
