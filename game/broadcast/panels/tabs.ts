import { el, setAttribute, setShown } from '../../ui/dom.ts';
import { group, type Panel, type Viewer } from '../viewer.ts';
import { key, setPressed } from './controls.ts';

export interface Tabs extends Panel {
  /** Opens a panel by name, or closes it if it is open. */
  toggle(name: string): void;
}

/** One of several panels at a time, or none. With none open, a phone shows the tower in their place. */
export function createTabs(viewer: Viewer, panels: Readonly<Record<string, Panel>>, first: string): Tabs {
  let open = first;
  const toggle = (name: string): void => {
    open = name === open ? '' : name;
    viewer.refresh();
  };
  const names = ['', ...Object.keys(panels)];
  const keys = names.map((name) => key(name ? '' : 'timing-tab', () => toggle(name), name || 'Timing'));
  const pages = Object.values(panels);
  const element = el('div', 'tabs', el('div', 'panel key-bar', ...keys), ...pages.map((panel) => panel.element));
  return {
    ...group(element, pages),
    toggle,
    poll() {
      setAttribute(element, 'data-open', open);
      keys.forEach((button, i) => setPressed(button, names[i] === open));
      for (const [name, panel] of Object.entries(panels)) setShown(panel.element, name === open);
    },
    update: (view, car) => panels[open]?.update?.(view, car),
  };
}
