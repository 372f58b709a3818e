import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { RedisTarget } from './redis-url.ts';

/** Counted in a timer's turns, not by the clock, so that a stall of this process is not taken for one of Redis. */
const PATIENCE = { turns: 8, milliseconds: 250 };

/** Colyseus's IPC awaits none of its presence's calls, so that one that failed would end the process. */
class GuardedPresence extends RedisPresence {
  readonly #fail: (error: unknown) => void;

  constructor(redis: Redis, fail: (error: unknown) => void) {
    super(redis);
    this.#fail = fail;
    for (const connection of this.connections) {
      connection.removeAllListeners('error');
      connection.on('error', fail).on('end', () => fail(new Error('the connection closed')));
    }
  }

  get connections(): Redis[] {
    return [this.pub, this.sub] as Redis[];
  }

  override async subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    await super.subscribe(...args).catch(this.#fail);
    return this;
  }

  override async unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    await super.unsubscribe(...args).catch(this.#fail);
    return this;
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(this.#fail);
  }
}

/**
 * Colyseus's presence and driver, on connections that queue nothing and never reconnect. The first failure ends the
 * session, and another takes its place: `RedisDriver` would answer every later query with its first failed one.
 */
export class RedisSession {
  readonly presence: GuardedPresence;
  /** It shares the presence's connection, so a listing is written before any answer that follows from it. */
  readonly driver: RedisDriver;
  readonly #ending = new AbortController();
  /** Its reason says why. */
  readonly ended = this.#ending.signal;

  constructor(target: RedisTarget, keyPrefix = '') {
    const redis = new Redis({
      ...target,
      keyPrefix,
      family: 0,
      lazyConnect: true,
      enableOfflineQueue: false,
      enableReadyCheck: false,
      retryStrategy: null,
      disconnectTimeout: 0,
    });
    this.presence = new GuardedPresence(redis, (error) => this.end(error));
    this.driver = new RedisDriver(redis);
  }

  connect(): Promise<unknown> {
    return this.run(async () => {
      await Promise.all(this.presence.connections.map((connection) => connection.connect()));
      await this.ping();
    });
  }

  ping(): Promise<unknown> {
    return Promise.all(this.presence.connections.map((connection) => connection.ping()));
  }

  /** Ends the session if the work fails or takes 2 s, and then throws the reason that it ended. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    this.ended.throwIfAborted();
    let timer: NodeJS.Timeout | undefined;
    const impatience = new Promise<never>((_resolve, reject) => {
      let turns = 0;
      timer = setInterval(() => {
        if (++turns >= PATIENCE.turns || this.ended.aborted) reject(new Error('no answer in 2 s'));
      }, PATIENCE.milliseconds);
    });
    try {
      return await Promise.race([work(), impatience]);
    } catch (error) {
      this.end(error);
      throw this.ended.reason;
    } finally {
      clearInterval(timer);
    }
  }

  end(reason?: unknown): void {
    if (this.ended.aborted) return;
    this.#ending.abort(reason);
    for (const connection of this.presence.connections) connection.disconnect();
  }
}
