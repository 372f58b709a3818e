import {
  copySanitized,
  createMoveInput,
  createMoverState,
  feelForces,
  type MoveInput,
  type MoverEvents,
  type MoverState,
  stepMover,
} from '@muster/character';
import type { Body } from '@muster/physics';
import {
  blendPlayerPoses,
  copyPlayerPose,
  counted,
  type Entity,
  groundHeightAt,
  InputError,
  MAX_NAME_LENGTH,
  PLAYER_STEP_SECONDS,
  type PlayerPose,
  PoseTrack,
} from '@muster/shared';
import type { Arena, Rule, SpawnPoint } from './arena.ts';
import { tellRule, tellRules } from './game-code.ts';
import { addBody, addEntity } from './presence.ts';

/** Metres above the terrain at which a player appears, since a capsule on a slope reaches below its feet. */
const SPAWN_LIFT = 0.2;
/** Metres from the origin. Much further off, the physics would refuse the player's body, and so fail every tick. */
const FURTHEST = 10_000;
const VISIBLE = /[^\s\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/u;

/** Who a client is, by the game's own `onAuth`. */
export interface Account {
  readonly id: string;
  /** Its player's name, in place of the one that the client asks for. */
  readonly name?: string;
}

/** A client's character, which the arena's mover moves. */
export interface Player {
  /** Counts from 1, and is never used again in its arena. */
  readonly id: number;
  /** Absent from a game with no `onAuth`. */
  readonly account?: Account;
  /** The client's own text. */
  name: string;
  /** 0xRRGGBB. */
  tint: number;
  readonly state: MoverState;
  /** The latest, sanitized. */
  readonly input: MoveInput;
  /** @internal The room time that its client was drawing when it sent that. */
  seenTime: number;
  /** Its standing capsule in the arena's physics, on the `pawn` channel. */
  readonly body: Body;
  /** In the crowd's world, with no look: what the crowd makes way for, and what a character can follow or flee. */
  readonly entity: Entity;
  /** @internal The room time that others take its present pose to be from. */
  poseTime: number;
  /** @internal Those that others have been sent. */
  readonly poses: PoseTrack<PlayerPose>;
  /** @internal */
  readonly events: MoverEvents;
}

/** Throws an `InputError` if the arena is full, the name too long, or a rule refuses. A blank name gets a default. */
export function addPlayer(arena: Arena, wanted = '', account?: Account): Player {
  const name = account?.name?.slice(0, MAX_NAME_LENGTH) ?? wanted;
  if (name.length > MAX_NAME_LENGTH) {
    throw new InputError(`A name may have ${MAX_NAME_LENGTH} characters, and this has ${name.length}.`);
  }
  if (arena.players.size >= arena.maxPlayers) {
    throw new InputError(`The game is full, with ${counted(arena.maxPlayers, 'player')}.`);
  }
  const state = createStateAt(arena, arena.spawnPoint(arena));
  const id = ++arena.joins;
  const { time } = arena.crowd.tick;
  const player: Player = {
    id,
    account,
    name: VISIBLE.test(name) ? tidy(name) : `Player ${id}`,
    tint: arena.tintOf(arena),
    state,
    input: createMoveInput(),
    seenTime: time,
    body: addBody(arena, state),
    entity: addEntity(arena, state),
    poseTime: time,
    poses: new PoseTrack(blendPlayerPoses),
    events: {
      onImpact: (hit) => arena.props.push(hit, state),
      onAction: (action) => tellRules(arena, 'onAction', player, action),
      onModeChange: (from, to) => tellRules(arena, 'onModeChange', player, from, to),
    },
  };
  player.poses.push(time, copyPlayerPose(state));
  arena.players.add(player);
  for (const [index, rule] of arena.rules.entries()) {
    try {
      welcome(arena, rule, player);
    } catch (error) {
      dismiss(arena, player, arena.rules.slice(0, index));
      throw error;
    }
  }
  return player;
}

/** An `InputError` is a rule's refusal, and no fault. */
function welcome(arena: Arena, rule: Rule, player: Player): void {
  const { faults } = arena.crowd;
  try {
    const result: unknown = rule.onJoin?.(arena, player);
    if (result instanceof Promise) faults.watch('rule', rule, 'onJoin', result);
  } catch (error) {
    if (error instanceof InputError) throw error;
    faults.report('rule', rule, 'onJoin', error);
  }
}

/** Its client goes back to watching. It does nothing to one that is already gone. */
export function removePlayer(arena: Arena, player: Player): void {
  dismiss(arena, player, arena.rules);
}

/** `rules` are those that have heard of its joining. */
function dismiss(arena: Arena, player: Player, rules: readonly Rule[]): void {
  if (!arena.players.delete(player)) return;
  for (const rule of rules) tellRule(arena, rule, 'onLeave', player);
  player.body.remove();
  arena.crowd.world.despawn(player.entity);
}

/** Puts a player somewhere else, standing still. Default: where a newcomer would start. */
export function placePlayer(arena: Arena, { state }: Player, point = arena.spawnPoint(arena)): void {
  Object.assign(state, createStateAt(arena, point), { plays: state.plays + 1 });
}

/** One step. Neither the input nor `seenTime` is trusted. */
export function movePlayer(arena: Arena, player: Player, input: Readonly<MoveInput>, seenTime = NaN): void {
  if (!arena.players.has(player)) return;
  copySanitized(input, player.input);
  player.seenTime = Number.isFinite(seenTime) ? seenTime : arena.crowd.tick.time;
  player.poseTime += PLAYER_STEP_SECONDS;
  feelForces(arena.mover, player.state, arena.physics.fields);
  stepMover(arena.mover, player.state, player.input, arena.physics, player.events);
}

function createStateAt({ mover, crowd }: Arena, { x, y, z, yaw = 0 }: SpawnPoint): MoverState {
  if (!(Math.hypot(x, y ?? 0, z) <= FURTHEST)) {
    throw new InputError(
      `A player's place must be within ${FURTHEST} m of the origin, not ${x}, ${y ?? 0} and ${z}.`,
    );
  }
  return createMoverState(mover, {
    x,
    y: y ?? groundHeightAt(crowd.level.terrain, x, z) + SPAWN_LIFT,
    z,
    yaw,
  });
}

/** Without what could forge a line in a log, or turn the text around it. */
function tidy(name: string): string {
  return name.replaceAll(/[\s\p{Cc}\p{Bidi_Control}\p{Cs}]+/gu, ' ').trim();
}
