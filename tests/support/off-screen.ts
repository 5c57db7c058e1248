// The dashboard's real layout and painting, read back from its cells instead of from a terminal.
import { render } from 'ink';
import { createElement } from 'react';
import { INK_OPTIONS } from '../../dashboard/on-screen.tsx';
import { RaceChannel } from '../../dashboard/race/race-channel.tsx';
import { Display } from '../../dashboard/terminal/pane.tsx';
import { Terminal } from '../../dashboard/terminal/terminal.ts';

let ink;

export const linesOf = ({ glyph, width, height }) =>
  Array.from({ length: height }, (_, y) => glyph.slice(y * width, (y + 1) * width).join(''));

/** `source` is a race's source, or just its playback. `written` is what the latest frame sent to the terminal. */
export function offScreen(source, { columns = 80, rows = 24, depth = 24, isEngineer = false } = {}) {
  const output = { columns, rows, getColorDepth: () => depth, write: (text) => (screen.written += text) };
  const terminal = new Terminal(output, 'dark');
  const channel = new RaceChannel({ notice: null, ending: null, ...source }, 'test', isEngineer);
  const screen = {
    written: '',
    draw(now = 0) {
      screen.written = '';
      ink ??= render(null, INK_OPTIONS);
      ink.rerender(createElement(Display, { terminal }, channel.render(terminal.size, now)));
    },
    /** After these presses. */
    text(...presses) {
      for (const press of presses) channel.press(press);
      screen.draw();
      return linesOf(terminal.shown).join('\n');
    },
  };
  terminal.open();
  return screen;
}
