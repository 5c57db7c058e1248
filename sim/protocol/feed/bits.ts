// Lists of mostly small, mostly zero whole numbers as text: runs of zeros and the numbers between them are
// Exp-Golomb coded, six bits to a character.
import { InputError } from '../../input-error.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SEXTETS = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));

/** The most bits that are written in one go, so that they fit a 32-bit integer beside those pending. */
const WIDEST = 24;

export const damagedFrame = (): InputError => new InputError('A frame of the race is damaged.');

class BitWriter {
  private readonly codes: number[] = [];
  /** Its low `count` bits, fewer than six, have yet to make a character. */
  private pending = 0;
  private count = 0;

  /** `value` in `width` bits, highest first. */
  bits(value: number, width: number): void {
    if (width > WIDEST) {
      this.bits(value >>> WIDEST, width - WIDEST);
      this.bits(value & ((1 << WIDEST) - 1), WIDEST);
      return;
    }
    const pending = (this.pending << width) | value;
    let count = this.count + width;
    for (; count >= 6; count -= 6) this.codes.push(ALPHABET.charCodeAt((pending >> (count - 6)) & 63));
    this.pending = pending & 31;
    this.count = count;
  }

  /** From 1 up: its bits, after one zero fewer than there are of them. */
  positive(value: number): void {
    this.bits(value, 63 - 2 * Math.clz32(value));
  }

  finish(): string {
    this.bits(0, (6 - this.count) % 6);
    return String.fromCharCode(...this.codes);
  }
}

class BitReader {
  private readonly text: string;
  private at = 0;
  private pending = 0;
  private count = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isSpent(): boolean {
    return this.at === this.text.length;
  }

  bit(): number {
    if (this.count === 0) {
      const code = this.text.charCodeAt(this.at++);
      this.pending = code < SEXTETS.length ? SEXTETS[code] : -1;
      if (this.pending < 0) throw damagedFrame();
      this.count = 6;
    }
    return (this.pending >> --this.count) & 1;
  }

  positive(): number {
    let width = 0;
    while (this.bit() === 0) if (++width > 31) throw damagedFrame();
    let value = 1;
    while (width-- > 0) value = value * 2 + this.bit();
    return value;
  }
}

export function packNumbers(numbers: Int32Array): string {
  const writer = new BitWriter();
  let last = -1;
  for (let at = 0; at < numbers.length; at++) {
    const value = numbers[at];
    if (value === 0) continue;
    writer.positive(at - last);
    writer.positive(Math.abs(value));
    writer.bits(value >>> 31, 1);
    last = at;
  }
  writer.positive(numbers.length - last);
  return writer.finish();
}

/** Fills `numbers`, and throws unless the text holds exactly that many. */
export function unpackNumbers(text: string, numbers: Int32Array): void {
  const reader = new BitReader(text);
  numbers.fill(0);
  let at = reader.positive() - 1;
  for (; at < numbers.length; at += reader.positive()) {
    const size = reader.positive();
    numbers[at] = reader.bit() ? -size : size;
  }
  if (at > numbers.length || !reader.isSpent) throw damagedFrame();
}
