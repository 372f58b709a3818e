/** A piece of the game's own code. */
export interface Culprit {
  readonly name: string;
}

/** A hook of the game's own has thrown, or its promise has been rejected. */
export interface Fault {
  readonly kind: 'behaviour' | 'subsystem' | 'rule' | 'mode';
  readonly name: string;
  readonly hook: string;
  readonly error: unknown;
  /** Whether it is this culprit's first, in any hook. */
  readonly isFirst: boolean;
}

/** Keeps the errors of a game's code from ending a tick, once someone listens for them. */
export class Faults {
  /** Default none: an error goes on up, and out of the step. */
  listener: ((fault: Fault) => void) | undefined;
  readonly #culprits = new Set<Culprit>();

  hasFailed(culprit: Culprit): boolean {
    return this.#culprits.has(culprit);
  }

  /** Gives what `call` returns, or nothing if it threw. */
  attempt<T>(kind: Fault['kind'], culprit: Culprit, hook: string, call: () => T): T | undefined {
    try {
      const result = call();
      if (result instanceof Promise) this.watch(kind, culprit, hook, result);
      return result;
    } catch (error) {
      this.report(kind, culprit, hook, error);
      return undefined;
    }
  }

  /** Nothing waits for a hook's promise, but a rejection that nobody hears would end the process. */
  watch(kind: Fault['kind'], culprit: Culprit, hook: string, promise: Promise<unknown>): void {
    promise.catch((error: unknown) => this.report(kind, culprit, hook, error));
  }

  report(kind: Fault['kind'], culprit: Culprit, hook: string, error: unknown): void {
    if (!this.listener) throw error;
    const isFirst = !this.#culprits.has(culprit);
    this.#culprits.add(culprit);
    this.listener({ kind, name: culprit.name, hook, error, isFirst });
  }
}
