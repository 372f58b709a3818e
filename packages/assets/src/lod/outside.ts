import { areaNormals, triangleAreas } from '../geometry/measure.ts';
import { dotAt, loadVector, normalizeEach } from '../geometry/vectors.ts';
import type { Original } from './original.ts';
import { pointOn } from './triangle.ts';

const SAMPLES = 3000;
/** A layer this near above another hides it, as a share of the square root of the mesh's area. */
const COVER = 0.05;
/** Steps that spread points evenly over a square, however many are taken. */
const STEPS = [0.7548776662, 0.569840291];

/** Points spread evenly over the unposed mesh, except where another layer on the same bone covers it. */
export function sampleOutside(original: Original): Float32Array {
  const { positions, joints } = original.mesh.vertices;
  const { indices } = original.mesh;
  const surface = original.surface.movedTo(positions);
  const facing = normalizeEach(areaNormals(positions, indices));
  const areas = triangleAreas(positions, indices);
  const total = areas.reduce((sum, area) => sum + area, 0);
  const reach = Math.sqrt(total) * COVER;
  const [shares, point, normal] = [0, 1, 2].map(() => new Float64Array(3));
  const points: number[] = [];
  let triangle = 0;
  const covers = (other: number) =>
    joints[indices[other * 3] * 4] === joints[indices[triangle * 3] * 4] &&
    dotAt(normal, 0, facing, other) > 0;
  for (let owed = 0.5, sample = 1; triangle < areas.length; triangle++) {
    for (owed += (areas[triangle] / total) * SAMPLES; owed >= 1; owed--, sample++) {
      const across = Math.sqrt((sample * STEPS[0]) % 1);
      shares[0] = 1 - across;
      shares[1] = across * ((sample * STEPS[1]) % 1);
      shares[2] = across - shares[1];
      pointOn(positions, indices, triangle, shares, point);
      loadVector(facing, triangle, normal);
      if (surface.outermost(point, normal, reach / 1000, reach, covers) < 0)
        points.push(point[0], point[1], point[2]);
    }
  }
  return new Float32Array(points);
}
