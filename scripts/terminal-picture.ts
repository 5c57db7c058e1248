// Draws what `tmux capture-pane -e -N -p` prints as an SVG, for a browser to photograph.
import { glyphsOf } from '../dashboard/terminal/glyphs.ts';
import { indexedColour } from '../dashboard/terminal/pen.ts';

/** Of a cell, px. */
const WIDTH = 9;
const HEIGHT = 18;
const DEFAULTS = { fg: '#dddddd', bg: '#101010', bold: false, reversed: false };

type Ink = typeof DEFAULTS;

function restyle(ink: Ink, codes: number[]): void {
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const layer = code % 60 >= 40 ? 'bg' : 'fg';
    if (code === 0) Object.assign(ink, DEFAULTS);
    else if (code === 1 || code === 22) ink.bold = code === 1;
    else if (code === 7 || code === 27) ink.reversed = code === 7;
    else if (code === 39 || code === 49) ink[layer] = DEFAULTS[layer];
    else if (code === 38 || code === 48)
      ink[layer] = `rgb(${codes.shift() === 2 ? codes.splice(0, 3) : indexedColour(codes.shift() ?? 0)})`;
    else if (code >= 30) ink[layer] = `rgb(${indexedColour((code % 10) + (code >= 90 ? 8 : 0))})`;
  }
}

const box = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

/** Blocks and braille are drawn as shapes that fill their cell, as terminals draw them. */
function shape(glyph: string, x: number, y: number, fill: string, bold: boolean): string {
  if (glyph === '▀' || glyph === '▄') return box(x, y + (glyph === '▄' ? HEIGHT / 2 : 0), WIDTH, HEIGHT / 2, fill);
  if (glyph === '█' || glyph === '▌') return box(x, y, glyph === '█' ? WIDTH : WIDTH >> 1, HEIGHT, fill);
  const bits = glyph.charCodeAt(0) - 0x2800;
  if (bits >= 0 && bits < 256) {
    const places = [0, 2, 4, 1, 3, 5, 6, 7].filter((_, bit) => bits & (1 << bit));
    const dot = (place: number): string =>
      `<circle cx="${x + ((place & 1) + 0.5) * (WIDTH / 2)}" cy="${y + ((place >> 1) + 0.5) * (HEIGHT / 4)}" r="1.5"/>`;
    return `<g fill="${fill}">${places.map(dot).join('')}</g>`;
  }
  const text = glyph.replace(/[<&]/, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + 14}" fill="${fill}" font-weight="${bold ? 700 : 400}">${text}</text>`;
}

export function terminalPicture(capture: string, columns: number, rows: number): string {
  const ink = { ...DEFAULTS };
  let [grounds, shapes] = ['', ''];
  capture.split('\n').forEach((line, row) => {
    let x = 0;
    line.split('\x1b[').forEach((piece, place) => {
      const end = place ? piece.indexOf('m') : -1;
      if (place) restyle(ink, piece.slice(0, end).split(';').map(Number));
      const [fg, bg] = ink.reversed ? [ink.bg, ink.fg] : [ink.fg, ink.bg];
      const glyphs = Array.from(glyphsOf(piece.slice(end + 1)));
      grounds += box(x, row * HEIGHT, glyphs.length * WIDTH, HEIGHT, bg);
      for (const glyph of glyphs) {
        if (glyph.trim()) shapes += shape(glyph, x, row * HEIGHT, fg, ink.bold);
        x += WIDTH;
      }
    });
  });
  const [width, height] = [columns * WIDTH, rows * HEIGHT];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    font-family="DejaVu Sans Mono, Menlo, monospace" font-size="15">
    ${box(0, 0, width, height, DEFAULTS.bg)}${grounds}${shapes}</svg>`;
}
