import { type Point3, type Rotation, TAU } from '@muster/shared';
import { trianglesOfHull } from '../hull.ts';
import type { BodyShape, MeshShape } from '../shapes.ts';
import {
  addScaled,
  createPoint,
  cross,
  dot,
  lengthOf,
  pointAt,
  rotate,
  scale,
  subtract,
} from '../vectors.ts';

export const SHAPES_WITH_LEDGES: readonly BodyShape['kind'][] = ['box', 'cylinder', 'hull', 'mesh'];
/** Metres. Vertices that round to the same multiple are one, since exporters split them at every sharp edge. */
const WELD = 1e-4;
const CYLINDER_SIDES = 24;
const BOX_QUADS = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

export interface Face {
  /** Anticlockwise, from outside. */
  readonly corners: readonly number[];
  readonly normal: Point3;
}

export interface Surface {
  readonly points: readonly Point3[];
  readonly faces: readonly Face[];
}

type Triangles = Omit<MeshShape, 'kind'>;

/** A shape's triangles in the world, sharing their vertices and facing out. */
export function surfaceOf(
  shape: BodyShape,
  position: Readonly<Point3>,
  rotation: Readonly<Rotation>,
): Surface {
  const { positions, indices } = trianglesOf(shape);
  const points: Point3[] = [];
  const byPlace = new Map<string, number>();
  const welded = Array.from(indices, (index) => {
    const point = pointAt(positions, index);
    const place = `${Math.round(point.x / WELD)} ${Math.round(point.y / WELD)} ${Math.round(point.z / WELD)}`;
    if (!byPlace.has(place)) {
      byPlace.set(place, points.length);
      points.push(addScaled(point, rotate(point, point, rotation), position, 1));
    }
    return byPlace.get(place)!;
  });

  const middle = createPoint();
  for (const point of points) addScaled(middle, middle, point, 1 / points.length);
  const faces: Face[] = [];
  let volume = 0;
  for (let at = 0; at < welded.length; at += 3) {
    const corners = welded.slice(at, at + 3);
    const [a, b, c] = corners.map((corner) => subtract(createPoint(), points[corner], middle));
    const normal = cross(createPoint(), subtract(b, b, a), subtract(c, c, a));
    volume += dot(normal, a) / 6;
    if (lengthOf(normal) > 0) faces.push({ corners, normal: scale(normal, normal, 1 / lengthOf(normal)) });
  }
  // A mirrored object is inside out.
  return { points, faces: volume < -WELD * WELD ? faces.map(turnOver) : faces };
}

function turnOver({ corners, normal }: Face): Face {
  return { corners: corners.toReversed(), normal: scale(normal, normal, -1) };
}

function trianglesOf(shape: BodyShape): Triangles {
  if (shape.kind === 'mesh') return shape;
  if (shape.kind === 'hull') return trianglesOfHull(shape.points);
  if (shape.kind === 'cylinder') {
    const { radius, halfHeight } = shape;
    const rims = Array.from({ length: CYLINDER_SIDES }, (_, side) => {
      const angle = (side / CYLINDER_SIDES) * TAU;
      const [x, z] = [Math.fround(Math.cos(angle) * radius), Math.fround(Math.sin(angle) * radius)];
      return [x, -halfHeight, z, x, halfHeight, z];
    });
    return trianglesOfHull(rims.flat());
  }
  if (shape.kind !== 'box') return { positions: [], indices: [] };
  const { x, y, z } = shape.halfSize;
  return {
    positions: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [
      bits & 1 ? x : -x,
      bits & 2 ? y : -y,
      bits & 4 ? z : -z,
    ]),
    indices: BOX_QUADS.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]),
  };
}
