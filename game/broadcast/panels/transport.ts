// The bar along the foot: play, jump, scrub, speed, and back to live.
import { formatTime } from '../../../sim/protocol/format.ts';
import { type Child, el, setShown, setText, withAttributes } from '../../ui/dom.ts';
import { type Remote, SPEEDS } from '../remote.ts';
import type { Panel, Viewer } from '../viewer.ts';
import { iconKey, key, region, setIcon } from './controls.ts';
import { createScrubber } from './scrubber.ts';

const legend = (): HTMLElement =>
  el(
    'div',
    'mark-legend',
    ...['pass', 'pit', 'incident'].flatMap((kind) => [withAttributes(el('i', 'mark'), { 'data-kind': kind }), kind]),
  );

/** `keys` stand at its right-hand end. */
export function createTransport(viewer: Viewer, remote: Remote, ...keys: Child[]): Panel {
  const play = iconKey('pause', 'Pause', () => remote.togglePause());
  const clock = el('b', 'race-time');
  const scrubber = createScrubber(remote);
  const options = SPEEDS.map((speed) => withAttributes(el('option', '', `${speed}×`), { value: speed }));
  const speed = withAttributes(el('select', 'key', ...options), { 'aria-label': 'Speed' });
  const live = key('go-live', () => remote.goLive(), 'Go live');
  speed.addEventListener('change', () => remote.setSpeed(Number(speed.value)));
  const element = region(
    'Playback',
    'panel transport',
    iconKey('back', 'Previous event', () => remote.jump(-1)),
    play,
    iconKey('forward', 'Next event', () => remote.jump(1)),
    clock,
    scrubber.element,
    legend(),
    speed,
    live,
    ...keys,
  );
  return {
    element,
    update(view) {
      const { playback } = viewer.source;
      if (!playback) return;
      const still = playback.paused || playback.ended;
      setIcon(play, still ? 'play' : 'pause', still ? 'Play' : 'Pause');
      setText(clock, formatTime(Math.floor(view.time), 0));
      if (speed.value !== String(playback.speed)) speed.value = String(playback.speed);
      setShown(live, playback.growing);
      live.disabled = playback.isLive;
      scrubber.update(playback, view);
    },
  };
}
