import type { ReactNode } from 'react';
import type { KeyHelp } from './terminal/keys.ts';
import type { Size } from './terminal/terminal.ts';

/** Anything that the dashboard can be tuned to, such as a live race or a replay. `tune-in.ts` opens them. */
export interface Channel {
  /** Its line in the picker. */
  readonly title: string;
  /** Its keys for the help page, under headings. */
  readonly help: readonly (readonly [heading: string, keys: KeyHelp])[];
  /** What the viewer should know about the feed, such as why there is none. */
  readonly notice: string | null;
  /** Why it has stopped for good, as one line for the user. */
  readonly ending: Ending | null;
  /** Whether a line of text is being typed, so that every key is its own. */
  readonly isTyping: boolean;
  /** The whole screen at `now`, in ms on a steady clock. */
  render(size: Size, now: number): ReactNode;
  /** A character, or a name from `terminal/keys.ts`. */
  press(press: string): void;
  /** One line of `--json`, or null while there is nothing to say. */
  snapshot(): object | null;
  close(): void;
}

export interface Ending {
  readonly message: string;
  /** `refused` was never let in, `lost` was cut off later, and `over` came to its proper end. */
  readonly kind: 'refused' | 'lost' | 'over';
}
