// The page's one Kaplay instance. Its loop and listeners are stopped: it draws when a viewport asks.
import kaplay, { type AppGfxCtx, type Shader } from 'kaplay';

export class NoWebGlError extends Error {
  constructor() {
    super('Attrition needs WebGL, which this browser has turned off or does not have.');
  }
}

export interface Stage {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGLRenderingContext;
  readonly gfx: AppGfxCtx;
  readonly shader: Shader;
}

// Colours are premultiplied, so one with no alpha adds light. The bias keeps small cars sharp.
// The grade is a soft light from warm (upper left) to violet, then a vignette.
const FRAGMENT = `
uniform float u_grade;
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {
  vec4 c = texture2D(tex, uv, -0.55) * color;
  float across = pos.x * 0.38 - pos.y * 0.12;
  vec3 light = vec3(0.25, 0.11, 0.0) - across * vec3(0.3, 0.16, -0.22);
  c.rgb += u_grade * light * c.rgb * max(c.a - c.rgb, 0.0);
  float rim = u_grade * 0.4 * max(dot(pos * pos, vec2(0.68, 0.3)) - 0.2, 0.0);
  return vec4(mix(c.rgb, vec3(0.09, 0.08, 0.18) * c.a, rim), c.a);
}`;

function startKaplay(canvas: HTMLCanvasElement): Pick<Stage, 'gfx' | 'shader'> {
  const [root, style] = [document.createElement('div'), canvas.style.cssText];
  const k = kaplay({
    canvas,
    root,
    width: 1,
    height: 1,
    global: false,
    debug: false,
    focus: false,
    texFilter: 'linear',
  });
  k._k.app.quit();
  void k.audioCtx.close();
  canvas.removeAttribute('tabindex');
  canvas.style.cssText = style;
  return { gfx: k._k.gfx, shader: k.loadShader('graded', null, FRAGMENT).data as Shader };
}

function createStage(): Stage {
  const canvas = document.createElement('canvas');
  // Made before Kaplay asks, so that these settings hold. Every edge is a texture's, so none needs antialiasing.
  const gl = canvas.getContext('webgl', { antialias: false, alpha: false, depth: false });
  if (!gl) throw new NoWebGlError();
  const created = { canvas, gl, ...startKaplay(canvas) };
  // A phone takes the graphics card from a page in the background, and gives it back empty if asked like this.
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  canvas.addEventListener('webglcontextrestored', () => Object.assign(created, startKaplay(canvas)));
  return created;
}

let stage: Stage | undefined;

export function sharedStage(): Stage {
  stage ??= createStage();
  return stage;
}
