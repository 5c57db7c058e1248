// The set-up's circuit and roster, either of which may come from a file.
import type { Settings } from '../../sim/protocol/messages.ts';
import type { CircuitOffer } from '../../sim/protocol/room.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import { fetchCircuit, uploadCircuit, uploadRoster } from '../net/api.ts';
import { button } from '../ui/buttons.ts';
import { el, setShown, setText, withAttributes } from '../ui/dom.ts';
import { type Choice, stepper, textField } from '../ui/fields.ts';
import { createCircuitPreview } from './circuit-preview.ts';

const SEED = /^\d{1,9}$/;
const LONGEST_SEED = 9;

function fileButton(text: string, accept: string, take: (file: File) => void): HTMLElement {
  const input = withAttributes(el('input'), { type: 'file', accept, hidden: '', 'aria-label': text });
  input.addEventListener('change', () => {
    if (input.files?.length) take(input.files[0]);
    input.value = '';
  });
  return el(
    'div',
    '',
    button(text, () => input.click()),
    input,
  );
}

export class SetupFiles {
  readonly element: HTMLElement;
  readonly rosterField: HTMLElement;
  /** Settles once every circuit and roster that has been asked for has come or failed. */
  settled: Promise<unknown> = Promise.resolve();
  private readonly preview = createCircuitPreview();
  private readonly problem = withAttributes(el('p', 'problem'), { role: 'alert', hidden: '' });
  private readonly circuits: Choice<string>[] = NAMED_CIRCUITS.map(({ id, name }) => ({ value: id, text: name }));
  private readonly rosters: Choice<string>[] = [{ value: '', text: 'Built-in drivers' }];
  private readonly circuit = stepper('Circuit', this.circuits, '', (id) => this.choose(id));
  private readonly seed = textField('Seed', '', LONGEST_SEED, (text) => text && this.chooseSeed(text));
  private readonly roster;
  private requests = 0;

  constructor(private readonly chosen: Pick<Settings, 'circuit' | 'roster'>) {
    if (chosen.roster) this.rosters.push({ value: chosen.roster, text: 'Your roster' });
    this.roster = stepper('Roster', this.rosters, chosen.roster, (id) => {
      chosen.roster = id;
    });
    this.rosterField = this.roster.element;
    this.seed.input.placeholder = 'Any number makes a circuit';
    this.seed.input.inputMode = 'numeric';
    this.element = el(
      'div',
      'stack',
      this.preview.element,
      this.problem,
      this.circuit.element,
      this.seed.element,
      el(
        'div',
        'file-buttons',
        button('Random', () => this.choose(String(Math.floor(Math.random() * 1e5)))),
        fileButton('Circuit file', '.csv,.tsv,.txt,.json,.geojson', (file) => this.take(file, 'circuit')),
        fileButton('Roster file', '.csv,.tsv,.txt,.json', (file) => this.take(file, 'roster')),
      ),
    );
    this.choose(chosen.circuit);
  }

  /** A file that is not what it was taken for, but is the other, is used as that. */
  take(file: File, kind: 'circuit' | 'roster'): void {
    const asCircuit = async (): Promise<void> => {
      this.adopt(await uploadCircuit(file));
      this.requests++;
    };
    const asRoster = async (): Promise<void> => {
      const { id, name, drivers } = await uploadRoster(file);
      if (!this.rosters.some(({ value }) => value === id))
        this.rosters.push({ value: id, text: `${name} (${drivers})` });
      this.roster.set(id);
      this.chosen.roster = id;
    };
    const [first, second] = kind === 'circuit' ? [asCircuit, asRoster] : [asRoster, asCircuit];
    this.attempt(first().catch((problem) => second().catch(() => Promise.reject(problem))));
  }

  report(problem: string | null): void {
    setText(this.problem, problem ?? '');
    setShown(this.problem, problem !== null);
    if (problem) this.problem.scrollIntoView({ block: 'nearest' });
  }

  private chooseSeed(text: string): void {
    if (SEED.test(text)) this.choose(text);
    else this.report(`A seed is a whole number of up to ${LONGEST_SEED} digits, which "${text}" is not.`);
  }

  private choose(id: string): void {
    const request = ++this.requests;
    this.attempt(fetchCircuit(id).then((offer) => request === this.requests && this.adopt(offer)));
  }

  private adopt({ id, circuit }: CircuitOffer): void {
    if (!this.circuits.some(({ value }) => value === id)) this.circuits.push({ value: id, text: circuit.name });
    this.chosen.circuit = id;
    this.circuit.set(id);
    this.seed.set(SEED.test(id) ? id : '');
    this.preview.show(circuit);
  }

  private attempt(work: Promise<unknown>): void {
    this.report(null);
    this.settled = Promise.all([this.settled, work.catch((problem: Error) => this.report(problem.message))]);
  }
}
