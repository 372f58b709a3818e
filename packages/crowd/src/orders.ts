import {
  Animator,
  type Asset,
  type ClipRequest,
  type ClipRole,
  type Entity,
  ModelRenderer,
  Motion,
  PHASE_STEP,
  playClip,
  roundTo,
  type Tick,
  TICKS_PER_SECOND,
  Transform,
} from '@muster/shared';
import { Agent } from './agent.ts';
import type { Crowd } from './crowd.ts';

const ACTION_FADE_SECONDS = 0.15;

export interface CharacterOptions {
  /** Of kind `animated`. */
  readonly asset: Asset;
  readonly x: number;
  readonly z: number;
  /** Default 0, which faces +Z. */
  readonly yaw?: number;
  /** 0xRRGGBB in sRGB. Default white. */
  readonly tint?: number;
  /** The space that it keeps to itself, in metres. Default 0.35. */
  readonly radius?: number;
}

/** Adds a character, standing idle. */
export function spawnCharacter(crowd: Crowd, { asset, x, z, yaw, tint, radius }: CharacterOptions): Entity {
  if (asset.kind !== 'animated') throw new Error(`A character needs an animated asset, not "${asset.name}"`);
  const { world } = crowd;
  const entity = world.spawn();
  world.add(entity, Transform, { x, z, yaw });
  world.add(entity, Motion);
  world.add(entity, Agent, { radius });
  world.add(entity, ModelRenderer, { asset: asset.index, tint });
  // A random phase keeps the crowd from breathing in unison.
  const phase = roundTo(crowd.random.next(), PHASE_STEP);
  world.add(entity, Animator, { clip: crowd.gaits[asset.index].idleClip, phase });
  return entity;
}

/** Heads for a point at `speed` metres per second, around whatever is in the way, and stops there. */
export function goTo({ agents }: Crowd, row: number, x: number, z: number, speed: number): void {
  agents.goalX[row] = x;
  agents.goalZ[row] = z;
  agents.speed[row] = speed;
}

export function stop({ agents }: Crowd, row: number): void {
  agents.speed[row] = 0;
}

/** True once the character has come to rest and finished any action. */
export function isIdle({ agents, motions }: Crowd, row: number): boolean {
  const resting = agents.speed[row] === 0 && motions.vx[row] === 0 && motions.vz[row] === 0;
  return resting && agents.actionTicks[row] === 0;
}

const action: ClipRequest = { clip: 0, rate: 1, loop: false, fade: ACTION_FADE_SECONDS, phase: 0 };

/** Plays the clip of a role once, then goes back to standing, walking or running. */
export function perform(crowd: Crowd, row: number, tick: Tick, role: ClipRole): void {
  const { name, clips, roles } = crowd.assets[crowd.models.asset[row]];
  const clip = roles[role];
  if (clip === undefined) throw new Error(`"${name}" was not baked with the role "${role}"`);
  action.clip = clip;
  playClip(crowd.animators, row, clips, tick.time, action);
  crowd.agents.actionTicks[row] = Math.max(1, Math.round(clips[clip].duration * TICKS_PER_SECOND));
}
