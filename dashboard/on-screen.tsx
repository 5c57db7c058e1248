// Runs the pit wall in a terminal until it quits, and puts the terminal back however that happens.
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import { type Key, render, useInput, useStdin } from 'ink';
import type { ReactNode } from 'react';
import type { PitWall } from './pit-wall.tsx';
import { pressesOf } from './terminal/keys.ts';
import { Display } from './terminal/pane.tsx';
import type { Terminal } from './terminal/terminal.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function Keyboard({ onInput }: { onInput: (input: string, key: Key) => void }): ReactNode {
  useInput(onInput, { isActive: useStdin().isRawModeSupported === true });
  return null;
}

/** Ink draws no text of its own here, so what it writes is dropped. */
const nowhere = (): NodeJS.WriteStream =>
  Object.assign(new Writable({ write: (_chunk, _encoding, done) => done() }), { columns: 80 }) as NodeJS.WriteStream;

export const INK_OPTIONS = { stdout: nowhere(), debug: true, patchConsole: false, exitOnCtrlC: false };

/** Leaves the terminal as the shell expects it until the job is resumed. */
function suspend(terminal: Terminal): void {
  terminal.close();
  process.stdin.setRawMode(false);
  process.kill(0, 'SIGTSTP');
  process.stdin.setRawMode(true);
  terminal.open();
}

export async function showOnScreen(wall: PitWall, terminal: Terminal, framesPerSecond: number): Promise<void> {
  process.on('exit', () => terminal.close());
  for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  terminal.open();

  const ink = render(null, INK_OPTIONS);
  let failure: unknown;

  function draw(before?: () => void): void {
    try {
      before?.();
      if (wall.hasQuit) return ink.unmount();
      ink.rerender(
        <Display terminal={terminal}>
          <Keyboard onInput={onInput} />
          {wall.render(performance.now())}
        </Display>,
      );
    } catch (error) {
      failure ??= error;
      ink.unmount();
    }
  }

  function onInput(input: string, key: Key): void {
    draw(() => {
      if (key.ctrl && input === 'z') suspend(terminal);
      else if (!wall.paste(input)) for (const press of pressesOf(input, key)) wall.press(press);
    });
  }

  const clock = setInterval(draw, 1000 / framesPerSecond);
  process.stdout.on('resize', () => draw(() => terminal.reset()));
  const exited = ink.waitUntilExit();
  draw();
  await exited.finally(() => {
    clearInterval(clock);
    terminal.close();
  });
  if (failure) throw failure;
}
