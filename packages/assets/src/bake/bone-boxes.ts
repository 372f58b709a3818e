import { type BakedVertices, type BoneFrame, type Box, FLOATS_PER_MATRIX } from '@muster/shared';

/**
 * The box of the vertices that each bone moves: its centre, then its half size. A skinned vertex is a blend
 * of points inside these, so they answer for a whole mesh at the cost of its bones.
 */
export type BoneBoxes = Float64Array;

export function measureBoneBoxes(
  { positions, joints, weights }: BakedVertices,
  boneCount: number,
): BoneBoxes {
  const low = new Float64Array(boneCount * 3).fill(Infinity);
  const high = new Float64Array(boneCount * 3).fill(-Infinity);
  for (let lane = 0; lane < joints.length; lane++) {
    for (let axis = 0; axis < 3 && weights[lane] > 0; axis++) {
      const at = joints[lane] * 3 + axis;
      const value = positions[(lane >> 2) * 3 + axis];
      if (value < low[at]) low[at] = value;
      if (value > high[at]) high[at] = value;
    }
  }
  return Float64Array.from({ length: boneCount * 6 }, (_, lane) => {
    const at = Math.floor(lane / 6) * 3 + (lane % 3);
    return lane % 6 < 3 ? (low[at] + high[at]) / 2 : (high[at] - low[at]) / 2;
  });
}

/** Holds every vertex in every frame of `matrices`. */
export function boundsOfFrames(boxes: BoneBoxes, matrices: Float32Array): Box {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0, box = 0; at < matrices.length; at += FLOATS_PER_MATRIX, box = (box + 6) % boxes.length) {
    for (let axis = 0; axis < 3; axis++) {
      const centre = centreAlong(boxes, box, matrices, at + axis * 4);
      const reach = reachAlong(boxes, box, matrices, at + axis * 4);
      min[axis] = Math.min(min[axis], centre - reach);
      max[axis] = Math.max(max[axis], centre + reach);
    }
  }
  return { min, max };
}

/** The most that a vertex moves along any axis when `difference` is added to a frame. */
export function largestShift(boxes: BoneBoxes, difference: BoneFrame): number {
  let largest = 0;
  for (let row = 0; row < difference.length; row += 4) {
    const box = Math.floor(row / FLOATS_PER_MATRIX) * 6;
    const shift =
      Math.abs(centreAlong(boxes, box, difference, row)) + reachAlong(boxes, box, difference, row);
    largest = Math.max(largest, shift);
  }
  return largest;
}

function centreAlong(boxes: BoneBoxes, box: number, rows: Float32Array, row: number): number {
  return (
    rows[row] * boxes[box] + rows[row + 1] * boxes[box + 1] + rows[row + 2] * boxes[box + 2] + rows[row + 3]
  );
}

function reachAlong(boxes: BoneBoxes, box: number, rows: Float32Array, row: number): number {
  let reach = 0;
  for (let axis = 0; axis < 3; axis++) reach += Math.abs(rows[row + axis]) * boxes[box + 3 + axis];
  return reach;
}
