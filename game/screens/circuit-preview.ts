import { formatKilometres } from '../../sim/protocol/format.ts';
import { buildTrack } from '../../sim/track/build-track.ts';
import { NAMED_CIRCUITS } from '../../sim/track/named.ts';
import type { Circuit } from '../../sim/track/track.ts';
import { label } from '../ui/buttons.ts';
import { el, setAttribute, setChildren } from '../ui/dom.ts';
import { circuitMap } from '../ui/minimap.ts';
import './circuit-preview.css';

interface CircuitPreview {
  readonly element: HTMLElement;
  show(circuit: Circuit): void;
}

const fact = (name: string, value: string | number): HTMLElement => el('div', '', label(name), el('b', '', value));

/** A circuit's map on the colour of its landscape, with its name and a few facts. */
export function createCircuitPreview(): CircuitPreview {
  const element = el('div', 'circuit-preview');
  let shown: Circuit | undefined;
  return {
    element,
    show(circuit) {
      if (circuit === shown) return;
      shown = circuit;
      const track = buildTrack(circuit);
      const character = NAMED_CIRCUITS.find(({ name }) => name === circuit.name)?.character;
      setAttribute(element, 'data-landscape', circuit.landscape);
      setChildren(
        element,
        el(
          'header',
          '',
          el('h1', '', circuit.name),
          el('p', '', character ?? `A circuit in ${circuit.landscape} country.`),
        ),
        el('div', 'outline', circuitMap(track)),
        el(
          'div',
          'facts',
          fact('Length', formatKilometres(track.length)),
          fact('Corners', track.corners.length),
          fact('DRS zones', track.drsZones.length),
        ),
      );
    },
  };
}
