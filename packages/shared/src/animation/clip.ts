import type { MotionFeatures } from './features.ts';
import type { ClipTraversal } from './traversal.ts';

export const CROWD_ROLES = ['idle', 'walk', 'run', 'attack', 'hit', 'death'] as const;

/** What a player needs besides. `jump` is the take-off, `crouch` keeps still and `sneak` is a crouched walk. */
export const PLAYER_ROLES = ['jump', 'fall', 'land', 'crouch', 'sneak', 'sprint', 'throw'] as const;

export const CLIP_ROLES = [...CROWD_ROLES, ...PLAYER_ROLES] as const;

export type CrowdRole = (typeof CROWD_ROLES)[number];
export type PlayerRole = (typeof PLAYER_ROLES)[number];

/** What a game uses a clip for, whatever the artist named it. */
export type ClipRole = CrowdRole | PlayerRole;

export function isPlayerRole(role: ClipRole): role is PlayerRole {
  return (PLAYER_ROLES as readonly ClipRole[]).includes(role);
}

/** A moment in a clip that a game reacts to, such as the `strike` of an attack. */
export interface ClipEvent {
  readonly name: string;
  /** Seconds into the clip at rate 1, from 0 to its duration. */
  readonly time: number;
  /** The bake made it up from the motion. */
  readonly guessed?: boolean;
}

/** The event at which an attack lands or a throw lets go. A bake gives those roles' clips one if they have none. */
export const STRIKE = 'strike';

/** An animation, as the bake left it. */
export interface Clip {
  readonly name: string;
  /** Seconds at rate 1. Zero for a single pose. */
  readonly duration: number;
  /** Where the clip starts among the model's baked frames. */
  readonly firstFrame: number;
  /** At least 1. Frames are evenly spaced from the clip's first instant to its last, both included. */
  readonly frameCount: number;
  /** Metres per second at which the feet do not slide at rate 1. Zero for a clip that stays in place. */
  readonly groundSpeed: number;
  /**
   * The travel that was taken out of the frames: X then Z for each, in metres from where the clip starts, with
   * the model facing +Z. Absent from a clip that ends where it began.
   */
  readonly rootMotion?: readonly number[];
  /** In the order of their times. Absent if there are none. */
  readonly events?: readonly ClipEvent[];
  /** Only of a clip that is marked as crossing an obstacle. It then has `rootMotion` too. A manifest has neither. */
  readonly traversal?: ClipTraversal;
}

/** All that a server or a bot needs to know of an animated model. */
export interface ClipTable {
  readonly clips: readonly Clip[];
  /** Indices into `clips`. Every role that the bake was asked for has one, if need be a stand-in. */
  readonly roles: Readonly<Partial<Record<ClipRole, number>>>;
  /** The roles that it has no clip for, which borrow another's, events and all. Absent if there are none. */
  readonly standIns?: readonly ClipRole[];
  /** @internal Only a server and its players have them: a manifest leaves them out. */
  readonly features?: MotionFeatures;
}
