// One race on the screen: which screen is open, who is followed, and the bars around it.
import type { ReactNode } from 'react';
import { winOdds } from '../../sim/forecast/win-odds.ts';
import { clamp, wrap } from '../../sim/math/scalar.ts';
import type { EngineerCall } from '../../sim/protocol/messages.ts';
import type { Playback } from '../../sim/protocol/playback.ts';
import type { RaceView } from '../../sim/protocol/race-view.ts';
import { snapshotOf } from '../../sim/protocol/snapshot.ts';
import { TICKS_PER_SECOND } from '../../sim/tuning/clock.ts';
import type { Channel, Ending } from '../channel.ts';
import type { Source } from '../feed/source.ts';
import { paintSplash } from '../panels/splash.ts';
import { CAR } from '../screens/car.tsx';
import { ENGINEER } from '../screens/engineer.tsx';
import { EVENTS } from '../screens/events.tsx';
import { RACE } from '../screens/race.tsx';
import { STRATEGY } from '../screens/strategy.tsx';
import { TRACK } from '../screens/track.tsx';
import { type KeyHelp, stepOf } from '../terminal/keys.ts';
import { Pane } from '../terminal/pane.tsx';
import type { Size } from '../terminal/terminal.ts';
import { type Bars, paintBottomBar, paintTopBar } from './bars.ts';
import { Desk, type Scene, type Screen } from './desk.ts';
import { LapTraces } from './lap-traces.ts';
import { paintScrubBar, pressTransport, TRANSPORT_KEYS } from './transport.ts';

const WATCHING = [RACE, TRACK, CAR, STRATEGY, EVENTS];
/** From this many rows, the bars take two more. */
const TALL = 30;
/** How long a refused call stays on show, ms. */
const PROBLEM_MS = 5000;

const CHOOSING: KeyHelp = [
  ['1-6 tab', 'screens'],
  ['↑↓ j k', 'follow a car'],
  ['g G', 'first, last'],
  ['enter', 'gaps to that car'],
];

export class RaceChannel implements Channel {
  private readonly screens: readonly Screen[];
  private screen: Screen;
  private readonly desk = new Desk();
  private code: string | undefined;
  private traces: LapTraces | undefined;
  private odds: { readonly view: RaceView; readonly tick: number; readonly values: number[] } | undefined;
  private problem = { text: '', until: 0 };
  private now = 0;

  constructor(
    private readonly source: Source,
    private readonly name: string,
    isEngineer = false,
  ) {
    this.screens = isEngineer ? [...WATCHING, ENGINEER] : WATCHING;
    this.screen = isEngineer ? ENGINEER : RACE;
  }

  get title(): string {
    return [this.name, this.source.playback?.timeline.setup.circuit.name].filter(Boolean).join(', ');
  }

  get help(): Channel['help'] {
    const own = this.screens.flatMap(({ title, keys }) => (keys ? [[title, keys] as const] : []));
    return [['Getting around', CHOOSING], ['Time', TRANSPORT_KEYS], ...own];
  }

  get notice(): string | null {
    return this.source.notice;
  }

  get ending(): Ending | null {
    return this.source.ending;
  }

  get isTyping(): boolean {
    return this.desk.draft !== null;
  }

  snapshot(): object | null {
    const { playback, status } = this.source;
    return playback && { code: status?.code, ...snapshotOf(playback.timeline.latest()) };
  }

  close(): void {
    this.source.close?.();
  }

  press(press: string): void {
    const { screens, source } = this;
    const scene = source.playback && this.sceneOf(source.playback);
    if (!source.playback || !scene || this.screen.press?.(scene, press)) return;
    const step = stepOf(press);
    const { order } = scene.view;
    const turn = { tab: 1, 'shift-tab': -1 }[press];
    if (step && this.screen !== ENGINEER)
      this.desk.followed = order[clamp(scene.car.rank - 1 + step, 0, order.length - 1)].entrant.id;
    else if (turn) this.screen = screens[wrap(screens.indexOf(this.screen) + turn, screens.length)];
    else if (/^[1-9]$/.test(press)) this.screen = screens[Number(press) - 1] ?? this.screen;
    else if (press === 'enter' || press === 'r') this.desk.relative = !this.desk.relative;
    else pressTransport(source.playback, press);
  }

  render({ columns, rows }: Size, now: number): ReactNode {
    this.now = now;
    const { playback, notice, status } = this.source;
    if (!playback) {
      return <Pane paint={(region) => paintSplash(region, notice ?? 'Connecting')} />;
    }
    const scene = this.sceneOf(playback);
    const isTall = rows >= TALL;
    const hasScrubBar = isTall && !playback.isLive;
    const { screens, screen, problem } = this;
    const bars: Bars = {
      view: scene.view,
      playback,
      screens,
      screen,
      isTall,
      notice: (now < problem.until && problem.text) || notice,
      feed: status ? `${status.code}, ${status.viewers} watching` : this.name,
    };
    return (
      <>
        <Pane size={1} paint={(row) => paintTopBar(row, bars)} />
        <screen.View scene={scene} columns={columns} rows={rows - (hasScrubBar ? 3 : 2)} />
        {hasScrubBar && (
          <Pane size={1} paint={(row) => paintScrubBar(row.part(1, 0, columns - 2), playback, scene.view)} />
        )}
        <Pane size={1} paint={(row) => paintBottomBar(row, bars)} />
      </>
    );
  }

  private sceneOf(playback: Playback): Scene {
    const view = playback.advance(this.now);
    if (this.traces?.timeline !== playback.timeline) {
      this.traces = new LapTraces(playback.timeline);
      this.desk.lap = this.desk.pinned = this.desk.logEnd = null;
    }
    const { desk, traces } = this;
    const { pitWall, status } = this.source;
    if (status && status.code !== this.code) [this.code, desk.followed] = [status.code, null];
    const followed = this.screen === ENGINEER ? pitWall?.driver : (desk.followed ?? pitWall?.driver);
    const car = view.byId.get(followed ?? '') ?? view.cars.find(({ entrant }) => entrant.human) ?? view.order[0];
    const radio = pitWall ? { ...pitWall, send: (call: EngineerCall) => this.send(call) } : null;
    return { view, car, desk, traces, radio, odds: () => this.oddsAt(view) };
  }

  /** Worked out once for each second of the race. */
  private oddsAt(view: RaceView): number[] {
    if (this.odds?.view !== view || Math.abs(view.tick - this.odds.tick) >= TICKS_PER_SECOND || view.classification)
      this.odds = { view, tick: view.tick, values: winOdds(view) };
    return this.odds.values;
  }

  private async send(call: EngineerCall): Promise<void> {
    const text = await this.source.call?.(call);
    this.problem = { text: text ?? '', until: this.now + PROBLEM_MS };
  }
}
