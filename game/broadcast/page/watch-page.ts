// The page at /watch. It shows one thing at a time: what is on, a live race or a replay.
import { InputError } from '../../../sim/input-error.ts';
import { MOST_REPLAY_BYTES, type Replay, readReplay } from '../../../sim/protocol/replay.ts';
import { HOUSE } from '../../../sim/protocol/room.ts';
import { watchRoom } from '../../net/watch.ts';
import { hearEvent, hearRace } from '../../sound/race-sound.ts';
import { connectSpeakers } from '../../sound/speakers.ts';
import { linkButton } from '../../ui/buttons.ts';
import { notice, toast } from '../../ui/dialog.ts';
import { el, setChildren } from '../../ui/dom.ts';
import { loadFonts } from '../../ui/fonts.ts';
import { createOverlay } from '../../ui/overlay.ts';
import { settings, wantsReducedMotion } from '../../ui/settings.ts';
import { liveSource, replaySource, type Source } from '../source.ts';
import { type Panel, Viewer, type ViewerHooks } from '../viewer.ts';
import { createGuide } from './guide.ts';
import { createRecordingKeys, fetchRecording } from './recordings.ts';
import { createTheatre } from './theatre.ts';

/** An event that is older than this, s, was skipped over, and makes no sound. */
const AUDIBLE = 0.5;

export class WatchPage {
  private readonly stage = document.body.appendChild(el('div', 'ui watch'));
  private readonly overlay = createOverlay();
  private readonly speakers = connectSpeakers();
  private viewer: Viewer | undefined;

  constructor() {
    void loadFonts();
    settings.watch(() => this.obeySettings());
    addEventListener('dragover', (event) => {
      event.preventDefault();
      this.stage.classList.add('dropping');
    });
    addEventListener('dragleave', () => this.stage.classList.remove('dropping'));
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.stage.classList.remove('dropping');
      const file = event.dataTransfer?.files[0];
      if (file) void this.showFile(file);
    });
  }

  showGuide(): void {
    this.show(liveSource(watchRoom(HOUSE)), (viewer) => createGuide(viewer, (file) => void this.showFile(file)), false);
  }

  showLive(code: string): void {
    const spectator = watchRoom(code);
    const recording = (): string | null => spectator.status?.replay ?? null;
    const viewer = this.show(liveSource(spectator), (shown) => this.theatre(shown, recording));
    spectator.onChange(() => {
      const { refusal, playback } = spectator;
      if (playback) document.title = `${playback.timeline.setup.circuit.name} · Live · Attrition`;
      else if (refusal && viewer === this.viewer) this.giveUp('Off air', refusal.message);
    });
  }

  async showRecording(id: string): Promise<void> {
    setChildren(this.overlay, notice('Replay', 'Fetching the recording…'));
    try {
      this.showReplay(readReplay(await fetchRecording(id), 'This recording'), id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.giveUp('No replay', error.message);
    }
  }

  /** A file that cannot be played leaves the page as it was. */
  private async showFile(file: File): Promise<void> {
    try {
      const text = await file
        .slice(0, MOST_REPLAY_BYTES + 1)
        .text()
        .catch(() => Promise.reject(new InputError(`${file.name} cannot be read.`)));
      this.showReplay(readReplay(text, file.name), null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(this.overlay, error.message);
    }
  }

  /** `id` is the server's, and null for a file. */
  private showReplay(replay: Replay, id: string | null): void {
    this.show(replaySource(replay), (viewer) => this.theatre(viewer, () => id));
    document.title = `${replay.timeline.setup.circuit.name} · Replay · Attrition`;
    if (replay.cutOff) toast(this.overlay, replay.cutOff);
  }

  private theatre(viewer: Viewer, recording: () => string | null): Panel {
    return createTheatre(
      viewer,
      this.overlay,
      createRecordingKeys(recording, (sentence) => toast(this.overlay, sentence)),
    );
  }

  private show(source: Source, compose: (viewer: Viewer) => Panel, audible = true): Viewer {
    const onFault = (error: unknown): void => {
      this.giveUp('No picture', (error as Error).message);
      reportError(error);
    };
    const viewer = new Viewer(source, { onFault, onFrame: audible ? this.listenTo(source) : undefined });
    this.viewer?.destroy();
    this.viewer = viewer;
    this.obeySettings();
    setChildren(this.overlay);
    try {
      const panel = compose(viewer);
      setChildren(this.stage, panel.element);
      viewer.panels.add(panel);
      viewer.refresh();
      viewer.setRunning(true);
    } catch (error) {
      onFault(error);
    }
    return viewer;
  }

  private listenTo(source: Source): ViewerHooks['onFrame'] {
    return (view, car, events) => {
      const { sound } = this.speakers;
      if (!sound) return;
      if (source.notice || source.playback?.paused || source.playback?.ended) return sound.hear(car, []);
      hearRace(sound, view, car);
      for (const event of events) if (view.time - event.time < AUDIBLE) hearEvent(sound, view, car, event);
    };
  }

  private obeySettings(): void {
    const { unit, quality } = settings.current;
    if (this.viewer) Object.assign(this.viewer, { unit, quality, calm: wantsReducedMotion() });
    this.stage.classList.toggle('still', wantsReducedMotion());
  }

  private giveUp(title: string, sentence: string): void {
    this.viewer?.destroy();
    setChildren(this.stage);
    setChildren(this.overlay, notice(title, sentence, linkButton('See what is on', '/watch', { kind: 'primary' })));
  }
}
