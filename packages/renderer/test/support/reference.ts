import {
  Animator,
  createAnimationSample,
  drawnPlacement,
  Motion,
  rowOf,
  sampleAnimation,
  Transform,
} from '@muster/shared';
import { mat4d, vec3d } from 'wgpu-matrix';

/** Where the CPU, in double precision, puts each of an entity's vertices. */
export function referenceVertices(world, entity, model, time) {
  const row = rowOf(entity);
  const transform = world.columns(Transform);
  const { x, z, yaw } = drawnPlacement(transform, world.columns(Motion), row, time, {});
  const placed = mat4d.translation([x, transform.y[row], z]);
  mat4d.rotateY(placed, yaw, placed);
  mat4d.rotateX(placed, transform.pitch[row], placed);
  mat4d.rotateZ(placed, transform.roll[row], placed);
  mat4d.scale(placed, [transform.scaleX[row], transform.scaleY[row], transform.scaleZ[row]], placed);

  const { count, positions, normals } = model.vertices;
  return Array.from({ length: count }, (_, vertex) => {
    const matrix = mat4d.multiply(placed, localMatrix(world, row, model, vertex, time));
    const forNormals = mat4d.transpose(mat4d.inverse(matrix));
    const of = (values) => values.subarray(vertex * 3, vertex * 3 + 3);
    return {
      position: vec3d.transformMat4(of(positions), matrix),
      normal: vec3d.normalize(vec3d.transformMat4Upper3x3(of(normals), forNormals)),
    };
  });
}

function localMatrix(world, row, model, vertex, time) {
  const { joints, weights } = model.vertices;
  if (model.kind === 'mesh') return mat4d.identity();
  if (model.kind === 'model') return weightedSum(model, [[joints[vertex * 4], 1]]);

  const { current, from, weight } = sampleAnimation(
    world.columns(Animator),
    row,
    model.clips,
    time,
    createAnimationSample(),
  );
  const framesOf = ({ clip, frame, nextFrame, ratio }, share) => [
    [model.clips[clip].firstFrame + frame, share * (1 - ratio)],
    [model.clips[clip].firstFrame + nextFrame, share * ratio],
  ];
  const terms = [...framesOf(current, weight), ...framesOf(from, 1 - weight)].flatMap(([frame, share]) =>
    [0, 1, 2, 3].map((slot) => [
      frame * model.boneCount + joints[vertex * 4 + slot],
      (share * weights[vertex * 4 + slot]) / 65535,
    ]),
  );
  return weightedSum(model, terms);
}

function weightedSum({ matrices }, terms) {
  const rows = new Float64Array(16);
  rows[15] = 1;
  for (const [index, weight] of terms) {
    for (let at = 0; at < 12; at++) rows[at] += matrices[index * 12 + at] * weight;
  }
  return mat4d.transpose(rows);
}
