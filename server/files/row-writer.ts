// CSV rows as bytes. A race has 400 rows a second, and making a string of each number takes five times as long.
const [COMMA, MINUS, POINT, ZERO, NEWLINE] = Buffer.from(',-.0\n');
const POWERS = [1, 10, 100, 1000, 10_000];

export class RowWriter {
  private readonly bytes: Buffer;
  private at = 0;

  /** `size` is the most that will be written between calls of `take`. */
  constructor(size: number) {
    this.bytes = Buffer.alloc(size);
  }

  /** A cell that is already quoted, if it needs to be. */
  cell(text: Uint8Array): void {
    for (let i = 0; i < text.length; i++) this.bytes[this.at++] = text[i];
    this.bytes[this.at++] = COMMA;
  }

  /** Rounded to at most four decimal places, without trailing zeros. */
  number(value: number, places: number): void {
    const { bytes } = this;
    const steps = Math.round(value * POWERS[places]);
    const size = Math.abs(steps);
    const whole = Math.floor(size / POWERS[places]);
    if (steps < 0) bytes[this.at++] = MINUS;
    let width = 1;
    for (let bound = 10; bound <= whole; bound *= 10) width++;
    this.digits(whole, width);
    if (size > whole * POWERS[places]) {
      bytes[this.at++] = POINT;
      this.digits(size - whole * POWERS[places], places);
      while (bytes[this.at - 1] === ZERO) this.at--;
    }
    bytes[this.at++] = COMMA;
  }

  endRow(): void {
    this.bytes[this.at - 1] = NEWLINE;
  }

  /** What has been written since the last call. */
  take(): string {
    const text = this.bytes.toString('utf8', 0, this.at);
    this.at = 0;
    return text;
  }

  /** `value` is whole, and under 2^31. */
  private digits(value: number, width: number): void {
    for (let place = width - 1, rest = value | 0; place >= 0; place--, rest = (rest / 10) | 0) {
      this.bytes[this.at + place] = ZERO + (rest % 10);
    }
    this.at += width;
  }
}
