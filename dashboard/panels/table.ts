// Columns that come and go with the width, and rows that scroll to keep the chosen one in view.
import { clamp } from '../../sim/math/scalar.ts';
import type { Region } from '../terminal/region.ts';
import { FAINT, FOLLOWED } from './marks.ts';

export interface Column<Row> {
  /** Longest first: the first that fits is shown. */
  readonly titles: readonly string[];
  readonly align?: 'left';
  /** Each width that it can take, with its priority. Lower ones are granted first, and equal ones together. */
  readonly widths: readonly (readonly [width: number, priority: number])[];
  /** Takes any room left over. */
  readonly stretches?: boolean;
  readonly paint: (cell: Region, row: Row) => void;
}

interface Placed<Row> {
  readonly column: Column<Row>;
  readonly x: number;
  readonly width: number;
}

const WIDEST_GUTTER = 3;
/** A table up to this wide has no margins. */
const SNUG = 82;

function place<Row>(columns: readonly Column<Row>[], room: number): Placed<Row>[] {
  const wishes = columns.flatMap((column) => column.widths.map(([width, priority]) => ({ column, width, priority })));
  const granted = new Map<Column<Row>, number>();
  let left = room + 1;
  for (const turn of [...new Set(wishes.map(({ priority }) => priority))].sort((a, b) => a - b)) {
    const together = wishes.filter(({ priority }) => priority === turn);
    const cost = together.reduce((sum, { column, width }) => sum + width - (granted.get(column) ?? -1), 0);
    if (cost > left && granted.size > 0) break;
    for (const { column, width } of together) granted.set(column, width);
    left = Math.max(0, left - cost);
  }
  const shown = columns.filter((column) => granted.has(column));
  const stretching = shown.filter((column) => column.stretches).length;
  const gutters = Math.max(1, shown.length - 1);
  const spread = Math.min(stretching ? Math.floor(left / gutters / 2) : left / gutters, WIDEST_GUTTER - 1);
  let x = 0;
  return shown.map((column) => {
    const width =
      (granted.get(column) ?? 0) + (column.stretches ? Math.floor((left - spread * gutters) / stretching) : 0);
    const placed = { column, x: Math.round(x), width };
    x += width + 1 + spread;
    return placed;
  });
}

/** The first of `count` rows to show in `room`, with `chosen` as near the middle as it can be. */
const firstShown = (count: number, room: number, chosen: number): number =>
  clamp(chosen - (room >> 1), 0, Math.max(0, count - room));

interface Table<Row> {
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  /** Highlighted. */
  readonly chosen?: Row;
}

export function paintTable<Row>(region: Region, { columns, rows, chosen }: Table<Row>): void {
  region.fill({ bg: 'panel' });
  const margin = region.width > SNUG ? 1 : 0;
  const placed = place(columns, region.width - 2 * margin).map((each) => ({ ...each, x: each.x + margin }));
  const heading = region.row(0).fill({ bg: 'bar' });
  for (const { column, x, width } of placed) {
    const title = column.titles.find((each) => each.length <= width) ?? '';
    heading.text(column.align ? x : x + width - title.length, 0, title, { fg: 'label', bold: true });
  }
  const room = region.height - 1;
  const first = firstShown(rows.length, room, chosen === undefined ? 0 : rows.indexOf(chosen));
  rows.slice(first, first + room).forEach((row, y) => {
    const plain = region.row(y + 1);
    const line = row === chosen ? plain.highlighted(FOLLOWED) : y % 2 ? plain.fill({ bg: 'stripe' }) : plain;
    for (const { column, x, width } of placed) column.paint(line.part(x, 0, width), row);
  });
  if (first + room < rows.length) heading.put(0, 0, '↓', FAINT);
}
