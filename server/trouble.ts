import { log } from './log.ts';

/** A fault that lasts and is retried, such as a full disk. It is logged when it begins and ends, not on every try. */
export class Trouble {
  private readonly sufferers = new Set<unknown>();

  constructor(
    private readonly begun: string,
    private readonly ended: string,
  ) {}

  /** Only the error's code is logged: its message may hold a path or a password. */
  fail(who: unknown, error: unknown): void {
    const { code, name } = error as NodeJS.ErrnoException;
    if (this.sufferers.size === 0) log.warn({ cause: code ?? name }, this.begun);
    this.sufferers.add(who);
  }

  succeed(who: unknown): void {
    if (this.sufferers.delete(who) && this.sufferers.size === 0) log.info(this.ended);
  }

  /** It has stopped trying. */
  forget(who: unknown): void {
    this.sufferers.delete(who);
  }
}
