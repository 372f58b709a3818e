import {
  Animator,
  type Asset,
  clamp,
  type ClipRole,
  type Entity,
  ModelRenderer,
  Motion,
  PHASE_STEP,
  roundTo,
  Transform,
} from '@muster/shared';
import { Agent } from './agent.ts';
import type { Crowd } from './crowd.ts';
import { isPerforming } from './playing.ts';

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

/** Heads at `speed` metres per second for a point, or the nearest on the level, around whatever is in the way. */
export function goTo({ agents, level }: Crowd, row: number, x: number, z: number, speed: number): void {
  const edge = level.size / 2;
  agents.goalX[row] = clamp(x, -edge, edge);
  agents.goalZ[row] = clamp(z, -edge, edge);
  agents.speed[row] = speed;
}

export function stop({ agents }: Crowd, row: number): void {
  agents.speed[row] = 0;
}

/** True once the character has come to rest and finished any action. */
export function isIdle(crowd: Crowd, row: number): boolean {
  const { agents, motions } = crowd;
  const resting = agents.speed[row] === 0 && motions.vx[row] === 0 && motions.vz[row] === 0;
  return resting && !isPerforming(crowd, row);
}

/** Halts, plays the clip of a role once and travels along its root motion, then carries on with its orders. */
export function perform(crowd: Crowd, row: number, role: ClipRole): void {
  const { name, roles } = crowd.assets[crowd.models.asset[row]];
  const clip = roles[role];
  if (clip === undefined) throw new Error(`"${name}" was not baked with the role "${role}"`);
  crowd.agents.nextAction[row] = clip;
}
