import { InputError, Random } from '@muster/shared';
import type { JoinResult } from './bots/orders.ts';
import { pause } from './clock.ts';
import type { Fleet } from './fleet.ts';
import type { Recording } from './recording.ts';

/** Of any number of bots, these shares play and stall. */
export interface Mix {
  readonly clients: number;
  readonly players: number;
  readonly stalled: number;
}

interface Occupant {
  readonly id: number;
  readonly isPlaying: boolean;
}

export function playersAmong(count: number, { clients, players }: Mix): number {
  return Math.ceil((count * players) / clients);
}

/** Decides who comes and goes. Each place has a fixed role, which passes to whoever replaces its bot. */
export class Population {
  readonly #fleet: Fleet;
  readonly #mix: Mix;
  readonly #url: string;
  readonly #random = new Random(1);
  /** By place. Churn leaves a place's entry while it changes hands. */
  readonly #occupants = new Map<number, Occupant>();
  readonly #changing = new Map<number, Promise<void>>();
  #lastId = 0;

  constructor(fleet: Fleet, mix: Mix, url: string) {
    this.#fleet = fleet;
    this.#mix = mix;
    this.#url = url;
  }

  get size(): number {
    return this.#occupants.size;
  }

  playersAmong(count: number): number {
    return playersAmong(count, this.#mix);
  }

  /** Their places are filled again at the next `fill`. */
  forget(ids: readonly number[]): void {
    for (const [place, { id }] of this.#occupants) if (ids.includes(id)) this.#occupants.delete(place);
  }

  async shrinkTo(count: number): Promise<void> {
    const surplus = [...this.#occupants].filter(([place]) => place >= count);
    for (const [place] of surplus) this.#occupants.delete(place);
    await Promise.all(surplus.map(([, { id }]) => this.#fleet.leave(id, false)));
  }

  /** Fills the empty places below `count`, evenly over `seconds`. Returns how many have had a seat and a character. */
  async fill(
    count: number,
    seconds: number,
    recording: Recording,
    signal: AbortSignal,
  ): Promise<{ joined: number; playing: number }> {
    const present = [...this.#occupants.values()];
    const total = { joined: present.length, playing: present.filter(({ isPlaying }) => isPlaying).length };
    const empty = Array.from({ length: count }, (_, place) => place).filter(
      (place) => !this.#occupants.has(place),
    );
    const joins = [];
    let started = performance.now();
    for (const [turn, place] of empty.entries()) {
      if (!(await pause(started + (turn * seconds * 1000) / empty.length - performance.now(), signal))) break;
      const join = this.#join(place, recording).then((result) => {
        if (result.joinMs !== undefined) total.joined++;
        if (result.failure === undefined && this.#plays(place)) total.playing++;
        return result;
      });
      joins.push(join);
      if (this.#lastId > 1) continue;
      // If the very first cannot join or play, the address or the options are wrong, and there is nothing to measure.
      const { joinMs, failure } = await join;
      started = performance.now();
      if (failure === undefined) continue;
      throw new InputError(
        `Cannot ${joinMs === undefined ? 'join a Muster server' : 'play'} at ${this.#url}: ${failure}`,
      );
    }
    await Promise.all(joins);
    return total;
  }

  /** Replaces `rate` bots a second until `signal` aborts. Every other one is cut off. */
  async churn(rate: number, recording: Recording, signal: AbortSignal): Promise<void> {
    if (rate === 0) return;
    const started = performance.now();
    for (
      let turn = 0;
      await pause(started + ((turn + 0.5) * 1000) / rate - performance.now(), signal);
      turn++
    ) {
      const settled = [...this.#occupants].filter(([place]) => !this.#changing.has(place));
      if (settled.length === 0) continue;
      const [place, { id }] = this.#random.pick(settled);
      const change = this.#replace(place, id, turn % 2 === 1, recording);
      this.#changing.set(
        place,
        change.finally(() => this.#changing.delete(place)),
      );
    }
    await Promise.all(this.#changing.values());
  }

  async #replace(place: number, id: number, cut: boolean, recording: Recording): Promise<void> {
    recording.churn[cut ? 'cut' : 'left']++;
    await this.#fleet.leave(id, cut);
    const { joinMs, failure } = await this.#join(place, recording);
    recording.churn[failure === undefined ? 'joined' : 'refused']++;
    if (joinMs === undefined) this.#occupants.delete(place);
  }

  async #join(place: number, recording: Recording): Promise<JoinResult> {
    const { clients, stalled } = this.#mix;
    const id = ++this.#lastId;
    const plays = this.#plays(place);
    // Rounded the other way from the players, so that few have both roles.
    const stalls = Math.floor(((place + 1) * stalled) / clients) > Math.floor((place * stalled) / clients);
    const result = await this.#fleet.join({ id, plays, stalls });
    const { joinMs, failure } = result;
    if (failure !== undefined)
      recording.noteProblem(`A bot could not ${joinMs === undefined ? 'join' : 'play'}: ${failure}`);
    if (joinMs === undefined) return result;
    recording.joinMs.add(joinMs);
    this.#occupants.set(place, { id, isPlaying: plays && failure === undefined });
    return result;
  }

  #plays(place: number): boolean {
    return this.playersAmong(place + 1) > this.playersAmong(place);
  }
}
