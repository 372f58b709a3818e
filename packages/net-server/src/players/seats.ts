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
import { mostStepsEach, SURE_STEPS } from './catch-up.ts';
import { type Pace, Pacer } from './pacer.ts';

const NO_INPUT = createMoveInput();

interface Seat {
  readonly player: Player;
  readonly pacer: Pacer;
  readonly shown: PlayerState;
  /** What `shown.mover` holds. Each read of that goes through a proxy. */
  readonly moverCopy: number[];
}

/** Joins clients to an arena's players: their inputs go in, and the room's state comes out. */
export class Seats {
  /** What a client needs to predict. */
  readonly terms: Manifest['play'];

  readonly #arena: Arena;
  readonly #shown: MapSchema<PlayerState>;
  /** By session, which outlasts a socket. */
  readonly #seats = new Map<string, Seat>();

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

  playerIdOf({ sessionId }: Client): number | undefined {
    return this.#seats.get(sessionId)?.player.id;
  }

  /** A client that has a player gets the same one, as it must after a reload. */
  take(client: Client, name: string, account?: Account): PlayAnswer {
    const { clips, roles, standIns, features } = this.#arena.character;
    const model = { clips, roles, standIns, features };
    const id = this.playerIdOf(client);
    if (id !== undefined) return { id, model };
    let player;
    try {
      player = addPlayer(this.#arena, name, account);
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.message };
      throw error;
    }
    const { time } = this.#arena.crowd.tick;
    const shown = new PlayerState();
    const seat = { player, shown, moverCopy: [], pacer: new Pacer(time) };
    // A client that joins before the next tick is sent it as it is now.
    show(seat, this.#arena.mover.fields, time);
    this.#seats.set(client.sessionId, seat);
    this.#shown.set(`${player.id}`, shown);
    (client.view ??= new StateView()).add(shown);
    return { id: player.id, model };
  }

  vacate(sessionId: string): void {
    const seat = this.#seats.get(sessionId);
    if (!seat) return;
    this.#seats.delete(sessionId);
    this.#shown.delete(`${seat.player.id}`);
    removePlayer(this.#arena, seat.player);
  }

  /**
   * Takes every player's steps. A dropped player has no inputs, so it stands, or falls. When many have stalled
   * together, they catch up over several ticks, or this one would be late for everyone.
   */
  move(inputs: { get(sessionId: string): InputAccessor<Input> }, { time }: Tick): void {
    let behind = 0;
    for (const [sessionId, { pacer }] of this.#seats) {
      if (pacer.plan(time, inputs.get(sessionId).size).taken > SURE_STEPS) behind++;
    }
    const most = mostStepsEach(behind);
    for (const [sessionId, { player, pacer }] of this.#seats) {
      takeSteps(this.#arena, player, inputs.get(sessionId), pacer.limit(most));
    }
  }

  publish({ time }: Tick): void {
    for (const [sessionId, seat] of this.#seats) {
      // A rule may have removed it.
      if (this.#arena.players.has(seat.player)) show(seat, this.#arena.mover.fields, time);
      else this.vacate(sessionId);
    }
  }
}

function takeSteps(
  arena: Arena,
  player: Player,
  inputs: InputAccessor<Input>,
  { dropped, taken, idle }: Pace,
): void {
  // A press among the dropped inputs still counts, in the next step.
  let pressed = dropped > 0 ? inputs.take(dropped).reduce((all, { buttons }) => all | buttons, 0) : 0;
  for (let step = 0; step < taken; step++) {
    const input = inputs.next()!;
    input.buttons |= pressed;
    pressed = 0;
    movePlayer(arena, player, input, toSeconds(input.seen));
  }
  for (let step = 0; step < idle; step++) {
    // Its camera stays as it was, or a slash or a throw under way would swing round.
    const { yaw, pitch } = player.input;
    movePlayer(arena, player, { ...NO_INPUT, yaw, pitch });
  }
}

/** Schema sends only what an assignment changes. */
function show({ player, shown, moverCopy }: Seat, fields: readonly string[], time: number): void {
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
    const value = state[fields[index]];
    if (moverCopy[index] !== value) shown.mover[index] = moverCopy[index] = value;
  }
}
