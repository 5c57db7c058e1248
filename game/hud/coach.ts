import type { CarView, RaceView } from '../../sim/protocol/race-view.ts';
import { controlName, type Device } from '../input/key-names.ts';
import { keyCap } from '../ui/buttons.ts';
import { el, setChildren, setShown } from '../ui/dom.ts';
import { settings } from '../ui/settings.ts';
import { LESSONS, type Lesson, wordsOf } from './lessons.ts';
import './coach.css';

/** Seconds of racing for which a tip shows, and between two tips. */
const READING = 5;
const REST = 1.5;
/** A tip that is not followed is dropped for the rest of a race after this many showings. */
const SHOWINGS = 2;

const ON_THE_GRID: Lesson['text'] = {
  keys: '{throttle} throttle {brake} brake {left} {right} steer {boost} boost {handbrake} slide',
  pad: '{throttle} throttle {brake} brake {boost} boost {handbrake} slide, and the stick steers',
  mouse: 'Hold the left button to drive to the pointer, and the right to brake. The keys work too.',
  touch: 'A thumb on the screen is the throttle. Drag it to steer.',
};

/** Shows one tip at a time. */
export class Coach {
  readonly element = el('div', 'coach');
  private lesson: Lesson | undefined;
  private readonly given: Lesson[] = [];
  private since = -REST;
  private shown = '';

  update(view: RaceView, car: CarView, device: Device): void {
    const waiting = view.time === 0 && !settings.current.taught.includes('drive');
    if (view.time > 0) this.choose(view, car);
    const texts = waiting ? ON_THE_GRID : car.status === 'running' ? this.lesson?.text : undefined;
    const text = texts && settings.current.tips ? (texts[device] ?? texts.keys) : '';
    setShown(this.element, text !== '');
    if (text + device === this.shown) return;
    this.shown = text + device;
    const words = wordsOf(text).map((word) =>
      typeof word === 'string' ? word : keyCap(controlName(word.action, device)),
    );
    setChildren(this.element, ...words);
  }

  private nags(lesson: Lesson): boolean {
    return this.given.filter((given) => given === lesson).length >= SHOWINGS;
  }

  private choose(view: RaceView, car: CarView): void {
    const { lesson } = this;
    const { taught } = settings.current;
    const elapsed = view.time - this.since;
    if (!lesson) {
      if (elapsed < REST || car.status !== 'running') return;
      this.lesson = LESSONS.find((next) => !taught.includes(next.id) && !this.nags(next) && next.due(view, car));
      if (!this.lesson) return;
      this.since = view.time;
      if (!this.lesson.always) this.given.push(this.lesson);
      return;
    }
    const read = elapsed > READING;
    const learnt = !lesson.always && (lesson.learnt?.(view, car) ?? read);
    if (learnt) settings.change({ taught: [...taught, lesson.id] });
    const passed = (lesson.always ? elapsed > REST : read) && !lesson.due(view, car);
    const stale = passed || lesson.misleads?.(view, car);
    if (!learnt && !stale && !(read && car.speed < 4 && lesson.id !== 'drive' && !lesson.always)) return;
    this.lesson = undefined;
    this.since = view.time;
  }
}
