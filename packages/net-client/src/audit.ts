import {
  Animator,
  type Asset,
  currentPhase,
  type Entity,
  ModelRenderer,
  Motion,
  rowOf,
  tierAt,
  TIERS,
  Transform,
  type TrueCharacter,
  type Truth,
  type TruthRequest,
  wrapAngle,
} from '@muster/shared';
import type { Replica } from './replica.ts';

export interface Mismatch {
  readonly kind: 'ghost' | 'missing' | 'position' | 'facing' | 'model' | 'clip' | 'frame';
  readonly description: string;
}

export interface Audit {
  readonly truth: Truth;
  /** How many characters were compared. */
  readonly compared: number;
  /** At most one for each character, and one more if the head count differs elsewhere. */
  readonly mismatches: readonly Mismatch[];
}

/** Compares a replica with the server's answer to `request`. Both must be at the same tick. */
export function auditReplica(
  replica: Replica,
  assets: readonly Asset[],
  request: TruthRequest,
  truth: Truth,
): Audit {
  const { roster } = replica;
  const mismatches: Mismatch[] = [];
  const unmatched = new Map(truth.characters.map((character) => [character.entity, character]));
  let ghosts = 0;

  for (let serverRow = request.firstRow; serverRow < request.firstRow + request.rowCount; serverRow++) {
    const local = roster.localAt(serverRow);
    if (!replica.world.isAlive(local)) continue;
    const entity = roster.serverEntityOf(local);
    const character = unmatched.get(entity);
    unmatched.delete(entity);
    const mismatch: Mismatch | undefined = character
      ? (comparePlace(replica, local, character, truth) ?? comparePose(replica, local, character, assets))
      : { kind: 'ghost', description: 'is not on the server' };
    if (!character) ghosts++;
    if (mismatch)
      mismatches.push({ ...mismatch, description: `Character ${entity} ${mismatch.description}` });
  }
  for (const entity of unmatched.keys()) {
    mismatches.push({ kind: 'missing', description: `Character ${entity} is not on the client` });
  }

  const surplusElsewhere = roster.size - truth.population - ghosts + unmatched.size;
  if (surplusElsewhere !== 0) {
    const description = `The client has ${roster.size} characters and the server ${truth.population}`;
    mismatches.push({ kind: surplusElsewhere > 0 ? 'ghost' : 'missing', description });
  }
  return { truth, compared: truth.characters.length + ghosts, mismatches };
}

/** The bound comes from the true distance to the viewer, and not from the tier that the stream claims. */
function comparePlace(
  { world }: Replica,
  local: Entity,
  character: TrueCharacter,
  { time, view }: Truth,
): Mismatch | undefined {
  const row = rowOf(local);
  const { x, z, yaw } = world.columns(Transform);
  const { vx, vz, since } = world.columns(Motion);
  const { positionBound, yawBound } = TIERS[tierAt(Math.hypot(character.x - view.x, character.z - view.z))];
  const elapsed = time - since[row];
  const error = Math.hypot(
    x[row] + vx[row] * elapsed - character.x,
    z[row] + vz[row] * elapsed - character.z,
  );
  const yawError = Math.abs(wrapAngle(yaw[row] - character.yaw));
  // Negated, so that NaN is a mismatch too.
  if (!(error <= positionBound)) {
    return { kind: 'position', description: `is ${error.toFixed(3)} m off, over ${positionBound} m` };
  }
  if (!(yawError <= yawBound)) return { kind: 'facing', description: `faces ${yawError.toFixed(2)} rad off` };
  return undefined;
}

function comparePose(
  { world, tick }: Replica,
  local: Entity,
  { pose }: TrueCharacter,
  assets: readonly Asset[],
): Mismatch | undefined {
  const row = rowOf(local);
  const animators = world.columns(Animator);
  const clip =
    world.has(local, Animator) && world.has(local, ModelRenderer) ? animators.clip[row] : undefined;
  if (clip !== pose?.clip) return { kind: 'clip', description: `plays clip ${clip}, not ${pose?.clip}` };
  if (!pose) return undefined;

  const asset = world.columns(ModelRenderer).asset[row];
  if (asset !== pose.asset) return { kind: 'model', description: `has model ${asset}, not ${pose.asset}` };

  const { clips } = assets[asset];
  const apart = Math.abs(currentPhase(animators, row, clips, tick.time) - pose.phase);
  const frames =
    (animators.loop[row] ? Math.min(apart, 1 - apart) : apart) * (clips[pose.clip].frameCount - 1);
  return frames <= 1 ? undefined : { kind: 'frame', description: `is ${frames.toFixed(1)} frames off` };
}
