import type { ColliderDesc } from '@dimforge/rapier3d-deterministic-compat';
import type { Point3, TriangleMesh } from '@muster/shared';
import { rapier } from './rapier.ts';
import { addScaled, createPoint, cross, dot, lengthOf, pointAt, subtract } from './vectors.ts';

/** Rapier takes a hull that is some hundreds of times longer than it is thick for a sheet or a line. */
const MAX_SLENDERNESS = 50;

interface Span {
  readonly points: Point3[];
  /** At right angles to each other, longest first. Each reaches the point that is furthest from the span of those before. */
  readonly axes: Point3[];
}

/** In metres, and to within a factor of 2. */
export function thicknessOfHull(numbers: readonly number[]): number {
  return lengthOf(spanOf(numbers).axes[2]);
}

export function describeHull(numbers: readonly number[]): ColliderDesc {
  const { ColliderDesc } = rapier();
  const { points, axes } = spanOf(numbers);
  if (lengthOf(axes[0]) < MAX_SLENDERNESS * lengthOf(axes[2]))
    return ColliderDesc.convexHull(Float32Array.from(numbers))!;

  // Stretching changes none of a hull's faces, so they are found where it is as thick as it is long.
  const stretched = points.flatMap((point) => axes.map((axis) => dot(point, axis) / dot(axis, axis)));
  const { positions: vertices, indices } = trianglesOf(
    ColliderDesc.convexHull(Float32Array.from(stretched))!,
  );
  for (let at = 0; at < vertices.length; at += 3) {
    const point = pointAt(numbers, 0);
    for (const [index, axis] of axes.entries()) addScaled(point, point, axis, vertices[at + index]);
    vertices.set([point.x, point.y, point.z], at);
  }
  const isMirrored = dot(cross(createPoint(), axes[0], axes[1]), axes[2]) < 0;
  return ColliderDesc.convexMesh(vertices, isMirrored ? indices.reverse() : indices)!;
}

/** The faces of the hull that a body of these points collides as. */
export function trianglesOfHull(numbers: readonly number[]): TriangleMesh {
  return trianglesOf(describeHull(numbers));
}

function trianglesOf({ shape }: ColliderDesc): TriangleMesh {
  const hull = shape.intoRaw();
  const mesh = hull.convexMeshData()!;
  const { vertices: positions, indices } = mesh;
  mesh.free();
  hull.free();
  return { positions, indices };
}

/** The points are given from the first. */
function spanOf(numbers: readonly number[]): Span {
  const first = pointAt(numbers, 0);
  const points = Array.from({ length: numbers.length / 3 }, (_, index) =>
    subtract(createPoint(), pointAt(numbers, index), first),
  );
  const rests = points.map((point) => createPoint(point));
  const axes = [0, 1, 2].map(() => {
    const axis = createPoint(rests.reduce((a, b) => (dot(b, b) > dot(a, a) ? b : a)));
    for (const rest of rests) addScaled(rest, rest, axis, -dot(rest, axis) / (dot(axis, axis) || 1));
    return axis;
  });
  return { points, axes };
}
