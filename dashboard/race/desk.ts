// What the viewer has chosen, and all that a screen is given to draw from.
import type { ReactNode } from 'react';
import type { EngineerCall } from '../../sim/protocol/messages.ts';
import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import type { PitWallState } from '../../sim/protocol/room.ts';
import type { Compound } from '../../sim/tuning/tread.ts';
import type { Kind } from '../panels/event-log.ts';
import type { KeyHelp } from '../terminal/keys.ts';
import type { Size } from '../terminal/terminal.ts';
import type { LapTraces } from './lap-traces.ts';

export class Desk {
  /** An entrant's id. Until one is chosen it is a person's car, or else the leader. */
  followed: string | null = null;
  /** Whether gaps are shown to the followed car. */
  relative = false;
  /** The lap that the traces show. Null keeps up with the car. */
  lap: number | null = null;
  /** What the traces are compared with. Without it, the car ahead; without a lap, the same lap. */
  pinned: { readonly id: string; readonly lap: number | null } | null = null;

  kind: Kind | null = null;
  /** Whether the log holds the followed car's events alone. */
  onlyFollowed = false;
  /** The log shows the events before this one. Null keeps up with the race. */
  logEnd: number | null = null;

  /** For an engineer's next box call. Null takes the forecast's advice. */
  compound: Compound | null = null;
  repairSeconds = 0;
  /** A message being typed. */
  draft: string | null = null;
}

export interface Radio extends PitWallState {
  send(call: EngineerCall): void;
}

export interface Scene {
  readonly view: RaceView;
  /** The followed car. */
  readonly car: CarView;
  readonly desk: Desk;
  readonly traces: LapTraces;
  /** Each car's chance of winning, by entrant index. */
  odds(): readonly number[];
  /** Only a race engineer has one. */
  readonly radio: Radio | null;
}

export interface ScreenProps extends Size {
  readonly scene: Scene;
}

export interface Screen {
  readonly title: string;
  /** Its own keys, for the help page. */
  readonly keys?: KeyHelp;
  /** For the bottom row. With none, a small terminal shows the latest event there. */
  readonly hints?: KeyHelp;
  View(props: ScreenProps): ReactNode;
  /** Sees each press first, and says whether it took it. */
  press?(scene: Scene, press: string): boolean;
}
