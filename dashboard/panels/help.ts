import type { Channel } from '../channel.ts';
import { paintPanel } from '../terminal/pane.tsx';
import type { Region } from '../terminal/region.ts';
import { ACCENT, FAINT, LABEL, RULE, STRONG } from './marks.ts';

const ALWAYS: Channel['help'] = [
  [
    'Dashboard',
    [
      ['o', 'pick a race'],
      ['t', 'light or dark'],
      ['q', 'quit'],
    ],
  ],
  [
    'Marks',
    [
      ['◆ •', 'overall, personal best'],
      ['▴', 'closing on the car ahead'],
      ['→ !', 'will pit; track limits'],
      ['■ □ ╱', 'level, repairable, lost'],
    ],
  ],
];

const COLUMN = 37;

/** A box over the middle of the screen. Sections flow into as many columns as the height needs. */
export function paintHelp(screen: Region, own: Channel['help']): void {
  const sections = [...own, ...ALWAYS];
  const lines = sections.reduce((sum, [, keys]) => sum + keys.length + 2, 0);
  const columns = Math.min(2, Math.max(1, Math.floor((screen.width - 4) / COLUMN)));
  const width = Math.min(screen.width, columns * COLUMN + 6);
  const height = Math.min(screen.height, Math.ceil(lines / columns) + 7);
  const box = screen.part((screen.width - width) >> 1, (screen.height - height) >> 1, width, height);
  const body = paintPanel(box, 'Keys', [['any key closes this', FAINT]]).part(1, height < screen.height ? 1 : 0);
  for (const edge of [0, width - 1]) box.part(edge, 1, 1).fill(RULE, '│');
  box.text(0, height - 1, `└${'─'.repeat(Math.max(0, width - 2))}┘`, RULE);
  let [x, y] = [0, 0];
  for (const [heading, keys] of sections) {
    if (y + keys.length >= body.height - 1) [x, y] = [x + COLUMN, 0];
    body.text(x, y++, heading, STRONG);
    for (const [key, does] of keys)
      body.spans(x, y++, [
        [` ${key.padEnd(9)}`, ACCENT],
        [does, LABEL],
      ]);
    y++;
  }
}
