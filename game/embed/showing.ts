// One race in an embed, from its options to its end. A restart makes another.
import { InputError } from '../../sim/input-error.ts';
import { setupOf } from '../../sim/library/race-options.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { HOUSE } from '../../sim/protocol/room.ts';
import type { Spectator } from '../../sim/protocol/spectator.ts';
import { liveSource } from '../broadcast/source.ts';
import { Viewer } from '../broadcast/viewer.ts';
import { watchRoom } from '../net/watch.ts';
import { loadFonts } from '../ui/fonts.ts';
import { Announcer, readOnlySnapshot } from './announcer.ts';
import { type Art, loadArt } from './assets.ts';
import { LocalSource } from './local-source.ts';
import { addressOf, codeIn, type Settings, settingsOf } from './options.ts';
import { tuneIn } from './tune-in.ts';
import type { AnyOptions } from './types.ts';

const LAPS = 10;

const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

function raceFor(options: AnyOptions): LocalSource {
  const { drivers, seed = freshSeed(), totalLaps = LAPS } = options;
  if (drivers === undefined) throw new InputError('options.drivers is missing: it must list at least one driver');
  return new LocalSource(setupOf({ ...options, seed, totalLaps }));
}

export class Showing {
  readonly settings: Settings;
  readonly announcer: Announcer;
  readonly viewer: Viewer;
  /** Undefined when it watches a server. */
  readonly race: LocalSource | undefined;
  art: Art = { pictures: {}, scene: {} };
  private readonly watched: { readonly spectator: Spectator; readonly link: URL } | undefined;

  /** Throws an `InputError` at a bad roster. */
  constructor(readonly options: AnyOptions) {
    const announcer = new Announcer(options);
    const link = options.watch === undefined ? undefined : addressOf(options.watch);
    this.settings = settingsOf(options);
    this.announcer = announcer;
    this.watched = link && { link, spectator: watchRoom(codeIn(link) || HOUSE, link.origin) };
    const source = this.watched ? liveSource(this.watched.spectator) : raceFor(options);
    this.race = source instanceof LocalSource ? source : undefined;
    this.viewer = new Viewer(
      source,
      {
        onFrame: (view, _car, events) => announcer.follow(view, events),
        onSelect: (car, view) =>
          announcer.tell('onDriverSelect', announcer.driverOf(car.entrant), readOnlySnapshot(view)),
        onFault: (error) => announcer.report(error, { phase: 'drawing' }),
      },
      options.initialCameraMode,
    );
    this.viewer.advance();
  }

  get ended(): boolean {
    return this.announcer.silenced;
  }

  get view(): RaceView {
    if (!this.viewer.view) throw new Error('There is no race yet: wait for start() or restart() to resolve.');
    return this.viewer.view;
  }

  /** Fetches all that it needs. Rejects if a server will not be watched. */
  async load(): Promise<void> {
    const { announcer, watched } = this;
    announcer.tell('onLoadingChange', { loading: true, phase: 'assets' });
    const onFailure = (error: Error, asset: string): void => announcer.report(error, { phase: 'assets', asset });
    [this.art] = await Promise.all([loadArt(this.settings.assets, onFailure), loadFonts()]);
    if (!watched) return;
    announcer.tell('onLoadingChange', { loading: true, phase: 'connecting' });
    const { spectator, link } = watched;
    await tuneIn(spectator, link);
    this.viewer.advance();
    spectator.onChange(() => spectator.refusal && announcer.report(spectator.refusal.message, { phase: 'watching' }));
  }

  /** With no argument, it does the opposite of the last call. */
  callSafetyCar(deployed = !this.race?.safetyCarCalled): void {
    if (!this.race) throw new InputError('The safety car cannot be called in a race that is only watched.');
    this.race.callSafetyCar(deployed);
    this.viewer.advance();
    this.viewer.refresh();
  }

  selectDriver(id: string): void {
    const car = this.view.byId.get(String(id));
    if (!car) throw new InputError(`No driver in this race has the id "${id}"`);
    this.viewer.select(car);
  }

  end(): void {
    this.announcer.silenced = true;
    this.viewer.destroy();
  }
}
