// The dashboard as a whole: one channel, with the picker or the help over it.
import type { ReactNode } from 'react';
import { InputError } from '../sim/input-error.ts';
import type { Channel } from './channel.ts';
import { paintHelp } from './panels/help.ts';
import { type Entry, Picker } from './picker.ts';
import { Overlay, Pane } from './terminal/pane.tsx';
import type { Terminal } from './terminal/terminal.ts';

export class PitWall {
  hasQuit = false;
  private entry: Entry;
  private channel: Channel;
  private readonly known: Entry[] = [];
  private picker: Picker | null = null;
  private isHelping = false;
  /** What was open before the latest pick, to go back to if that is refused. */
  private previous: Entry | null = null;

  constructor(
    private readonly terminal: Terminal,
    private origin: string,
    first: Entry,
  ) {
    this.entry = first;
    this.channel = first.open();
  }

  /** Throws an `InputError` if what the command asked for is refused. */
  render(now: number): ReactNode {
    const { ending } = this.channel;
    if (ending?.kind === 'refused') this.retreat(ending.message);
    const { picker, channel, terminal } = this;
    picker?.refresh(now);
    return (
      <>
        {picker ? <Pane paint={(region) => picker.paint(region)} /> : channel.render(terminal.size, now)}
        {this.isHelping && <Overlay paint={(region) => paintHelp(region, channel.help)} />}
      </>
    );
  }

  press(press: string): void {
    const isTyping = this.picker ? this.picker.draft !== null : this.channel.isTyping;
    const key = isTyping && press !== 'ctrl-c' ? '' : press;
    if (key === 'ctrl-c' || (key === 'q' && !this.isHelping)) this.hasQuit = true;
    else if (this.isHelping || key === '?') this.isHelping = !this.isHelping;
    else if (key === 't') this.terminal.switchTheme();
    else if (key === 'ctrl-l') this.terminal.reset();
    else if (key === 'o' || (key === 'escape' && this.picker)) this.picker = this.picker ? null : this.openPicker();
    else if (this.picker) this.pick(this.picker, press);
    else this.channel.press(press);
  }

  /** A pasted link opens from any screen. Returns whether it was one. */
  paste(text: string): boolean {
    if (this.channel.isTyping || !/^https?:\/\/\S+\s*$/.test(text)) return false;
    const picker = (this.picker ??= this.openPicker());
    picker.draft = text;
    this.pick(picker, 'enter');
    return true;
  }

  private openPicker(): Picker {
    this.entry.title = this.channel.title;
    if (!this.known.some(({ key }) => key === this.entry.key)) this.known.push(this.entry);
    this.origin = URL.parse(this.entry.key)?.origin ?? this.origin;
    return new Picker(this.origin, this.known);
  }

  private pick(picker: Picker, press: string): void {
    const entry = picker.press(press);
    try {
      if (entry) this.open(entry, this.entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      picker.problem = error.message;
    }
  }

  private open(entry: Entry, previous: Entry | null): void {
    const channel = entry.open();
    this.channel.close();
    [this.entry, this.channel, this.previous, this.picker] = [entry, channel, previous, null];
  }

  private retreat(problem: string): void {
    if (!this.previous) throw new InputError(problem);
    this.open(this.previous, null);
    this.picker = new Picker(this.origin, this.known);
    this.picker.problem = problem;
  }
}
