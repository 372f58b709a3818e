import { type MapSchema, StateView } from '@colyseus/schema';
import { createMoveInput } from '@muster/character';
import {
  InputError,
  type Manifest,
  type PlayAnswer,
  POSE_STEPS,
  type Tick,
  toMilliseconds,
  toSeconds,
} from '@muster/shared';
import type { Client, InputAccessor } from 'colyseus';
import type { Arena } from '../arena/arena.ts';
import { type Account, addPlayer, movePlayer, type Player, removePlayer } from '../arena/player.ts';
import { type Input, PlayerState } from '../state.ts';
import { Pacer } from './pacer.ts';

const NO_INPUT = createMoveInput();

interface Seat {
  readonly player: Player;
  readonly pacer: Pacer;
  readonly shown: PlayerState;
}

/** Joins clients to an arena's players: their inputs go in, and the room's state comes out. */
export class Seats {
  /** What a client needs to predict. */
  readonly terms: Manifest['play'];

  readonly #arena: Arena;
  readonly #shown: MapSchema<PlayerState>;
  readonly #seats = new Map<Client, Seat>();

  constructor(arena: Arena, shown: MapSchema<PlayerState>) {
    const { settings, modes, fields, chooser } = arena.mover;
    this.#arena = arena;
    this.#shown = shown;
    this.terms = {
      character: arena.character.index,
      channels: arena.channels,
      movement: settings,
      modes: modes.map(({ name }) => name),
      fields,
      chooser: chooser.table,
    };
  }

  take(client: Client, name: string, account?: Account): PlayAnswer {
    if (this.#seats.has(client)) return { refusal: 'This client already has a character.' };
    let player;
    try {
      player = addPlayer(this.#arena, name, account);
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    }
    const shown = new PlayerState();
    this.#seats.set(client, { player, shown, pacer: new Pacer(this.#arena.crowd.tick.time) });
    this.#shown.set(`${player.id}`, shown);
    (client.view ??= new StateView()).add(shown);
    const { clips, roles, standIns, features } = this.#arena.character;
    return { id: player.id, model: { clips, roles, standIns, features } };
  }

  vacate(client: Client): void {
    const seat = this.#seats.get(client);
    if (!seat) return;
    this.#seats.delete(client);
    this.#shown.delete(`${seat.player.id}`);
    removePlayer(this.#arena, seat.player);
  }

  /** Returns false for a spectator. */
  move(client: Client, inputs: InputAccessor<Input>, { time }: Tick): boolean {
    const seat = this.#seats.get(client);
    if (!seat) return false;
    const { player, pacer } = seat;
    const { dropped, taken, idle } = pacer.plan(time, inputs.size);
    // A press among the dropped inputs still counts, in the next step.
    let pressed = dropped > 0 ? inputs.take(dropped).reduce((all, { buttons }) => all | buttons, 0) : 0;
    for (let step = 0; step < taken; step++) {
      const input = inputs.next()!;
      input.buttons |= pressed;
      pressed = 0;
      movePlayer(this.#arena, player, input, toSeconds(input.seen));
    }
    for (let step = 0; step < idle; step++) {
      // Its camera stays as it was, or a slash or a throw under way would swing round.
      const { yaw, pitch } = player.input;
      movePlayer(this.#arena, player, { ...NO_INPUT, yaw, pitch });
    }
    return true;
  }

  publish({ time }: Tick): void {
    for (const [client, { player, shown }] of this.#seats) {
      // A rule may have removed it.
      if (this.#arena.players.has(player)) show(player, shown, this.#arena.mover.fields, time);
      else this.vacate(client);
    }
  }
}

/** Schema sends only what an assignment changes. */
function show(player: Player, shown: PlayerState, fields: readonly string[], time: number): void {
  const { state } = player;
  shown.name = player.name;
  shown.tint = player.tint;
  shown.lag = toMilliseconds(time - player.poseTime);
  shown.x = state.x;
  shown.y = state.y;
  shown.z = state.z;
  shown.yaw = Math.round(state.yaw / POSE_STEPS.yaw) & 0xffff;
  shown.crouched = state.crouched;
  shown.clip = state.clip;
  shown.phase = Math.round(state.phase / POSE_STEPS.phase);
  shown.rate = Math.round(state.rate / POSE_STEPS.rate);
  shown.loop = state.loop;
  shown.plays = state.plays & 0xff;
  shown.fade = Math.min(Math.round(state.fade / POSE_STEPS.fade), 0xff);
  for (let index = 0; index < fields.length; index++) {
    if (shown.mover[index] !== state[fields[index]]) shown.mover[index] = state[fields[index]];
  }
}
