import { settings } from '../ui/settings.ts';
import { Soundscape } from './soundscape.ts';

export interface Speakers {
  /** A browser plays nothing before the first key, click or touch, so until then there is none. */
  readonly sound: Soundscape | undefined;
}

/** The page's sound. It follows the volume and mute settings, and rests while the page is hidden. */
export function connectSpeakers(): Speakers {
  const speakers: { sound: Soundscape | undefined } = { sound: undefined };
  let context: AudioContext | undefined;
  const follow = (): void => {
    const { volume, muted } = settings.current;
    speakers.sound?.setVolume(muted ? 0 : volume);
    void (document.hidden ? context?.suspend() : context?.resume());
  };
  const wake = (): void => {
    if (context?.state === 'running') return;
    context ??= new AudioContext();
    speakers.sound ??= new Soundscape(context);
    follow();
  };
  for (const type of ['keydown', 'pointerup', 'gamepadconnected']) addEventListener(type, wake, { capture: true });
  if (navigator.userActivation?.hasBeenActive) wake();
  document.addEventListener('visibilitychange', follow);
  settings.watch(follow);
  return speakers;
}
