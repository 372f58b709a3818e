import { InputError, type Log } from '@muster/shared';
import { matchMaker, requestFromIPC, subscribeIPC } from 'colyseus';
import type { Listing, LocalRooms } from './local-rooms.ts';
import type { Desk } from './matchmaker.ts';
import type { Member } from './placement.ts';
import { RedisSession } from './redis-session.ts';
import { describeFailure, type RedisTarget } from './redis-url.ts';

const BEAT_MS = 1000;
/** A process that is frozen or cut off keeps its subscription, so it must also renew a lease. */
const LEASE_SECONDS = 6;
/** Building a room stalls a process. The longest that it is then waited for, and so the longest that any answer is. */
const BUSY_SECONDS = 30;
const LISTINGS_KEY = 'roomcaches';

/** What a process tells the others about itself. It lasts as long as its lease. */
type Card = Omit<Member, 'rooms'> & { readonly address: string };

export interface ClusterOptions {
  readonly target: RedisTarget;
  /** Starts the name of every key and channel, so that processes meet only those of their own game. */
  readonly prefix: string;
  readonly address: string;
  readonly local: LocalRooms;
  readonly desk: Desk;
  readonly log: Log;
  /** The addresses of all the processes have changed. */
  onAddresses(addresses: readonly string[]): void;
}

/** Throws an `InputError` unless that Redis answers, and lets this user see its channels. */
export async function checkRedis(target: RedisTarget): Promise<void> {
  const session = new RedisSession(target);
  try {
    await session.connect();
    await session.run(() => session.presence.channels('muster:*'));
  } catch (error) {
    throw new InputError(`Cannot use ${describeFailure(target, error)}`);
  } finally {
    session.end();
  }
}

/**
 * This process's place among the others on one Redis. Redis holds only copies: each beat writes them afresh, so it may
 * lose them all. Nothing here rejects. While Redis is down there are simply no others.
 */
export class Cluster {
  readonly since = Date.now();
  /** Every process's, as last seen. */
  addresses: readonly string[];

  readonly #options: ClusterOptions;
  readonly #waiting = new Set<{ readonly id: string; giveUp(): void }>();
  #session: RedisSession | undefined;
  #isRegistered = false;
  #hasWarned = false;
  #hasLeft = false;
  #busy = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(options: ClusterOptions) {
    this.#options = options;
    this.addresses = [options.address];
    options.local.onChange = (roomId) =>
      void this.#attempt<unknown>(({ driver }) => {
        const listing = options.local.listingOf(roomId);
        return listing ? driver.persist(listing) : driver.remove(roomId);
      });
  }

  get isUp(): boolean {
    return this.#isRegistered && !this.#session?.ended.aborted;
  }

  /** Resolves after the first beat, and goes on until `leave`. */
  async beat(): Promise<void> {
    const { target, log } = this.#options;
    try {
      const session = this.isUp ? this.#session! : await this.#connect();
      await session.run(() => this.#refresh(session));
      if (this.#hasWarned) log.info({}, 'Redis is back: matchmaking is shared again');
      this.#hasWarned = false;
    } catch (error) {
      if (!this.#hasWarned && !this.#hasLeft) {
        log.warn(
          { cause: describeFailure(target, error) },
          'Redis is lost: until it is back, joins stay on this process',
        );
      }
      this.#hasWarned = true;
    }
    if (!this.#hasLeft) this.#timer = setTimeout(() => void this.beat(), BEAT_MS);
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    const { processId } = matchMaker;
    const farewell = this.#attempt(({ presence, driver }) =>
      Promise.all([presence.del(cardKey(processId)), driver.cleanup(processId)]),
    );
    this.#isRegistered = false;
    await farewell;
    this.#session?.end();
  }

  async others(): Promise<Member[]> {
    const members = await this.#attempt(async (session) => {
      // In this order, since the driver shares a query that is under way, which could be older than this call.
      const cards = await this.#readCards(session);
      const listings: Listing[] = cards.length > 0 ? await session.driver.query({}) : [];
      return cards.map((card) => ({ ...card, rooms: listings.filter((room) => room.processId === card.id) }));
    });
    return members ?? [];
  }

  /** Undefined as soon as that process or Redis is found gone. */
  ask<Answer>(id: string, name: keyof Desk, args: unknown[]): Promise<Answer | undefined> {
    if (!this.isUp) return Promise.resolve(undefined);
    const { presence } = this.#session!;
    return new Promise((resolve) => {
      const settle = (answer?: Answer): void => {
        this.#waiting.delete(waiter);
        resolve(answer);
      };
      const waiter = { id, giveUp: () => settle() };
      this.#waiting.add(waiter);
      requestFromIPC<Answer>(presence, this.#options.prefix + id, name, args, BUSY_SECONDS * 1000).then(
        settle,
        waiter.giveUp,
      );
    });
  }

  /** Lengthens the lease first, so that the others wait for work that stalls this process and do not do it again. */
  async whileBusy<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#busy++;
    try {
      await this.#attempt((session) => this.#writeCard(session));
      return await work();
    } finally {
      this.#busy--;
    }
  }

  async #attempt<Result>(work: (session: RedisSession) => Promise<Result>): Promise<Result | undefined> {
    const session = this.#session;
    return session && this.isUp ? session.run(() => work(session)).catch(() => undefined) : undefined;
  }

  async #connect(): Promise<RedisSession> {
    const { target, prefix, desk } = this.#options;
    const session = new RedisSession(target, prefix);
    this.#session = session;
    this.#isRegistered = false;
    session.ended.addEventListener('abort', () => this.#waiting.forEach((waiter) => waiter.giveUp()));
    await session.connect();
    await session.run(() =>
      subscribeIPC(
        session.presence,
        prefix + matchMaker.processId,
        (name, args) => Reflect.apply(desk[name as keyof Desk], undefined, args) as unknown,
      ),
    );
    this.#isRegistered = !this.#hasLeft;
    return session;
  }

  /** Writes this process's card and rooms, and removes the rooms of processes that are gone. */
  async #refresh(session: RedisSession): Promise<void> {
    const { presence, driver } = session;
    const { local, address } = this.#options;
    if (this.#hasLeft) return;
    const waiting = [...this.#waiting];
    await Promise.all([
      ...local.list().map((listing) => driver.persist(listing)),
      this.#writeCard(session),
      // So that the last process to be killed leaves nothing behind either.
      presence.expire(LISTINGS_KEY, 2 * BUSY_SECONDS),
      session.ping(),
    ]);
    // Rooms before cards, or a process that registers in between would look gone.
    const listings = await driver.query({});
    const cards = await this.#readCards(session);
    const isGone = (id: string): boolean => !cards.some((card) => card.id === id);

    for (const waiter of waiting) if (isGone(waiter.id)) waiter.giveUp();
    const stale = listings.filter(({ processId, roomId }) =>
      processId === matchMaker.processId ? !local.listingOf(roomId) : isGone(processId),
    );
    await Promise.all(stale.map(({ roomId }) => driver.remove(roomId)));
    this.#setAddresses([address, ...cards.map((card) => card.address)]);
  }

  #setAddresses(found: readonly string[]): void {
    const addresses = found.toSorted();
    if (addresses.join(' ') === this.addresses.join(' ')) return;
    this.addresses = addresses;
    const { log } = this.#options;
    if (new Set(addresses).size === addresses.length) log.info({ addresses }, 'The processes have changed');
    else log.warn({ addresses }, 'Two processes have the same public address, so clients will miss one');
    this.#options.onAddresses(addresses);
  }

  async #writeCard({ presence }: RedisSession): Promise<void> {
    const { address, local } = this.#options;
    const card: Card = { id: matchMaker.processId, address, since: this.since, maxRooms: local.maxRooms };
    const seconds = this.#busy > 0 ? BUSY_SECONDS : LEASE_SECONDS;
    // It resolves with its error.
    const error = await presence.setex(cardKey(card.id), JSON.stringify(card), seconds);
    if (error) throw error;
  }

  /** Of the other processes that are subscribed, which one that was killed is not, and hold a lease. */
  async #readCards({ presence }: RedisSession): Promise<Card[]> {
    const { prefix } = this.#options;
    const ids = (await presence.channels(`${prefix}*`)).map((channel) => channel.slice(prefix.length));
    const cards = await Promise.all(
      ids.filter((id) => id !== matchMaker.processId).map((id) => presence.get(cardKey(id))),
    );
    return cards.flatMap((card) => (typeof card === 'string' ? (JSON.parse(card) as Card) : []));
  }
}

const cardKey = (id: string): string => `process:${id}`;
