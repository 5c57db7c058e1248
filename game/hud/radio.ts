// One line at the top: the engineer's call while it stands, and otherwise the pit wall's latest.
import { describeCall, type Radio as RadioCall } from '../../sim/protocol/room.ts';
import { keyCap, label } from '../ui/buttons.ts';
import { el, setShown, setText, withAttributes } from '../ui/dom.ts';
import './radio.css';

/** How long a line stays up, ms. */
const LINGER = 4500;

export class Radio {
  private readonly from = label();
  private readonly line = el('p');
  private readonly key = keyCap('');
  private readonly accept = el('button', 'accept', this.key, 'Accept');
  readonly element = withAttributes(el('div', 'panel radio', this.from, this.line, this.accept), { role: 'status' });
  private said = { from: '', text: '', until: 0 };
  private heard: RadioCall | null = null;

  constructor(
    onAccept: () => void,
    private readonly chime: () => void,
  ) {
    this.accept.addEventListener('click', onAccept);
  }

  say(text: string, from = 'Pit wall'): void {
    this.said = { from, text, until: performance.now() + LINGER };
    this.chime();
  }

  update(call: RadioCall | null, acceptKey: string): void {
    const pending = call?.state === 'pending';
    if (pending && call.id !== this.heard?.id) this.chime();
    if (call?.state === 'accepted' && this.heard?.state === 'pending')
      this.say(`Copy: ${describeCall(call.call)}`, 'You');
    this.heard = call;
    setShown(this.element, pending || performance.now() < this.said.until);
    setShown(this.accept, pending);
    this.element.classList.toggle('calling', pending);
    setText(this.from, pending ? 'Engineer' : this.said.from);
    setText(this.line, pending ? describeCall(call.call) : this.said.text);
    setText(this.key, acceptKey);
  }
}
