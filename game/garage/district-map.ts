// The district in outline, for the job board and the corner of the screen.
import { LIMITS } from '../../sim/garage/district/plan.ts';
import type { Stop } from '../../sim/garage/district/rounds.ts';
import { CLOSURES, STREET_LINES } from '../../sim/garage/district/streets.ts';
import type { Point } from '../../sim/garage/shape.ts';
import { setAttribute, setChildren, svg } from '../ui/dom.ts';
import './district-map.css';

interface DistrictMap {
  readonly element: SVGSVGElement;
  /** `first` is the number on the first of the stops. */
  showRoute(route: readonly Point[], shortCut: readonly Point[], stops: readonly Stop[], first?: number): void;
  showYou(at: Point & { readonly heading: number }): void;
}

/** m. */
const MARGIN = 14;
/** Waypoints further apart than this are in different pieces of a path, m. */
const BREAK = 12;

const at = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(-y)}`;

const pathData = (points: readonly Point[]): string =>
  points
    .map(
      (point, n) =>
        (n > 0 && Math.hypot(point.x - points[n - 1].x, point.y - points[n - 1].y) < BREAK ? 'L' : 'M') + at(point),
    )
    .join('');

const marker = (className: string, point: Point, ...shapes: SVGElement[]): SVGElement =>
  svg('g', { class: className, transform: `translate(${at(point)})` }, ...shapes);

export function createDistrictMap(): DistrictMap {
  const { west, east, south, north } = LIMITS;
  const streets = (rough: boolean): string =>
    STREET_LINES.flatMap(({ kind, line }) => ((kind === 'track') === rough ? pathData(line) : [])).join('');
  const [route, cut, pins] = [svg('path', { class: 'route' }), svg('path', { class: 'cut' }), svg('g')];
  const you = svg('path', { class: 'you' });
  const element = svg(
    'svg',
    {
      class: 'district-map',
      viewBox: `${west} ${-north - MARGIN} ${east - west} ${north - south + 2 * MARGIN}`,
      'aria-hidden': 'true',
    },
    svg('path', { class: 'track', d: streets(true) }),
    svg('path', { class: 'street', d: streets(false) }),
    cut,
    route,
    ...CLOSURES.map(({ closure }) => marker('closed', closure, svg('path', { d: 'M-13 -13L13 13M13 -13L-13 13' }))),
    marker('home', { x: -20, y: 0 }, svg('path', { d: 'M-24 22V-6L0 -26L24 -6V22Z' })),
    pins,
    you,
  );
  return {
    element,
    showRoute(path, shortCut, stops, first = 1) {
      setAttribute(route, 'd', pathData(path));
      setAttribute(cut, 'd', pathData(shortCut));
      const depots = stops.slice(0, -1);
      setChildren(
        pins,
        ...depots.map((stop, n) => marker('stop', stop, svg('circle', { r: 28 }), svg('text', { y: 16 }, first + n))),
      );
    },
    showYou(pose) {
      setAttribute(you, 'd', 'M32 0L-22 22L-12 0L-22 -22Z');
      setAttribute(you, 'transform', `translate(${at(pose)}) rotate(${Math.round((-pose.heading * 180) / Math.PI)})`);
    },
  };
}
