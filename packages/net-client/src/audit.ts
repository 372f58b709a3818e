import {
  Animator,
  type Asset,
  type Bound,
  currentPhase,
  digestPlayers,
  Elevation,
  type Entity,
  heightAboveGround,
  MAX_COORDINATE,
  ModelRenderer,
  Motion,
  NO_BOUND,
  type RoomFacts,
  rowOf,
  tierAt,
  TIERS,
  toMilliseconds,
  Transform,
  type TrueCharacter,
  type Truth,
  type TruthRequest,
  type World,
  wrapAngle,
} from '@muster/shared';
import type { Replica } from './replica.ts';

/** A leap's start is sent in whole milliseconds, so a game that starts one between two is this many metres off. */
const HEIGHT_ALLOWANCE = 0.01;

export interface Mismatch {
  readonly kind:
    | 'ghost'
    | 'missing'
    | 'position'
    | 'facing'
    | 'height'
    | 'model'
    | 'clip'
    | 'frame'
    | 'players';
  readonly description: string;
}

export interface Audit {
  readonly truth: Truth;
  /** How many characters were compared. */
  readonly compared: number;
  /** How many players in the room's state were, as one digest. */
  readonly comparedPlayers: number;
  /** How many characters in view were not, because a budget leaves their cells with no bound. */
  readonly unbounded: number;
  /** At most one for each character, and one more if the head count differs elsewhere, and one for the players. */
  readonly mismatches: readonly Mismatch[];
}

/**
 * Compares a replica with the server's answer to `request`. Both must be at the same tick. A character is held to
 * the bound that the replica gives for it and, unless a budget binds, to that of its true distance too. The
 * players in `state` are compared if it is at that tick as well.
 */
export function auditReplica(
  replica: Replica,
  assets: readonly Asset[],
  request: TruthRequest,
  truth: Truth,
  state?: RoomFacts,
): Audit {
  const { roster, world } = replica;
  const mismatches: Mismatch[] = [];
  const characters = new Map(truth.characters.map((character) => [rowOf(character.entity), character]));
  const elsewhere = new Set(truth.elsewhere);
  let compared = 0;
  let unbounded = 0;
  let surplus = 0;

  function note(entity: Entity, mismatch: Mismatch | undefined): void {
    compared++;
    if (mismatch)
      mismatches.push({ ...mismatch, description: `Character ${entity} ${mismatch.description}` });
  }

  for (let row = request.firstRow; row < truth.endRow; row++) {
    const character = characters.get(row);
    const local = roster.localAt(row);
    const held = world.isAlive(local) ? roster.serverEntityAt(row) : undefined;
    if (held !== undefined && elsewhere.has(held)) {
      if (isShownInView(replica, row, truth)) note(held, { kind: 'position', description: 'is out of view' });
      continue;
    }
    if (
      held !== undefined &&
      held !== character?.entity &&
      (truth.unconstrained || replica.boundOf(row) !== NO_BOUND)
    ) {
      note(held, { kind: 'ghost', description: 'is not on the server' });
      surplus++;
    }
    if (!character) continue;
    const here = held === character.entity;
    const claims = [
      replica.boundAt(character.x || 0, character.z || 0),
      here ? replica.boundOf(row) : NO_BOUND,
    ];
    const bound = [...claims, boundByDistance(character, truth)].reduce((a, b) =>
      b.position < a.position ? b : a,
    );
    if (bound === NO_BOUND) {
      if (distanceOf(character, truth) <= (truth.viewRadius ?? Infinity)) unbounded++;
      continue;
    }
    if (here) {
      note(
        held,
        comparePlace(world, local, character, truth.time, bound) ??
          compareHeight(world, local, character, truth.time) ??
          comparePose(replica, local, character, assets, bound),
      );
    } else {
      note(character.entity, { kind: 'missing', description: 'is not on the client' });
      surplus--;
    }
  }

  const surplusElsewhere = roster.size - truth.population - surplus;
  if (truth.unconstrained && (surplusElsewhere > 0 || (surplusElsewhere < 0 && truth.viewRadius === null))) {
    const description = `The client has ${roster.size} characters and the server ${truth.population}`;
    mismatches.push({ kind: surplusElsewhere > 0 ? 'ghost' : 'missing', description });
  }
  const players = state?.time === toMilliseconds(truth.time) ? truth.players : undefined;
  if (state && players && digestPlayers(state.players) !== players.digest) {
    const description = `The client's ${state.players.size} players differ from the server's ${players.count}`;
    mismatches.push({ kind: 'players', description });
  }
  return { truth, compared, comparedPlayers: players?.count ?? 0, unbounded, mismatches };
}

/** By more than its bound can explain. */
function isShownInView(replica: Replica, serverRow: number, { time, view, viewRadius }: Truth): boolean {
  const row = rowOf(replica.roster.localAt(serverRow));
  const { x, z } = replica.world.columns(Transform);
  const { vx, vz, since } = replica.world.columns(Motion);
  const elapsed = time - since[row];
  const distance = Math.hypot(x[row] + vx[row] * elapsed - view.x, z[row] + vz[row] * elapsed - view.z);
  return distance + replica.boundOf(serverRow).position <= (viewRadius ?? Infinity);
}

function distanceOf({ x, z }: TrueCharacter, { view }: Truth): number {
  return Math.hypot(x - view.x, z - view.z);
}

function boundByDistance(character: TrueCharacter, truth: Truth): Bound {
  const { viewRadius, unconstrained } = truth;
  const distance = distanceOf(character, truth);
  return unconstrained && distance <= (viewRadius ?? Infinity) ? TIERS[tierAt(distance)].bound : NO_BOUND;
}

function comparePlace(
  world: World,
  local: Entity,
  character: TrueCharacter,
  time: number,
  bound: Bound,
): Mismatch | undefined {
  // The stream promises nothing about a place that is no place.
  if (![character.x, character.z, character.yaw].every((value) => Math.abs(value) <= MAX_COORDINATE))
    return undefined;
  const row = rowOf(local);
  const { x, z, yaw } = world.columns(Transform);
  const { vx, vz, since } = world.columns(Motion);
  const elapsed = time - since[row];
  const error = Math.hypot(
    x[row] + vx[row] * elapsed - character.x,
    z[row] + vz[row] * elapsed - character.z,
  );
  const yawError = Math.abs(wrapAngle(yaw[row] - character.yaw));
  // Negated, so that NaN is a mismatch too.
  if (!(error <= bound.position)) {
    return { kind: 'position', description: `is ${error.toFixed(3)} m off, over ${bound.position} m` };
  }
  if (!(yawError <= bound.facing))
    return { kind: 'facing', description: `faces ${yawError.toFixed(2)} rad off` };
  return undefined;
}

function compareHeight(
  world: World,
  local: Entity,
  { height }: TrueCharacter,
  time: number,
): Mismatch | undefined {
  const own = world.has(local, Elevation)
    ? heightAboveGround(world.columns(Elevation), rowOf(local), time)
    : null;
  if (own === height) return undefined;
  if (
    own !== null &&
    height !== null &&
    (!Number.isFinite(height) || Math.abs(own - height) <= HEIGHT_ALLOWANCE)
  ) {
    return undefined;
  }
  return { kind: 'height', description: `has a height of ${own}, not ${height}` };
}

function comparePose(
  { world, tick }: Replica,
  local: Entity,
  { pose }: TrueCharacter,
  assets: readonly Asset[],
  { clipLag }: Bound,
): Mismatch | undefined {
  const row = rowOf(local);
  const asset = world.has(local, ModelRenderer) ? world.columns(ModelRenderer).asset[row] : undefined;
  if (pose && asset !== pose.asset)
    return { kind: 'model', description: `has model ${asset}, not ${pose.asset}` };
  if (clipLag > 0) return undefined;

  const animators = world.columns(Animator);
  const clip = world.has(local, Animator) && asset !== undefined ? animators.clip[row] : undefined;
  if (clip !== pose?.clip) return { kind: 'clip', description: `plays clip ${clip}, not ${pose?.clip}` };
  if (!pose || Number.isNaN(pose.phase)) return undefined;

  const { clips } = assets[pose.asset];
  const apart = Math.abs(currentPhase(animators, row, clips, tick.time) - pose.phase);
  const frames =
    (animators.loop[row] ? Math.min(apart, 1 - apart) : apart) * (clips[pose.clip].frameCount - 1);
  return frames <= 1 ? undefined : { kind: 'frame', description: `is ${frames.toFixed(1)} frames off` };
}
