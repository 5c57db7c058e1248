// Marks on one layer of a painting, in metres with y north.
import { TAU } from '../../sim/math/trig.ts';
import { fade } from './palette.ts';
import { type Outline, pathOf } from './shapes.ts';

export type Paint = string | CanvasGradient | CanvasPattern;
export type Shape = Outline | Path2D;
export type Face = 'italic 800' | '700';

/** Ours alone, so that it cannot clash with a font of the page that holds us. */
export const LETTERING = 'Attrition Lettering';

const fontOf = (face: Face): string => `${face} 50px "${LETTERING}", sans-serif`;

export class Brush {
  readonly canvas: OffscreenCanvas;
  readonly context: OffscreenCanvasRenderingContext2D;

  constructor(width: number, height: number) {
    this.canvas = new OffscreenCanvas(width, height);
    // Painted by the processor: thousands of small paths would hold up the graphics card that draws the frames.
    this.context = this.canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  }

  /** Wipes the layer, and puts the point (`west`, `north`) at its top left. */
  begin(scale: number, west: number, north: number): void {
    this.context.reset();
    this.context.setTransform(scale, 0, 0, -scale, -west * scale, north * scale);
    this.context.lineJoin = 'round';
  }

  private trace(outline: Outline): void {
    this.context.beginPath();
    for (const spot of outline) this.context.lineTo(spot[0], spot[1]);
  }

  fill(shape: Shape, paint: Paint): void {
    this.context.fillStyle = paint;
    if (shape instanceof Path2D) return this.context.fill(shape);
    this.trace(shape);
    this.context.fill();
  }

  line(shape: Shape, paint: Paint, width: number): void {
    this.context.strokeStyle = paint;
    this.context.lineWidth = width;
    if (shape instanceof Path2D) return this.context.stroke(shape);
    this.trace(shape);
    this.context.stroke();
  }

  box(x: number, y: number, length: number, width: number, paint: Paint, radius: number | number[] = 0): void {
    this.context.fillStyle = paint;
    if (!radius) return this.context.fillRect(x, y, length, width);
    this.context.beginPath();
    this.context.roundRect(x, y, length, width, radius);
    this.context.fill();
  }

  dot(x: number, y: number, radius: number, paint: Paint, radiusY = radius): void {
    this.context.fillStyle = paint;
    this.context.beginPath();
    this.context.ellipse(x, y, radius, radiusY, 0, 0, TAU);
    this.context.fill();
  }

  /** A soft spot that fades to nothing at its radius. */
  glow(x: number, y: number, radius: number, color: string, opacity: number, radiusY = radius): void {
    const gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const [i, share] of [1, 0.8, 0.28, 0].entries()) gradient.addColorStop(i / 3, fade(color, opacity * share));
    this.context.save();
    this.context.transform(radius, 0, 0, radiusY, x, y);
    this.box(-1, -1, 2, 2, gradient);
    this.context.restore();
  }

  ramp(fromX: number, fromY: number, toX: number, toY: number, ...colors: string[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(fromX, fromY, toX, toY);
    for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
    return gradient;
  }

  inside(shape: Shape, paint: () => void): void {
    this.context.save();
    this.context.clip(shape instanceof Path2D ? shape : pathOf(shape));
    paint();
    this.context.restore();
  }

  /** Centred, `size` metres high, and squeezed if it would be longer than `room`. */
  text(
    words: string,
    x: number,
    y: number,
    size: number,
    color: string,
    angle = 0,
    face: Face = 'italic 800',
    room = 1e3,
  ): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(size / 50, -size / 50);
    context.font = fontOf(face);
    context.textAlign = 'center';
    context.fillStyle = color;
    context.fillText(words, 0, 17.5, (room * 50) / size);
    context.restore();
  }

  /** How long `text` would make these words. */
  measure(words: string, size: number): number {
    this.context.font = fontOf('italic 800');
    return (this.context.measureText(words).width * size) / 50;
  }

  /** A picture centred on a point, the right way up. */
  stamp(image: CanvasImageSource, x: number, y: number, length: number, width = length): void {
    this.context.scale(1, -1);
    this.context.drawImage(image, x - length / 2, -y - width / 2, length, width);
    this.context.scale(1, -1);
  }
}
