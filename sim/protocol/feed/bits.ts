// Lists of mostly small, mostly zero whole numbers as text: runs of zeros and the numbers between them are
// Exp-Golomb coded, six bits to a character.
import { InputError } from '../../input-error.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const SEXTETS = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));

/** The most bits that are read or written in one go, so that they fit a 32-bit integer beside those pending. */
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
  /** Its low `count` bits have yet to be read, and the rest are clear. */
  private pending = 0;
  private count = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isSpent(): boolean {
    return this.at === this.text.length;
  }

  bits(width: number): number {
    if (width > WIDEST) return this.bits(width - WIDEST) * (1 << WIDEST) + this.bits(WIDEST);
    while (this.count < width) this.takeCharacter();
    this.count -= width;
    const value = this.pending >> this.count;
    this.pending -= value << this.count;
    return value;
  }

  positive(): number {
    let zeros = 0;
    while (this.pending === 0 && zeros < 32) {
      zeros += this.count;
      this.count = 0;
      this.takeCharacter();
    }
    const left = 32 - Math.clz32(this.pending);
    zeros += this.count - left;
    this.count = left;
    if (zeros > 31) throw damagedFrame();
    return this.bits(zeros + 1);
  }

  private takeCharacter(): void {
    const code = this.text.charCodeAt(this.at++);
    const sextet = code < SEXTETS.length ? SEXTETS[code] : -1;
    if (sextet < 0) throw damagedFrame();
    this.pending = (this.pending << 6) | sextet;
    this.count += 6;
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
    numbers[at] = reader.bits(1) ? -size : size;
  }
  if (at > numbers.length || !reader.isSpent) throw damagedFrame();
}
