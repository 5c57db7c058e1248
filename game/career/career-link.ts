// A page's line to one career: the server pushes its state, and the owner's requests go over HTTP.
import type { CareerCommand, CareerView } from '../../sim/protocol/career-messages.ts';
import { Linked } from '../../sim/protocol/link.ts';
import { callApi } from '../net/api.ts';
import { openSocket } from '../net/open-socket.ts';

export class CareerLink extends Linked {
  view: CareerView | undefined;
  private readonly headers: HeadersInit;

  /** With an invitation it follows that garage's career, as a guest. */
  constructor(token: string, invite?: string) {
    super(openSocket(`${location.origin}/career`, () => (invite ? { guest: invite } : { owner: token })));
    this.headers = { Authorization: `Bearer ${token}` };
    this.socket.on('career', (view: CareerView) => {
      this.view = view;
      this.changed();
    });
  }

  get<T>(path: string): Promise<T> {
    return callApi(`career/${path}`, { headers: this.headers });
  }

  post(command: CareerCommand): Promise<{ readonly link?: string }> {
    return callApi('career/commands', { method: 'POST', headers: this.headers, body: JSON.stringify(command) });
  }
}
