// Labels that point at things in the world. They keep their size on screen, and move aside rather than cover a car.
import { lerp } from '../../sim/math/scalar.ts';
import { easing, type Point, toScreen, toWorld } from '../camera/camera.ts';
import { Brush } from '../paint/brush.ts';
import { inkOn } from '../paint/palette.ts';
import { letteringReady } from '../stage/fonts.ts';
import { type Pen, SHADE, tint, UNTINTED } from '../stage/pen.ts';
import { createSheet, type Sheet } from '../stage/sheet.ts';
import { sharedMarks } from './marks.ts';

export interface Tag extends Point {
  /** The same from frame to frame. */
  readonly id: string | number;
  readonly words: string;
  readonly color: string;
  /** Of a bar along its foot, and of its pointer. */
  readonly accent?: string;
  /** How far from the point it must stay, m. */
  readonly clearance: number;
}

/** A label's sheet and the size of its letters on it, px. */
const [WIDTH, HEIGHT, LETTERS] = [512, 64, 52];

/** Above, below, right and left, in order of preference. */
const PLACES = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];
const MOST_LABELS = 64;

/** A tag that has had to move stays put for this long, so that it does not flit about in traffic, s. */
const SETTLE = 1.5;

/** The place that a tag has chosen, for how long it has had it, and how far it has got toward it. */
interface Perch {
  readonly place: Point;
  readonly seconds: number;
  readonly offset: Point;
}

let brush: Brush | undefined;

export class Tags {
  private readonly labels = new Map<string, { sheet: Sheet; width: number }>();
  private perches = new Map<Tag['id'], Perch>();

  constructor() {
    void letteringReady().then(() => this.destroy());
  }

  private label({ words, color }: Tag): { sheet: Sheet; width: number } {
    const known = this.labels.get(color + words);
    if (known) return known;
    brush ??= new Brush(WIDTH, HEIGHT);
    brush.begin(1, 0, HEIGHT / 2);
    const width = Math.min(WIDTH, Math.max(HEIGHT, brush.measure(words, LETTERS) + 36));
    brush.text(words, width / 2 - 2, 0, LETTERS, inkOn(color), 0, 'italic 800', WIDTH - 36);
    const label = { sheet: createSheet(WIDTH, HEIGHT, true), width };
    label.sheet.upload(brush.canvas);
    this.labels.set(color + words, label);
    return label;
  }

  /** Earlier tags get the better places. `cars` are points to keep `carRadius` metres clear of. */
  draw(pen: Pen, tags: readonly Tag[], cars: readonly Point[], carRadius: number, dt: number): void {
    if (this.labels.size > MOST_LABELS) this.destroy();
    const { camera, size } = pen;
    const { solid, pointer } = sharedMarks();
    const zoom = Math.max(0.9, Math.min(size.width, size.height) / 760);
    const reach = carRadius * camera.scale;
    const taken = cars.map((car) => ({ ...toScreen(camera, size, car), across: reach, down: reach }));
    const perches = new Map<Tag['id'], Perch>();
    const lettering: (() => void)[] = [];
    for (const tag of tags) {
      const { sheet, width } = this.label(tag);
      const down = (tag.accent ? 8.5 : 10.5) * zoom;
      const across = (down * width) / HEIGHT;
      const anchor = toScreen(camera, size, tag);
      const gap = Math.max(reach, tag.clearance * camera.scale) + 7 * zoom;
      const boxAt = ({ x, y }: Point) => ({
        x: anchor.x + x * (gap + across),
        y: anchor.y + y * (gap + down),
        across,
        down,
      });
      const isFree = (place: Point): boolean => {
        const box = boxAt(place);
        return taken.every(
          (other) => Math.abs(other.x - box.x) > other.across + across || Math.abs(other.y - box.y) > other.down + down,
        );
      };
      const perch = this.perches.get(tag.id);
      const choices = perch && perch.seconds < SETTLE ? [perch.place, ...PLACES] : PLACES;
      const place = choices.find(isFree) ?? (tag.accent ? undefined : choices[0]);
      if (!place) continue;
      const before = perch?.offset ?? place;
      const offset = { x: lerp(before.x, place.x, easing(14, dt)), y: lerp(before.y, place.y, easing(14, dt)) };
      perches.set(tag.id, { place, offset, seconds: perch?.place === place ? perch.seconds + dt : 0 });
      taken.push(boxAt(place));
      // It swings round what it points at, and not across it.
      const out = Math.max(Math.abs(offset.x), Math.abs(offset.y), 0.01);
      const way = { x: offset.x / out, y: offset.y / out };
      const box = boxAt(way);
      const put = (
        sprite: typeof solid,
        x: number,
        y: number,
        length: number,
        height: number,
        color = UNTINTED,
        opacity = 1,
        angle = 0,
      ) => {
        const at = toWorld(camera, size, { x: box.x + x, y: box.y + y });
        pen.sprite(
          sprite,
          at.x,
          at.y,
          length / camera.scale,
          height / camera.scale,
          camera.turn + angle,
          color,
          opacity,
        );
      };
      const accent = tint(tag.accent ?? tag.color);
      put(solid, 2, 2, across * 2, down * 2, SHADE, 0.35);
      put(
        pointer,
        -way.x * (across + 2 * zoom),
        -way.y * (down + 2 * zoom),
        11 * zoom,
        7 * zoom,
        accent,
        1,
        Math.atan2(-way.x, -way.y),
      );
      put(solid, 0, 0, across * 2, down * 2, tint(tag.color));
      if (tag.accent) put(solid, 0, down, across * 2, 3 * zoom, accent);
      lettering.push(() => put(sheet.sprite(0, 0, width), 0, 0, across * 2, down * 2));
    }
    for (const letter of lettering) letter();
    this.perches = perches;
  }

  destroy(): void {
    for (const { sheet } of this.labels.values()) sheet.release();
    this.labels.clear();
  }
}
