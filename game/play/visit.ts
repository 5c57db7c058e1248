// A stay in one room, from taking a seat to leaving it: which screen shows, as the room and the link change.

import type { SeatRequest, Settings } from '../../sim/protocol/messages.ts';
import type { RoomState } from '../../sim/protocol/room.ts';
import { isRacing } from '../../sim/race/racer.ts';
import { savedToken, startCareer } from '../career/token.ts';
import type { Command } from '../input/actions.ts';
import type { DriverConnection } from '../net/driver-connection.ts';
import { takeSeat } from '../net/seat.ts';
import { openControls } from '../screens/controls-screen.ts';
import { linkNotice } from '../screens/link-notice.ts';
import { lobbyScreen } from '../screens/lobby-screen.ts';
import { pauseScreen } from '../screens/pause-screen.ts';
import { resultsScreen } from '../screens/results-screen.ts';
import { type RoomScreen, racesAlone, type Send } from '../screens/room-parts.ts';
import { openSetup } from '../screens/setup-screen.ts';
import { toast } from '../ui/dialog.ts';
import type { Menu } from '../ui/menus.ts';
import type { Cockpit } from './cockpit.ts';
import { Drive } from './drive.ts';
import { currentPlayer, takeFreeColor } from './player.ts';
import type { Windscreen } from './windscreen.ts';

export class Visit {
  /** The session on the screen. There is none in the lobby. */
  drive: Drive | undefined;
  readonly seat: DriverConnection;
  /** What the screen is showing, so that it is built once. */
  private showing = '';
  private screen: (Menu & Partial<RoomScreen>) | undefined;
  private pauseMenu: RoomScreen | undefined;
  private paused = false;
  private introduced = false;
  private enrolling = false;
  private announced = JSON.stringify(currentPlayer());
  private readonly stopWatching: () => void;

  /** `onLeave` is told the room that was left, if it was ever entered. */
  constructor(
    private readonly cockpit: Cockpit,
    private readonly windscreen: Windscreen,
    request: SeatRequest,
    private readonly onLeave: (room: RoomState | null) => void,
  ) {
    this.seat = takeSeat(request);
    this.seat.onEvent((event) => this.drive?.hear(event));
    this.stopWatching = this.seat.onChange(() => this.refresh());
    this.refresh();
  }

  /** Returns whether it drew the world. */
  frame(now: number, seconds: number): boolean {
    this.drive?.frame(now, seconds);
    // The classification may reach the view a frame after the room says that the race is over.
    if (this.seat.room?.stage === 'results' && !this.screen) this.refresh();
    return this.drive !== undefined;
  }

  obey(command: Command): void {
    if (command === 'pause') this.pause();
    else if (command === 'help') {
      this.pause();
      openControls(this.cockpit.menus);
    } else this.drive?.obey(command);
  }

  /** A race with one person in it waits for them. */
  lookAway(): void {
    if (this.canPause) this.pause();
  }

  /** Tells the room of a new name or colour. */
  announce(): void {
    const player = currentPlayer(this.seat.room);
    if (JSON.stringify(player) === this.announced || !this.seat.room || this.seat.room.fixture) return;
    this.announced = JSON.stringify(player);
    this.send({ type: 'player', player });
  }

  readonly leave = (): void => {
    this.stopWatching();
    this.seat.leave();
    this.drive?.element.remove();
    this.cockpit.menus.closeAll();
    this.onLeave(this.seat.room);
  };

  private readonly report = (problem: string): void => toast(this.cockpit.overlay, problem);

  private readonly send: Send = async (command) => {
    const problem = await this.seat.send(command);
    if (problem && this.seat.link === 'online') this.report(problem);
  };

  private refresh(): void {
    const { room, link, timeline } = this.seat;
    if (room && !this.introduced) this.introduce(room);
    const session = room && room.stage !== 'lobby' ? timeline : null;
    if (session !== (this.drive?.timeline ?? null)) {
      this.drive?.element.remove();
      this.drive = session ? new Drive(this.cockpit, this.windscreen, this.seat, session, this.send) : undefined;
      if (this.drive) this.cockpit.overlay.prepend(this.drive.element);
      this.showing = '';
    }
    const wanted = link === 'online' && room ? room.stage : link;
    if (wanted !== this.showing || (wanted === 'results' && !this.screen)) this.show(wanted, room);
    if (!room || link !== 'online') return;
    if (room.settings.cars === 'own' && !savedToken() && !this.enrolling) void this.enrol();
    this.screen?.update?.(room);
    this.pauseMenu?.update(room);
    const paused = room.hold === 'paused';
    if (paused && !this.paused) this.openPause();
    if (this.paused && !paused && this.pauseMenu) this.cockpit.menus.close(this.pauseMenu);
    this.paused = paused;
  }

  /** Racing own cars takes a garage, so a player who has none is given one. */
  private async enrol(): Promise<void> {
    this.enrolling = true;
    try {
      await startCareer();
      this.announce();
    } catch (problem) {
      this.report((problem as Error).message);
    }
  }

  private introduce(room: RoomState): void {
    this.introduced = true;
    takeFreeColor(room);
    this.announce();
  }

  private show(wanted: string, room: RoomState | null): void {
    const { menus } = this.cockpit;
    this.showing = wanted;
    this.paused = false;
    menus.closeAll();
    this.screen = room && this.seat.link === 'online' ? this.screenOf(room) : linkNotice(this.seat, this.leave);
    if (!this.screen) return;
    if (room) this.screen.update?.(room);
    menus.open(this.screen);
  }

  private screenOf(room: RoomState): RoomScreen | undefined {
    const { seat, send, leave, drive } = this;
    const actions = { send, leave, report: this.report, setUp: () => this.setUp() };
    if (room.stage === 'lobby') {
      if (location.pathname === '/') history.replaceState(null, '', new URL(room.inviteUrl).pathname);

      return lobbyScreen(room, { ...actions, circuit: () => seat.circuit });
    }
    const results = room.stage === 'results' && drive?.view.classification;
    return results ? resultsScreen(room, drive.view, results, seat.index, actions) : undefined;
  }

  /** In the lobby it changes the set-up. After a race alone, it also starts the next. */
  private setUp(): void {
    const { seat } = this;
    if (!seat.room) return;
    const online = seat.room.stage === 'lobby';
    const confirm = async (settings: Settings): Promise<string | null> =>
      (await seat.send({ type: 'settings', settings })) ?? (online ? null : seat.send({ type: 'start', car: 'keep' }));
    openSetup(this.cockpit.menus, { settings: seat.room.settings, verb: online ? 'Save' : 'Race', online, confirm });
  }

  private get canPause(): boolean {
    const own = this.drive?.own;
    return this.seat.room !== null && racesAlone(this.seat.room) && own !== undefined && isRacing(own);
  }

  private pause(): void {
    if (this.cockpit.menus.isOpen || !this.drive) return;
    if (this.canPause) void this.seat.send({ type: 'pause', paused: true });
    this.openPause();
  }

  private openPause(): void {
    const { menus } = this.cockpit;
    const { seat, drive, send, leave } = this;
    if (this.pauseMenu || !drive || seat.room?.stage !== 'racing') return;
    const resume = (): void => {
      void seat.send({ type: 'pause', paused: false });
      menus.closeAll();
    };
    const screen = pauseScreen(menus, seat.room, drive.view, seat.index, { send, resume, leave });
    this.pauseMenu = { ...screen, onClose: () => (this.pauseMenu = undefined) };
    screen.update(seat.room);
    menus.open(this.pauseMenu);
  }
}
