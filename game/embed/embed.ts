// An embed's life in its page: its slots, its start, its restarts, its rests off screen and its end.
import type { Panel } from '../broadcast/viewer.ts';
import { el } from '../ui/dom.ts';
import { readOnlySnapshot } from './announcer.ts';
import { merged } from './options.ts';
import type { Builder } from './panels.ts';
import { Showing } from './showing.ts';
import { Slot } from './slot.ts';
import type { AnyOptions } from './types.ts';

export class Embed {
  showing: Showing;
  private readonly slots = new Map<Slot, Builder>();
  private readonly onScreen = new Set<Element>();
  private readonly lookout = new IntersectionObserver((entries) => this.notice(entries));
  private starting: Promise<void> | undefined;
  private ready = false;

  constructor(options: AnyOptions) {
    this.showing = new Showing(merged({}, options));
  }

  mount(root: Element, build: Builder, holdsCanvas: boolean): void {
    this.refuseIfDestroyed();
    const slot = new Slot(root, holdsCanvas);
    this.slots.set(slot, build);
    this.lookout.observe(slot.host);
    if (this.ready) this.fill(slot, build);
    else this.wait(slot);
  }

  async start(): Promise<void> {
    this.refuseIfDestroyed();
    if (![...this.slots.keys()].some((slot) => slot.holdsCanvas)) throw new Error('Call mountRaceCanvas before start.');
    this.starting ??= this.open(this.showing);
    return this.starting;
  }

  restart(changes: AnyOptions = {}): Promise<void> {
    this.refuseIfDestroyed();
    const next = new Showing(merged(this.showing.options, changes));
    this.showing.end();
    this.showing = next;
    this.ready = false;
    for (const slot of this.slots.keys()) this.wait(slot);
    this.starting &&= this.open(next);
    return this.starting ?? Promise.resolve();
  }

  destroy(): void {
    this.showing.end();
    this.lookout.disconnect();
    for (const { host } of this.slots.keys()) host.remove();
    this.slots.clear();
    this.onScreen.clear();
  }

  private async open(showing: Showing): Promise<void> {
    const { announcer } = showing;
    // The host gets its promise before any of its callbacks runs.
    await Promise.resolve();
    try {
      await showing.load();
      if (showing.ended) return await this.successorOf(showing);
      for (const [slot, build] of this.slots) this.fill(slot, build);
    } catch (error) {
      if (showing.ended) throw error;
      showing.viewer.destroy();
      for (const slot of this.slots.keys()) slot.say(el('p', '', 'The race cannot be shown.'));
      announcer.tell('onLoadingChange', { loading: false, phase: 'failed' });
      if (showing.settings.onError) announcer.report(error, { phase: 'start' });
      throw error;
    }
    this.ready = true;
    this.notice([]);
    announcer.tell('onLoadingChange', { loading: false, phase: 'ready' });
    announcer.tell('onReady', { snapshot: readOnlySnapshot(showing.view) });
  }

  /** A start that a restart overtook settles when that one does. */
  private successorOf(showing: Showing): Promise<void> | undefined {
    return showing === this.showing ? undefined : this.starting;
  }

  private wait(slot: Slot): void {
    slot.dress(this.showing.settings);
    slot.showLoading();
  }

  private fill(slot: Slot, build: Builder): void {
    const { showing } = this;
    const panel: Panel = build(showing, () => void this.restart());
    slot.dress({ ...showing.settings, assets: showing.art.pictures });
    slot.show(panel.element);
    showing.viewer.panels.add(panel);
    showing.viewer.refresh();
  }

  private notice(entries: readonly IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.onScreen.add(target);
      else this.onScreen.delete(target);
    }
    this.showing.viewer.setRunning(this.ready && !this.showing.ended && this.onScreen.size > 0);
  }

  private refuseIfDestroyed(): void {
    if (this.showing.ended) throw new Error('This race has been destroyed. Mount a new one.');
  }
}
