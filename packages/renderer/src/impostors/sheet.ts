import {
  type BakedLod,
  type BakedModel,
  type Clip,
  CROWD_ROLES,
  frameOf,
  PLAYER_ROLES,
  type PlayerRole,
  skinPositions,
  withSkin,
} from '@muster/shared';
import { CELL_TEXELS, ImpostorPose } from '../shaders/impostor-views.ts';

const POSES_PER_SECOND = 16;
/** A model with more animation than these hold gets fewer poses a second. */
const MOST_POSES = 192;
/** Players are few, and small where impostors are drawn. Their other clips have one pose. */
const PLAYER_STEPS: Partial<Record<PlayerRole, number>> = { sneak: 4, sprint: 4 };
/** Each takes a pose at least, and the rest must do for those that have a role. */
const MOST_CLIPS = 96;
/** How many vertices the gap between two poses is measured at. */
const GAP_SAMPLES = 64;
/** The error of showing the nearest view, as a share of the model's width. */
const VIEW_ERROR = 0.1;
/** The one bone of a mesh, which has no matrices. */
const UNMOVED = Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

/** Which poses of a model its impostors show, and what each takes up. */
export interface Sheet {
  /** The level that is photographed. */
  readonly source: BakedLod;
  /** By pose: its first matrix in the bone texture. */
  readonly firstMatrices: Uint32Array;
  /** An `ImpostorPose` for each. */
  readonly poses: Float32Array;
  /** By baked frame: 3.5 is halfway from the fourth pose to the fifth. */
  readonly positions: Float32Array;
  /** As a level's, in metres. */
  readonly error: number;
}

/** Null for a model with too many clips, or with more poses than there is `room` for. */
export function planSheet(
  model: BakedModel,
  { isQuick, room }: { isQuick: boolean; room: number },
): Sheet | null {
  if (model.clips.length > MOST_CLIPS) return null;
  const { frames, positions, joined } = chooseFrames(model);
  if (frames.length > room) return null;
  const { min, max } = model.bounds;
  const texel = Math.max(...max.map((high, axis) => high - min[axis])) / CELL_TEXELS;
  const source = model.lods.findLast(({ error }) => error <= texel * (isQuick ? 2 : 0.25)) ?? model.lods[0];
  const used = new Set(
    source.sections.flatMap(({ firstIndex, indexCount }) =>
      Array.from(model.indices.subarray(firstIndex, firstIndex + indexCount)),
    ),
  );
  const vertices = Uint32Array.from(used);
  const skinned = withSkin(model.vertices);

  const poses = new Float32Array(frames.length * ImpostorPose.words);
  let last: Float32Array | undefined;
  let [sides, widths, gaps] = [0, 0, 0];
  for (const [pose, frame] of frames.entries()) {
    const bones = model.kind === 'mesh' ? UNMOVED : frameOf(model.matrices, model.boneCount, frame);
    const placed = skinPositions(skinned, bones, vertices);
    const [x, y, z] = writeBox(placed, poses, pose * ImpostorPose.words);
    sides += Math.max(x, y, z);
    widths += Math.max(x, z);
    if (last && joined[pose]) gaps += meanDistance(last, placed);
    last = placed;
  }
  const error = Math.max(sides / CELL_TEXELS, widths * VIEW_ERROR, gaps / 2) / frames.length;
  return {
    source,
    firstMatrices: Uint32Array.from(frames, (frame) => frame * model.boneCount),
    poses,
    positions,
    error: Math.max(error, source.error),
  };
}

/**
 * Each clip's steps from pose to pose. Those of a crowd's roles are served first, since it plays little else.
 * Those that only a player's roles have take no share, but a few poses of their own. Nor do those
 * that cross an obstacle, which last a moment and have one pose.
 */
function shareSteps({ clips, roles }: BakedModel): number[] {
  const isCrowds = (clip: number): boolean => CROWD_ROLES.some((role) => roles[role] === clip);
  const playerRoleOf = (clip: number) => PLAYER_ROLES.find((role) => roles[role] === clip);
  const steps = clips.map(({ frameCount }, clip) => {
    const role = playerRoleOf(clip);
    return role ? Math.min(frameCount - 1, PLAYER_STEPS[role] ?? 0) : 0;
  });
  const groups = [
    [...clips.keys()].filter(isCrowds),
    [...clips.keys()].filter((clip) => !isCrowds(clip) && !playerRoleOf(clip) && !clips[clip].traversal),
  ];
  let left = MOST_POSES - groups.flat().length;
  for (const served of groups) {
    const wants = served.map((clip) =>
      Math.min(clips[clip].frameCount - 1, Math.ceil(clips[clip].duration * POSES_PER_SECOND)),
    );
    const share = Math.min(1, left / (wants.reduce((sum, want) => sum + want, 0) || 1));
    for (const [index, clip] of served.entries()) left -= steps[clip] = Math.floor(wants[index] * share);
  }
  return steps;
}

/** `joined` says of each pose whether it follows on from the one before. */
function chooseFrames(model: BakedModel) {
  const { kind, clips } = model;
  if (kind !== 'animated' || clips.length === 0)
    return { frames: [0], positions: Float32Array.of(0), joined: [false] };
  const positions = new Float32Array(Math.max(...clips.map((clip) => clip.firstFrame + clip.frameCount)));
  const frames: number[] = [];
  const joined: boolean[] = [];
  for (const [clip, steps] of shareSteps(model).entries()) {
    const { firstFrame, frameCount } = clips[clip];
    const last = frameCount - 1;
    for (let frame = 0; frame <= last; frame++) {
      positions[firstFrame + frame] = frames.length + (frame * steps) / (last || 1);
    }
    for (let step = 0; step <= steps; step++) {
      frames.push(firstFrame + (steps === 0 ? onlyFrameOf(clips[clip]) : Math.round((step * last) / steps)));
      joined.push(step > 0);
    }
  }
  return { frames, positions, joined };
}

/** A clip with one pose shows the one that it ends on, so that the fallen lie, or else its body over the ledge. */
function onlyFrameOf({ frameCount, duration, traversal }: Clip): number {
  return Math.round((frameCount - 1) * (traversal ? traversal.contacts.ledge / duration : 1));
}

/** Returns its sides. */
function writeBox(points: Float32Array, poses: Float32Array, base: number): number[] {
  return [0, 1, 2].map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (let at = axis; at < points.length; at += 3) {
      low = Math.min(low, points[at]);
      high = Math.max(high, points[at]);
    }
    poses[base + ImpostorPose.at.center + axis] = (low + high) / 2;
    // A flat model still needs some depth to divide by.
    poses[base + ImpostorPose.at.halfSize + axis] = Math.max((high - low) / 2, 1e-4);
    return high - low;
  });
}

function meanDistance(from: Float32Array, to: Float32Array): number {
  let sum = 0;
  for (let sample = 0; sample < GAP_SAMPLES; sample++) {
    const at = Math.floor((sample * from.length) / 3 / GAP_SAMPLES) * 3;
    sum += Math.hypot(to[at] - from[at], to[at + 1] - from[at + 1], to[at + 2] - from[at + 2]);
  }
  return sum / GAP_SAMPLES;
}
