import type { Region } from '../terminal/region.ts';
import { paintHints } from './hints.ts';
import { paintGauge } from './marks.ts';

const WORDMARK = [
  '▄▀▀▄ ▀▀█▀▀ ▀▀█▀▀ █▀▀▄ █ ▀▀█▀▀ █ ▄▀▀▄ █▄  █',
  '█▄▄█   █     █   █▄▄▀ █   █   █ █  █ █ ▀▄█',
  '█  █   █     █   █  █ █   █   █ ▀▄▄▀ █   █',
];

/** The whole screen while there is nothing to show. */
export function paintSplash(region: Region, message: string): void {
  const top = Math.max(0, (region.height >> 1) - 5);
  const { length } = WORDMARK[0];
  WORDMARK.forEach((line, y) => region.centre(top + y, [line]));
  paintGauge(region.part(Math.max(0, (region.width - length) >> 1), top + 3, length, 1), 0.6, 0.82);
  region.centre(top + 5, [message]);
  paintHints(region.row(region.height - 1), [
    ['o', 'races'],
    ['?', 'help'],
    ['q', 'quit'],
  ]);
}
