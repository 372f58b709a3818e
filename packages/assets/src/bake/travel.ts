import { type BakedVertices, type Clip, Poser, REST_FRAME, skinPositions, type Track } from '@muster/shared';
import { vec3d } from 'wgpu-matrix';
import { boxOf, diagonalOf } from '../geometry/measure.ts';
import { gatherVertices } from '../geometry/vertices.ts';
import { type Casting, GAIT_ROLES } from './casting.ts';
import { guessClip } from './roles.ts';
import type { Motion } from './sample.ts';
import { scatterOver } from './scatter.ts';
import { measureStride, STILL, type Velocity } from './stride.ts';

/** Shorter travel than this share of the model's diagonal is only a shift of weight. */
const LEAST_TRAVEL = 0.05;
/** This many vertices stand for a denser mesh. */
const MOST_VERTICES = 10_000;

/** How a clip moves its character along the ground, in the file's units and axes. */
export interface ClipTravel {
  readonly velocity: Velocity;
  /** X then Z for each frame. Absent from a clip that plays in place. */
  readonly curve?: readonly number[];
  /** Y for each frame, of a clip that crosses an obstacle. */
  readonly rise?: readonly number[];
}

/** `isGait` says which clips a character is to walk or run with, and `isMarked` which cross an obstacle. */
export function measureTravel(
  motion: Motion,
  all: BakedVertices,
  isGait: (clip: number) => boolean,
  isMarked: (clip: number) => boolean,
): ClipTravel[] {
  const { skeleton, clips } = motion;
  const vertices = gatherVertices(all, scatterOver(all.count, MOST_VERTICES));
  const poser = new Poser(skeleton);
  const positionsAt = (frame: number) => skinPositions(vertices, poser.pose(frame).skin());
  const sizes = [REST_FRAME, clips.at(0)?.firstFrame ?? REST_FRAME].map((frame) =>
    diagonalOf(boxOf(positionsAt(frame))),
  );
  const least = Math.max(...sizes) * LEAST_TRAVEL;
  const carriers = findCarriers(motion, vertices);

  function shiftOver({ firstFrame, frameCount }: Clip): Velocity {
    const shift = commonShift(positionsAt(firstFrame), positionsAt(firstFrame + frameCount - 1));
    return Math.hypot(shift.x, shift.z) > least ? shift : STILL;
  }

  /** The server moves a walker evenly, so its surges stay in the frames. */
  function asGait(clip: Clip): ClipTravel {
    const { firstFrame, frameCount, duration } = clip;
    const shift = shiftOver(clip);
    if (shift === STILL) {
      const inClip = (frame: number) => positionsAt(firstFrame + frame);
      // A single bone has no feet.
      return { velocity: skeleton.bones.length > 1 ? measureStride(clip, inClip) : STILL };
    }
    const curve = Array.from(
      { length: frameCount * 2 },
      (_, at) => ((at % 2 === 0 ? shift.x : shift.z) * (at >> 1)) / (frameCount - 1),
    );
    return { velocity: { x: shift.x / duration, z: shift.z / duration }, curve };
  }

  function asAction(clip: Clip): ClipTravel {
    const { firstFrame, frameCount, duration } = clip;
    const lastFrame = firstFrame + frameCount - 1;
    const { worlds } = poser.pose(firstFrame);
    const carrier = carriers.find(({ node, values }) => {
      const moved = [0, 1, 2].map((axis) => values[lastFrame * 3 + axis] - values[firstFrame * 3 + axis]);
      const { parent } = skeleton.nodes[node];
      const [x, , z] = parent < 0 ? moved : vec3d.transformMat4Upper3x3(moved, worlds[parent]);
      return Math.hypot(x, z) > least;
    });
    if (!carrier && shiftOver(clip) === STILL) return { velocity: STILL };
    // In a rig of separate chains no node carries the model, so its average vertex stands in.
    const placeAt = (frame: number): number[] =>
      carrier
        ? [12, 14].map((at) => poser.pose(frame).worlds[carrier.node][at])
        : middleOf(positionsAt(frame), [0, 2]);
    const [startX, startZ] = placeAt(firstFrame);
    const curve: number[] = [];
    for (let frame = firstFrame; frame <= lastFrame; frame++) {
      const [x, z] = placeAt(frame);
      curve.push(x - startX, z - startZ);
    }
    return { velocity: { x: curve.at(-2)! / duration, z: curve.at(-1)! / duration }, curve };
  }

  /** Some rigs keep their root on the ground, and lift the hips, so the rise may have another carrier. */
  function asTraversal(clip: Clip): ClipTravel {
    const frames = Array.from({ length: clip.frameCount }, (_, frame) => clip.firstFrame + frame);
    const paths = frames.map((frame) => {
      const { worlds } = poser.pose(frame);
      return carriers.map(({ node }) => worlds[node][13]);
    });
    const lifted = carriers.findIndex((_, at) => paths.some((ys) => ys[at] - paths[0][at] > least));
    const ys = frames.map((frame, at) =>
      lifted < 0 ? middleOf(positionsAt(frame), [1])[0] : paths[at][lifted],
    );
    return { ...asAction(clip), rise: ys.map((y) => y - ys[0]) };
  }

  return clips.map((clip, index) =>
    (isMarked(index) ? asTraversal : isGait(index) ? asGait : asAction)(clip),
  );
}

/** Only of clips that are named as gaits: a stand-in has had its warning. */
export function warnOfNoStride(
  { clips }: Casting,
  travels: readonly ClipTravel[],
  isGait: (clip: number) => boolean,
  warnings: string[],
): void {
  for (const [index, clip] of clips.entries()) {
    const isNamedSo = isGait(index) && GAIT_ROLES.some((role) => guessClip([clip], role));
    if (isNamedSo && travels[index].velocity === STILL) {
      warnings.push(`No planted feet are found in "${clip.name}", so it plays at its own rate at any speed.`);
    }
  }
}

function middleOf(positions: Float32Array, axes: readonly number[]): number[] {
  const sums = [0, 0, 0];
  for (let at = 0; at < positions.length; at++) sums[at % 3] += positions[at];
  return axes.map((axis) => (sums[axis] * 3) / positions.length);
}

/** The translation tracks of the nodes that carry most of the model, such as its root and hips, topmost first. */
function findCarriers(
  { skeleton: { nodes, bones, tracks } }: Motion,
  { count, joints }: BakedVertices,
): Track[] {
  const carried = new Uint32Array(nodes.length);
  for (let vertex = 0; vertex < count; vertex++) carried[bones[joints[vertex * 4]].node]++;
  for (let node = nodes.length - 1; node >= 0; node--) {
    if (nodes[node].parent >= 0) carried[nodes[node].parent] += carried[node];
  }
  const carriers = tracks.filter(({ node, path }) => path === 'translation' && carried[node] > count * 0.9);
  return carriers.toSorted((a, b) => a.node - b.node);
}

/** How far all the vertices move together. A fall also moves the average vertex, but each one differently. */
function commonShift(from: Float32Array, to: Float32Array): Velocity {
  const count = from.length / 3;
  let x = 0;
  let z = 0;
  let squares = 0;
  for (let at = 0; at < from.length; at += 3) {
    x += (to[at] - from[at]) / count;
    z += (to[at + 2] - from[at + 2]) / count;
    for (let axis = at; axis < at + 3; axis++) squares += (to[axis] - from[axis]) ** 2 / count;
  }
  const scatter = Math.sqrt(Math.max(squares - x * x - z * z, 0));
  return scatter > Math.hypot(x, z) / 3 ? STILL : { x, z };
}
