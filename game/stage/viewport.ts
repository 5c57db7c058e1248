// A place on the page that shows the stage. A lone viewport holds the stage's own canvas; several each get a copy.
import type { Camera, Size } from '../camera/camera.ts';
import { Pen } from './pen.ts';
import { createGovernor, densityFor, FIXED } from './quality.ts';
import { sharedStage } from './stage.ts';

export interface Viewport {
  /** Of the host, in CSS pixels, kept up to date. */
  readonly size: Size;
  /** `auto` steps down by itself on a slow device. */
  quality: 'auto' | 'high' | 'low';
  /** Draws one frame. */
  draw(camera: Camera, paint: (pen: Pen) => void): void;
  destroy(): void;
}

const FILL = 'display:block;position:absolute;inset:0;width:100%;height:100%';
let open = 0;

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Fills `host`, which must be positioned and have a size of its own. Throws `NoWebGlError`. */
export function createViewport(host: HTMLElement): Viewport {
  const stage = sharedStage();
  const { canvas, gl } = stage;
  const copy = document.createElement('canvas');
  copy.style.cssText = canvas.style.cssText = FILL;
  const size = { width: 1, height: 1 };
  const measure = () => Object.assign(size, { width: host.clientWidth || 1, height: host.clientHeight || 1 });
  const observer = new ResizeObserver(measure);
  const govern = createGovernor();
  let drawnAt = -Infinity;
  measure();
  observer.observe(host);
  open++;

  function show(width: number, height: number): void {
    if (open === 1) {
      copy.remove();
      if (canvas.parentNode !== host) host.prepend(canvas);
      resize(canvas, width, height);
    } else {
      canvas.remove();
      if (copy.parentNode !== host) host.prepend(copy);
      resize(copy, width, height);
      resize(canvas, Math.max(width, canvas.width), Math.max(height, canvas.height));
    }
  }

  const viewport: Viewport = {
    size,
    quality: 'auto',
    draw(camera, paint) {
      if (gl.isContextLost()) return;
      const now = performance.now();
      const quality = viewport.quality === 'auto' ? govern((now - drawnAt) / 1000) : FIXED[viewport.quality];
      drawnAt = now;
      const density = densityFor(size, devicePixelRatio, quality);
      const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
      show(width, height);
      gl.viewport(0, canvas.height - height, width, height);
      gl.clearColor(0.09, 0.1, 0.15, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      paint(new Pen(stage, camera, size, density, quality.detail));
      stage.gfx.renderer.flush();
      if (open > 1) copy.getContext('2d')?.drawImage(canvas, 0, 0);
    },
    destroy() {
      observer.disconnect();
      copy.remove();
      if (canvas.parentNode === host) canvas.remove();
      open--;
    },
  };
  return viewport;
}
