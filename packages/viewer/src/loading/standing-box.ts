import { type BakedModel, type Box, FLOATS_PER_MATRIX } from '@muster/shared';

const FULL_WEIGHT = 0xffff;

/** The box of the idle clip's first frame. A model's own bounds also cover its leaps and falls. */
export function measureStanding(model: BakedModel): Box {
  if (model.kind !== 'animated') return model.bounds;
  const { count, positions, joints, weights } = model.vertices;
  const { firstFrame } = model.clips[model.roles.idle ?? 0];
  const rows = model.matrices.subarray(firstFrame * model.boneCount * FLOATS_PER_MATRIX);
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (let at = 0; at < count * 3; at++) {
    const axis = at % 3;
    const vertex = (at - axis) / 3;
    let place = 0;
    for (let lane = vertex * 4; lane < vertex * 4 + 4; lane++) {
      const row = joints[lane] * FLOATS_PER_MATRIX + axis * 4;
      let moved = rows[row + 3];
      for (let column = 0; column < 3; column++) moved += rows[row + column] * positions[vertex * 3 + column];
      place += (moved * weights[lane]) / FULL_WEIGHT;
    }
    min[axis] = Math.min(min[axis], place);
    max[axis] = Math.max(max[axis], place);
  }
  return { min, max };
}
