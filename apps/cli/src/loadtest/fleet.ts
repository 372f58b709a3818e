import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { BotSample, BotSettings, JoinResult, Orders, Role } from './bots/orders.ts';
import { WORKER_COMMAND } from './options.ts';

interface Worker {
  readonly child: ChildProcess;
  readonly orders: BirpcReturn<Orders>;
  /** Its bots, by id. */
  readonly roles: Map<number, Role>;
}

/** The processes that run the bots. Each ends when its channel to this one closes, however this one ends. */
export class Fleet {
  /** Aborts if one of them dies. */
  readonly broken: AbortSignal;

  readonly #workers: readonly Worker[];

  static async start(size: number, settings: BotSettings): Promise<Fleet> {
    const fleet = new Fleet(size);
    await Promise.all(
      fleet.#workers.map(async ({ child, orders }) => {
        await once(child, 'message', { signal: fleet.broken });
        await orders.start(settings);
      }),
    );
    return fleet;
  }

  private constructor(size: number) {
    const breakage = new AbortController();
    this.broken = breakage.signal;
    this.#workers = Array.from({ length: size }, () => forkWorker(breakage));
  }

  get size(): number {
    return this.#workers.length;
  }

  /** Players cost more than watchers, so each kind is spread evenly. */
  async join(role: Role): Promise<JoinResult> {
    const alike = ({ roles }: Worker): number =>
      [...roles.values()].filter(({ plays }) => plays === role.plays).length;
    const worker = this.#workers.reduce((best, next) => (alike(next) < alike(best) ? next : best));
    worker.roles.set(role.id, role);
    const result = await worker.orders
      .join(role)
      .catch((error: Error): JoinResult => ({ failure: error.message }));
    if (result.joinMs === undefined) worker.roles.delete(role.id);
    return result;
  }

  async leave(id: number, cut: boolean): Promise<void> {
    const worker = this.#workers.find(({ roles }) => roles.delete(id));
    await worker?.orders.leave(id, cut).catch(() => {});
  }

  async setStalling(isOn: boolean): Promise<void> {
    await this.#askAll((orders) => orders.setStalling(isOn));
  }

  async settle(): Promise<void> {
    await this.#askAll((orders) => orders.settle());
  }

  sample(): Promise<BotSample[]> {
    return this.#askAll((orders) => orders.sample());
  }

  stop(): void {
    for (const { child } of this.#workers) child.kill('SIGKILL');
  }

  /** One that has died gives no answer, and `broken` tells of it. */
  async #askAll<T>(ask: (orders: Orders) => Promise<T>): Promise<T[]> {
    const answers = await Promise.allSettled(this.#workers.map(({ orders }) => ask(orders)));
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
  }
}

function forkWorker(breakage: AbortController): Worker {
  const child = fork(process.argv[1], [WORKER_COMMAND], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    serialization: 'advanced',
    // Packets wait a second to be decoded, and should die young. A full collection holds up every bot.
    execArgv: [...process.execArgv, '--max-semi-space-size=64', '--heap-growing-percent=100'],
  });
  // So that on a shared machine a bot waits for the server, and not the server for a bot.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const orders = createBirpc<Orders>(
    {},
    {
      post: (message: object) => void child.send(message, () => {}),
      on: (listener) => void child.on('message', (message) => message !== 'ready' && listener(message)),
    },
  );
  const end = (cause: unknown): void => {
    const error = new Error(`A process of bots ended (${String(cause)}).`);
    breakage.abort(error);
    orders.$close(error);
  };
  child.once('exit', (code, signal) => end(signal ?? `exit code ${code}`)).once('error', end);
  return { child, orders, roles: new Map() };
}
