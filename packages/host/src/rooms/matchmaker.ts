import { setTimeout as sleep } from 'node:timers/promises';
import { REFUSALS } from '@muster/shared';
import { matchMaker, ServerError } from 'colyseus';
import type { Cluster } from './cluster.ts';
import type { LocalRooms } from './local-rooms.ts';
import { byAge, findBuilders, findVacancies, type Member } from './placement.ts';
import { type Reservation, resumeElsewhere } from './reservation.ts';

/** Each round fills a room or finds it filled by others, so only a join that keeps losing races runs out. */
const SPARE_ROUNDS = 8;

/** A join that must wait for its turn asks again, each time this much later: for about 20 s in all. */
const TURNS = { most: 40, milliseconds: 25 };

/** A client that has been admitted, and wants a seat. */
export interface Applicant {
  readonly ticket: unknown;
  /** Its account, or else its address. */
  readonly source: string;
  /** Throws once it has hung up or the server is closing, since it may have waited for any time. */
  checkWanted(): void;
}

export type Space = 'ready' | 'full' | 'failed';

/** What one process may ask of another, or of itself. It all survives JSON. */
export interface Desk {
  reserve: LocalRooms['reserve'];
  resume(roomId: string, reconnectionToken: string): Promise<Reservation | null>;
  open(): Promise<boolean>;
  /** Sees to it that some room has a seat free. `silent` holds the processes that did not answer the asker. */
  makeSpace(silent: readonly string[]): Promise<Space>;
}

type Answer<Name extends keyof Desk> = Awaited<ReturnType<Desk[Name]>>;

/** Gives clients seats: in this process's rooms, and in other processes' while it has a `cluster` that is up. */
export class Matchmaker {
  cluster: Cluster | undefined;

  readonly desk: Desk = {
    reserve: (roomId, ticket, source) => this.#local.reserve(roomId, ticket, source),
    resume: async (roomId, token) => this.#local.resume(roomId, token),
    open: async () => {
      const open = () => this.#local.tryToOpen();
      return this.cluster?.whileBusy(open) ?? open();
    },
    makeSpace: (silent) => {
      this.#making ??= this.#makeSpace(new Set(silent)).finally(() => (this.#making = undefined));
      return this.#making;
    },
  };

  readonly #local: LocalRooms;
  #making: Promise<Space> | undefined;

  constructor(local: LocalRooms) {
    this.#local = local;
  }

  async join(applicant: Applicant): Promise<Reservation> {
    applicant.checkWanted();
    if (this.#local.needsMain) await this.desk.open();
    const silent = new Set<string>();
    for (let round = 0; ; round++) {
      const members = await this.#survey(silent);
      for (const { member, roomId } of findVacancies(members)) {
        const reservation = await this.#reserve(member, silent, roomId, applicant);
        if (reservation) return reservation;
      }
      if (round > members.reduce((sum, { maxRooms }) => sum + maxRooms, SPARE_ROUNDS)) break;
      applicant.checkWanted();
      // The oldest process alone decides to open a room, one at a time, or joins at once would each open one.
      const [oldest] = members.filter(({ id }) => !silent.has(id)).toSorted(byAge);
      const space = await this.#ask(oldest, silent, 'makeSpace', [...silent]);
      if (space === 'failed') throw new ServerError(500, 'The server could not open a room.');
      if (space === 'full') break;
    }
    throw new ServerError(REFUSALS.serverFull, 'The server is full. Try again later.');
  }

  async joinById(roomId: string, applicant: Applicant): Promise<Reservation> {
    const reservation = await this.#reserve(await this.#holderOf(roomId), new Set(), roomId, applicant);
    if (reservation) return reservation;
    if (reservation === undefined) throw new ServerError(REFUSALS.noSuchRoom, 'That room does not answer.');
    await this.#holderOf(roomId);
    throw new ServerError(REFUSALS.roomFull, 'That room is full.');
  }

  async resume(roomId: string, token: string): Promise<Reservation> {
    const reservation =
      this.cluster || this.#local.listingOf(roomId)
        ? await this.#ask(await this.#holderOf(roomId), new Set(), 'resume', roomId, token)
        : await resumeElsewhere(roomId, token);
    if (reservation) return reservation;
    throw new ServerError(REFUSALS.noSuchRoom, 'That room no longer keeps your seat.');
  }

  /** Past its source's share it waits, and is not refused, since a load test or a school has one address. */
  async #reserve(
    member: Member,
    silent: Set<string>,
    roomId: string,
    applicant: Applicant,
  ): Promise<Reservation | null | undefined> {
    for (let turn = 1; turn <= TURNS.most; turn++) {
      applicant.checkWanted();
      const answer = await this.#ask(member, silent, 'reserve', roomId, applicant.ticket, applicant.source);
      if (answer !== 'wait') return answer;
      await sleep(turn * TURNS.milliseconds * (0.5 + Math.random()), undefined, { ref: false });
    }
    throw new ServerError(
      REFUSALS.serverFull,
      'Too many of your seats wait for a connection. Try again later.',
    );
  }

  async #makeSpace(silent: Set<string>): Promise<Space> {
    const members = await this.#survey(silent);
    if (findVacancies(members).length > 0) return 'ready';
    let space: Space = 'full';
    for (const member of findBuilders(members)) {
      const opened = await this.#ask(member, silent, 'open');
      if (opened) return 'ready';
      if (opened === false) space = 'failed';
    }
    return space;
  }

  async #holderOf(roomId: string): Promise<Member> {
    const members = this.#local.listingOf(roomId) ? [this.#self()] : await this.#survey(new Set());
    const holder = members.find(({ rooms }) => rooms.some((room) => room.roomId === roomId));
    if (holder) return holder;
    throw new ServerError(
      REFUSALS.noSuchRoom,
      this.cluster?.isUp === false
        ? "That room is not on this server, and the others' rooms cannot be reached just now."
        : 'There is no such room. It may have closed.',
    );
  }

  /** This process, and the others that can be reached. */
  async #survey(silent: ReadonlySet<string>): Promise<Member[]> {
    const others = (await this.cluster?.others()) ?? [];
    return [this.#self(), ...others.filter(({ id }) => !silent.has(id))];
  }

  #self(): Member {
    const { maxRooms } = this.#local;
    return { id: matchMaker.processId, since: this.cluster?.since ?? 0, maxRooms, rooms: this.#local.list() };
  }

  /** Undefined if the process does not answer, which adds it to `silent`. */
  async #ask<Name extends keyof Desk>(
    { id }: Member,
    silent: Set<string>,
    name: Name,
    ...args: Parameters<Desk[Name]>
  ): Promise<Answer<Name> | undefined> {
    if (id === matchMaker.processId) return Reflect.apply(this.desk[name], undefined, args) as Answer<Name>;
    if (silent.has(id)) return undefined;
    const answer = await this.cluster?.ask<Answer<Name>>(id, name, args);
    if (answer === undefined) silent.add(id);
    return answer;
  }
}
