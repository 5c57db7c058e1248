// Ink lays the panes out, and each paints its own cells. Ink's text output costs too much at ten frames a second.
import { Box, type BoxProps, type DOMElement } from 'ink';
import { createContext, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import { Region, type Span } from './region.ts';
import type { Terminal } from './terminal.ts';

const TerminalContext = createContext<Terminal | null>(null);

/** The whole screen. Its effect runs after those of the panes inside it, when the picture is complete. */
export function Display({ terminal, children }: { terminal: Terminal; children: ReactNode }): ReactNode {
  useLayoutEffect(() => terminal.flush());
  const { columns, rows } = terminal.size;
  return (
    <TerminalContext value={terminal}>
      <Box position="absolute" width={columns} height={rows} flexDirection="column">
        {children}
      </Box>
    </TerminalContext>
  );
}

function regionOf(terminal: Terminal, box: DOMElement): Region {
  let left = 0;
  let top = 0;
  for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
    left += node.yogaNode?.getComputedLeft() ?? 0;
    top += node.yogaNode?.getComputedTop() ?? 0;
  }
  return new Region(terminal.cells).part(
    left,
    top,
    box.yogaNode?.getComputedWidth(),
    box.yogaNode?.getComputedHeight(),
  );
}

export interface Share {
  /** Columns in a `Row` or rows in a `Column`. Without it, `grow` shares out what is left. */
  readonly size?: number;
  readonly grow?: number;
}

const flex = ({ size, grow = 1 }: Share): BoxProps =>
  size === undefined ? { flexGrow: grow, flexBasis: 0 } : { flexBasis: size, flexShrink: 0 };

export const Row = ({ children, ...share }: Share & { children: ReactNode }): ReactNode => (
  <Box {...flex(share)} columnGap={1}>
    {children}
  </Box>
);

export const Column = ({ children, ...share }: Share & { children: ReactNode }): ReactNode => (
  <Box {...flex(share)} flexDirection="column">
    {children}
  </Box>
);

interface PaneProps extends Share {
  readonly paint: (region: Region) => void;
}

export function Pane({ paint, ...share }: PaneProps): ReactNode {
  const terminal = useContext(TerminalContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (terminal && box.current) paint(regionOf(terminal, box.current));
  });
  return <Box ref={box} {...flex(share)} />;
}

/** Paints a heading across the top, and returns the padded space under it. */
export function paintPanel(region: Region, title: string, aside: readonly Span[] = []): Region {
  region.fill({ bg: 'panel' });
  const heading = region.row(0).fill({ fg: 'rule', bg: 'bar' }, region.hasColour ? ' ' : '─');
  const end = heading.text(0, 0, ` ${title.toUpperCase()} `, { fg: 'label', bold: true });
  if (aside.length) heading.part(end, 0).right(0, [' '], ...aside, [' ']);
  return region.part(1, 1, region.width - 2);
}

interface PanelProps extends PaneProps {
  readonly title: string;
  /** At the right of the heading. */
  readonly aside?: readonly Span[];
}

export const Panel = ({ title, aside, paint, ...share }: PanelProps): ReactNode => (
  <Pane {...share} paint={(region) => paint(paintPanel(region, title, aside))} />
);

/** Paints over the panes before it, anywhere on the screen. */
export const Overlay = ({ paint }: Pick<PaneProps, 'paint'>): ReactNode => (
  <Box position="absolute" width="100%" height="100%">
    <Pane paint={paint} />
  </Box>
);
