import { createMoveInput, type MovementMode } from '@muster/character';
import type { Physics } from '@muster/physics';
import {
  InputError,
  type Level,
  type Manifest,
  MAX_NAME_LENGTH,
  MESSAGES,
  type PlayAnswer,
  type PlayRequest,
  type RoomFacts,
  toSeconds,
} from '@muster/shared';
import type { Link } from '../link/link.ts';
import type { Props } from '../props/props.ts';
import { moverFor } from './mover-for.ts';
import { Pilot, type WireInput } from './pilot.ts';

export interface PlayOptions {
  /** Shown to others. Default: the server chooses. */
  readonly name?: string;
  /** The game's own movement modes, as the server has them. Default none. */
  readonly modes?: readonly MovementMode[];
  /** @internal If the client has it already. Default: it is fetched. */
  readonly level?: Level;
  /** @internal From `loadLevelPhysics`, for clients in one process to share. Default: this one builds its own. */
  readonly scenery?: Physics;
}

/** Asks the server for a character, and gives it up again. */
export class Seat {
  pilot: Pilot | undefined;

  readonly #link: Link;
  readonly #manifest: Manifest;
  readonly #props: Props;
  /** From `take` until the pilot is there. */
  #claim: AbortController | undefined;
  #onState: (() => void) | undefined;

  /** The player that the server has for this client, from before any pilot. */
  #playerId: number | undefined;

  constructor(link: Link, manifest: Manifest, props: Props, playerId: number | undefined) {
    this.#props = props;
    this.#link = link;
    this.#manifest = manifest;
    this.#playerId = playerId;
  }

  get hasPlayer(): boolean {
    return this.#playerId !== undefined;
  }

  async take({ name = '', modes }: PlayOptions, loadPhysics: () => Promise<Physics>): Promise<Pilot> {
    if (this.pilot || this.#claim) throw new InputError('This client already has a character.');
    // A client that cannot predict this game is refused before it takes a seat.
    moverFor(this.#manifest, modes);
    const { signal } = (this.#claim = new AbortController());
    try {
      const physics = await loadPhysics();
      // Enough of it for the server to refuse, and not so much that it closes the socket.
      const answer = await this.#ask({ name: name.slice(0, MAX_NAME_LENGTH * 4) }, signal);
      signal.throwIfAborted();
      if ('refusal' in answer) throw new InputError(answer.refusal);
      const { id, model } = answer;
      const mover = moverFor(this.#manifest, modes, model);
      await this.#nextState(signal);
      // Messages that come together are all handled before this goes on.
      signal.throwIfAborted();
      const facts = this.#link.room.state.players.get(`${id}`);
      if (!facts) throw new InputError('The game has taken the character away.');
      this.pilot = new Pilot({
        id,
        mover,
        physics,
        facts,
        props: this.#props,
        handle: this.#link.room.input<WireInput>(),
      });
      this.#playerId = id;
      this.#claim = undefined;
      return this.pilot;
    } catch (error) {
      if (signal.aborted) throw error;
      // A player that was waiting waits on. Otherwise a request that has timed out may yet be granted.
      if (this.hasPlayer) this.#claim = undefined;
      else this.leave();
      throw error;
    }
  }

  /** It also calls off a `take` under way. */
  leave(reason = new Error('The character was given up before it came.')): void {
    if (this.hasPlayer || this.#claim) this.#link.send(MESSAGES.watch);
    this.#claim?.abort(reason);
    this.pilot?.dispose();
    this.pilot = this.#claim = this.#playerId = undefined;
    Object.assign(this.#link.room.input<WireInput>().data, createMoveInput());
  }

  /** A spectator's empty inputs give `room.clock` its round trip. */
  idle(): void {
    if (!this.hasPlayer) this.#link.room.input().send();
  }

  /** After a reconnection, with the player that the server has kept. */
  resume(playerId: number | undefined): void {
    const { room } = this.#link;
    const facts = room.state.players.get(`${playerId}`);
    if (facts && playerId === this.#playerId) {
      this.pilot?.resume(room.input<WireInput>(), facts, toSeconds(room.state.time));
    } else if (this.hasPlayer) {
      this.leave(new InputError('The game has taken the character away.'));
    } else if (playerId !== undefined && !this.#claim) {
      // It was given up while there was no socket to say so.
      this.#link.send(MESSAGES.watch);
    }
  }

  /** Call it after each change of the room's state. */
  receive({ players }: RoomFacts): void {
    this.#onState?.();
    if (this.hasPlayer && !players.has(`${this.#playerId}`))
      this.leave(new InputError('The game has taken the character away.'));
  }

  /** It asks again after a reconnection, since the server answers a second request with the same player. */
  async #ask(request: PlayRequest, signal: AbortSignal): Promise<PlayAnswer> {
    for (;;) {
      await this.#link.settled();
      signal.throwIfAborted();
      const { room } = this.#link;
      try {
        return (await room.request(MESSAGES.play, request)) as PlayAnswer;
      } catch (error) {
        if (room === this.#link.room && this.#link.status === 'connected') throw error;
      }
    }
  }

  #nextState(signal: AbortSignal): Promise<void> {
    return new Promise<void>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      this.#onState = resolve;
    });
  }
}
