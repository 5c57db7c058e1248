// Numbers as they are written in different countries.

type DecimalMark = '.' | ',';

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** Thousands set apart by one mark, then perhaps decimals after another. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;
const LONGEST = 64;

/** The mark that most of the cells put before their decimals. `1,234` alone could be either, and counts for little. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark {
  let commas = 0;
  for (const cell of cells) {
    const lean = Math.sign(cell.lastIndexOf(',') - cell.lastIndexOf('.'));
    commas += PLAIN.test(cell.slice(0, LONGEST)) && GROUPED.test(cell) ? lean / (cells.length + 1) : lean;
  }
  return commas > 0 ? ',' : '.';
}

/** Undefined if the cell is not a number. */
export function readNumber(cell: string, mark: DecimalMark = '.'): number | undefined {
  if (cell.length > LONGEST) return undefined;
  const written = cell.replace('−', '-');
  const separator = GROUPED.exec(written)?.[1];
  const isDecimal = separator === mark && PLAIN.test(written);
  const digits = separator && !isDecimal ? written.replaceAll(separator, '') : written;
  return PLAIN.test(digits) ? Number(digits.replace(',', '.')) : undefined;
}
