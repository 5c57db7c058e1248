import type { Player } from '../../sim/protocol/messages.ts';
import { savedToken } from '../career/token.ts';
import { settings } from '../ui/settings.ts';

/** Who this browser races as. */
export const currentPlayer = (): Player => ({
  name: settings.current.name || 'Newcomer',
  color: settings.current.color,
  pass: savedToken(),
});
