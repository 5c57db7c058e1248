// HTTP: the routes that modules add, then the built pages.
import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { type Methods, Trouter } from 'trouter';
import type { Refusal } from '../../sim/protocol/wire.ts';
import { Refused, refusalFor } from '../refused.ts';
import type { Door } from './door.ts';

export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** The `:names` of the route's pattern, decoded. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly address: string;
  /** The request's body, or a refusal past this many bytes. */
  text(mostBytes: number): Promise<string>;
}

/** What it returns is sent as JSON; it returns nothing if it writes the response itself. An `InputError` is a 400. */
type Route = (call: Call) => unknown;

const SAFETY_HEADERS = Object.entries({
  'Content-Security-Policy': [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  // Invitations are secrets, and they are in the address.
  'Referrer-Policy': 'same-origin',
});

const STATUS: Partial<Record<Refusal['reason'], number>> = {
  forbidden: 403,
  unknown: 404,
  full: 503,
  limit: 429,
  fault: 500,
};

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

async function readText(request: IncomingMessage, mostBytes: number): Promise<string> {
  const tooLarge = new Refused('invalid', `That is larger than the server takes: ${mostBytes / 1e6} MB.`);
  if (Number(request.headers['content-length']) > mostBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function decoded(params: Record<string, string | null>): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(params).map(([name, text]) => [name, decodeURIComponent(text ?? '')]));
  } catch {
    throw new Refused('invalid', 'That address is not well formed.');
  }
}

export class Web {
  private readonly door: Door;
  private readonly routes = new Trouter<Route>();
  private readonly folder: string;
  private readonly files: ReturnType<typeof sirv>;

  /** `folder` holds the built pages. */
  constructor(door: Door, folder: string) {
    this.door = door;
    this.folder = folder;
    this.files = sirv(folder, {
      // Looks at the disk on each request, so that a rebuild is served at once.
      dev: true,
      etag: true,
      brotli: true,
      gzip: true,
      setHeaders(response, path) {
        response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      },
    });
  }

  /** A pattern looks like `/api/races/:code`, with `?` after a part that may be left out. */
  route(method: Methods, pattern: string, route: Route): void {
    this.routes.add(method, pattern, route);
  }

  /** Serves `game/pages/NAME.html` at a pattern. */
  page(pattern: string, name: string): void {
    this.route('GET', pattern, ({ request, response }) => {
      request.url = `/${name}.html`;
      this.sendFile(request, response);
    });
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    for (const [name, value] of SAFETY_HEADERS) response.setHeader(name, value);
    try {
      await this.answer(request, response);
    } catch (error) {
      if (request.readableAborted) return;
      const { reason, message } = refusalFor(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, STATUS[reason] ?? 400, { error: message });
    }
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { door } = this;
    if (!door.acceptsHost(request)) {
      throw new Refused('forbidden', 'This server does not answer to that name. Start it with --public-url to add it.');
    }
    const standing = door.standingOf(request);
    const reading = request.method === 'GET' || request.method === 'HEAD';
    if (!reading && standing !== 'own') throw new Refused('forbidden', 'Another site may not do that.');
    if (standing === 'guest') response.setHeader('Access-Control-Allow-Origin', request.headers.origin ?? '');

    const [path, ...search] = (request.url ?? '/').split('?');
    const { handlers, params } = this.routes.find(request.method as Methods, path);
    if (handlers.length === 0) return this.sendFile(request, response);
    const address = door.addressOf(request);
    await door.spend('request', address);
    const query = new URLSearchParams(search.join('?'));
    const text = (mostBytes: number): Promise<string> => readText(request, mostBytes);
    const body = await handlers[0]({ request, response, params: decoded(params), query, address, text });
    if (body !== undefined) sendJson(response, 200, body);
  }

  private sendFile(request: IncomingMessage, response: ServerResponse): void {
    // sirv does not check the ranges that it is asked for, and no page needs them.
    request.headers.range = undefined;
    this.files(request, response, () => {
      const error = existsSync(this.folder) ? 'There is nothing here.' : 'The pages are not built. Run npm run build.';
      sendJson(response, 404, { error });
    });
  }
}
