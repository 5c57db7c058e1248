import { callApi } from '../net/api.ts';
import { button, linkButton } from '../ui/buttons.ts';
import { el, setText, withAttributes } from '../ui/dom.ts';

/** The replay opens in a tab of its own, so that the player keeps their seat. One that is kept is never pruned. */
export function replayButtons(id: string, report: (problem: string) => void): HTMLElement {
  const watch = withAttributes(linkButton('Replay', `/watch?replay=${id}`, { kind: 'quiet' }), { target: '_blank' });
  const keep = button(
    'Keep replay',
    () =>
      callApi(`replays/${id}/keep`, { method: 'POST' }).then(
        () => setText(keep.children[0], 'Replay kept'),
        (problem: Error) => report(problem.message),
      ),
    { kind: 'quiet' },
  );
  return el('div', 'replay-buttons', watch, keep);
}
