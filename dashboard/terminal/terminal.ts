import { Cells } from './cells.ts';
import { createPen, type Pen } from './pen.ts';
import { THEMES, type ThemeName } from './theme.ts';

/** The alternate screen, with no cursor and no wrapping, and back again. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
/** A terminal that knows these shows everything between them at once. */
const HOLD = '\x1b[?2026h';
const RELEASE = '\x1b[?2026l';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

interface Output extends Size {
  write(text: string): unknown;
  getColorDepth(): number;
}

/** The real screen. It is never cleared, and only the cells that changed are written, so it cannot flicker. */
export class Terminal {
  /** The picture being painted. */
  cells = new Cells(0, 0);
  private shown: Cells | null = null;
  private pen: Pen;
  private readonly depth: number;
  private isOpen = false;

  constructor(
    private readonly output: Output,
    private theme: ThemeName,
  ) {
    this.depth = output.getColorDepth();
    this.pen = createPen(THEMES[theme], this.depth);
    this.reset();
  }

  get size(): Size {
    return { columns: this.cells.width, rows: this.cells.height };
  }

  open(): void {
    this.isOpen = true;
    this.output.write(ENTER);
    this.reset();
  }

  close(): void {
    if (this.isOpen) this.output.write(LEAVE);
    this.isOpen = false;
  }

  /** Takes the terminal's size again, and trusts nothing that is on it. */
  reset(): void {
    this.cells = new Cells(this.output.columns || 80, this.output.rows || 24, this.depth > 1);
    this.shown = null;
  }

  switchTheme(): void {
    this.theme = this.theme === 'dark' ? 'light' : 'dark';
    this.pen = createPen(THEMES[this.theme], this.depth);
    this.reset();
  }

  /** Shows the picture, and starts a blank one. */
  flush(): void {
    const { cells, shown } = this;
    const changes = cells.changesFrom(shown, this.pen);
    if (changes && this.isOpen) this.output.write(HOLD + changes + RELEASE);
    this.cells = shown ?? new Cells(cells.width, cells.height, cells.hasColour);
    this.cells.clear();
    this.shown = cells;
  }
}
