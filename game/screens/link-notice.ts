import type { Linked } from '../../sim/protocol/link.ts';
import { button } from '../ui/buttons.ts';
import { notice } from '../ui/dialog.ts';
import type { Menu } from '../ui/menus.ts';
import './link-notice.css';

/** Says why there is no room to show. */
export function linkNotice({ link, refusal }: Linked, leave: () => void): Menu {
  const back = button('Back to the title', leave, { kind: link === 'closed' ? 'primary' : undefined });
  if (link === 'closed') {
    const reload = refusal?.reason === 'version' && button('Reload', () => location.reload(), { kind: 'primary' });
    return {
      element: notice('No seat', refusal?.message ?? 'The server closed the connection.', reload, back),
      back: leave,
    };
  }
  if (link === 'reconnecting') {
    const element = notice(
      'Connection lost',
      'The server cannot be reached. You will be back in your seat as soon as it can.',
      back,
    );
    // A driver's hands are still on the keys, so nothing that gives the seat up may start with the focus.
    element.querySelector('p')?.setAttribute('tabindex', '0');
    return { element, back: null };
  }
  const element = notice('Connecting', 'The server is not answering yet. Is it still running?', back);
  element.classList.add('patient');
  return { element, back: leave };
}
