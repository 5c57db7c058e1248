// The page at / and /race/INVITE: the title, the ways into a room, and the frame loop.
import * as z from 'zod/mini';
import { type SeatRequest, type Settings, settingsSchema } from '../../sim/protocol/messages.ts';
import { DEFAULT_SETTINGS, type RoomState } from '../../sim/protocol/room.ts';
import { savedSeat } from '../net/seat.ts';
import { openControls } from '../screens/controls-screen.ts';
import { openSetup } from '../screens/setup-screen.ts';
import { titleScreen } from '../screens/title-screen.ts';
import { hearRace } from '../sound/race-sound.ts';
import { settings, wantsReducedMotion } from '../ui/settings.ts';
import { stored } from '../ui/stored.ts';
import type { Cockpit } from './cockpit.ts';
import { currentPlayer } from './player.ts';
import { Showcase } from './showcase.ts';
import { Visit } from './visit.ts';
import type { Windscreen } from './windscreen.ts';

/** A longer frame is a stall, and the page's own animations do not try to catch it up, s. */
const LONGEST_FRAME = 0.1;

const lastSetup = stored('setup.1', z.catch(settingsSchema, DEFAULT_SETTINGS));

export class Game {
  private readonly showcase = new Showcase();
  private visit: Visit | undefined;
  private lastFrame = 0;

  constructor(
    private readonly cockpit: Cockpit,
    private readonly windscreen: Windscreen,
  ) {}

  start(): void {
    const { input, menus } = this.cockpit;
    input.onCommand = (command) => {
      if (this.visit) this.visit.obey(command);
      else if (command === 'help') openControls(menus);
    };
    addEventListener('blur', () => this.visit?.lookAway());
    document.addEventListener('visibilitychange', () => document.hidden && this.visit?.lookAway());
    settings.watch(() => this.visit?.announce());
    this.arrive();
    requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    requestAnimationFrame(this.frame);
    const seconds = Math.min(LONGEST_FRAME, (now - this.lastFrame) / 1000);
    this.lastFrame = now;
    if (this.visit?.frame(now, seconds)) return;
    const elapsed = wantsReducedMotion() ? 0 : seconds;
    const { view, car } = this.showcase.advance(elapsed);
    const { sound } = this.cockpit.speakers;
    this.windscreen.draw(view, car, elapsed, 'backdrop');
    if (elapsed === 0) sound?.hush();
    else if (sound) hearRace(sound, view, car, 'afar');
  };

  /** Takes the seat that this tab had before a reload, or the one that its address offers: by invitation, or
   * reserved by the garage as `#seat=TOKEN`, which a browser never sends to a server's logs. */
  private arrive(): void {
    const invite = /^\/race\/([^/]+)/.exec(location.pathname)?.[1];
    const saved = savedSeat();
    const reserved = new URLSearchParams(location.hash.slice(1)).get('seat');
    if (reserved) {
      history.replaceState(null, '', '/');
      return void this.enter({ resume: reserved });
    }
    const afresh = (): void =>
      invite ? void this.enter({ join: { player: currentPlayer(), invite } }) : this.showTitle();
    if (!saved || (invite && saved.invite.toLowerCase() !== invite.toLowerCase())) return afresh();
    const { seat } = this.enter({ resume: saved.token });
    seat.onChange(() => !seat.room && seat.refusal?.reason === 'unknown' && afresh());
  }

  private enter(request: SeatRequest): Visit {
    this.visit = new Visit(this.cockpit, this.windscreen, request, (room) => this.depart(room));
    return this.visit;
  }

  private depart(room: RoomState | null): void {
    if (room?.fixture) return location.replace(room.fixture === 'trial' ? '/garage#trials' : '/garage#season');
    history.replaceState(null, '', '/');
    this.showTitle();
  }

  private showTitle(): void {
    const { menus } = this.cockpit;
    const create = (settings?: Settings, lobby?: boolean): void =>
      void this.enter({ create: { player: currentPlayer(), settings, lobby } });
    const confirm = async (chosen: Settings): Promise<null> => {
      // Uploads do not outlive the server, so only a named circuit or a seed is remembered.
      lastSetup.change({ ...chosen, roster: '', circuit: /^(\d+|[a-z]+)$/.test(chosen.circuit) ? chosen.circuit : '' });
      create(chosen);
      return null;
    };
    const actions = {
      quickRace: () => create(),
      setUp: () => openSetup(menus, { settings: lastSetup.current, verb: 'Race', online: false, confirm }),
      host: () => create(undefined, true),
    };
    this.visit = undefined;
    menus.closeAll();
    menus.open({ element: titleScreen(menus, actions, this.showcase.caption), back: null });
  }
}
