import { clamp, type Vec3 } from '@muster/shared';
import { type Geometry, subdivide } from './subdivide.ts';

/** The sphere's texture is a grid of square cells, one for each face of a cube: 768 × 512 texels suits it. */
export const SPHERE_ATLAS = { columns: 3, rows: 2 } as const;

/** How much of a cell's width its face takes. The rest is gutter, so that mip levels never mix two faces. */
const FACE_SHARE = 0.75;
const RADIANS_PER_CELL = Math.PI / 2 / FACE_SHARE;

interface Face {
  readonly outward: Vec3;
  /** Where U grows, seen from outside. */
  readonly right: Vec3;
  /** Where V grows. */
  readonly down: Vec3;
}

const FACES: readonly Face[] = [
  { outward: [1, 0, 0], right: [0, 0, -1], down: [0, -1, 0] },
  { outward: [0, 1, 0], right: [1, 0, 0], down: [0, 0, 1] },
  { outward: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] },
  { outward: [-1, 0, 0], right: [0, 0, 1], down: [0, -1, 0] },
  { outward: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  { outward: [0, 0, -1], right: [-1, 0, 0], down: [0, -1, 0] },
];

export interface SphereOptions {
  /** Metres. Default 1. */
  readonly radius?: number;
  /** The sphere has 12 × 4^levels triangles. Default 3. */
  readonly levels?: number;
}

/** A subdivided cube. It has no pole, and a texture painted with `sphereDirection` shows no seam on it. */
export function createSphere({ radius = 1, levels = 3 }: SphereOptions = {}): Geometry {
  const sphere = subdivide(createCube(), { levels, sphereRadius: radius });
  // A carried UV is on the right face, but projection has moved its vertex off the direction painted there.
  for (let vertex = 0; vertex < sphere.uvs.length / 2; vertex++) {
    const face = faceAt(sphere.uvs[vertex * 2], sphere.uvs[vertex * 2 + 1]);
    sphere.uvs.set(uvOf(face, sphere.normals.subarray(vertex * 3, vertex * 3 + 3)), vertex * 2);
  }
  return sphere;
}

/**
 * The unit direction that a point of the sphere's texture shows, with (0, 0) at the top left as in glTF.
 * A gutter carries on over the edge of its face. Equal steps in UV are equal angles.
 */
export function sphereDirection(u: number, v: number): Vec3 {
  const face = faceAt(u, v);
  const [column, row] = cellCentre(face);
  const across = Math.tan((u * SPHERE_ATLAS.columns - column) * RADIANS_PER_CELL);
  const below = Math.tan((v * SPHERE_ATLAS.rows - row) * RADIANS_PER_CELL);
  const [x, y, z] = pointOnFace(FACES[face], across, below);
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

function createCube(): Geometry {
  const corners = FACES.flatMap((face, index) =>
    [0, 1, 2, 3].map((corner) => {
      const position = pointOnFace(face, corner & 1 ? 1 : -1, corner & 2 ? 1 : -1);
      return { position, normal: face.outward, uv: uvOf(index, position) };
    }),
  );
  return {
    positions: new Float32Array(corners.flatMap(({ position }) => position)),
    normals: new Float32Array(corners.flatMap(({ normal }) => normal)),
    uvs: new Float32Array(corners.flatMap(({ uv }) => uv)),
    indices: new Uint32Array(
      FACES.flatMap((_, face) => [0, 2, 3, 0, 3, 1].map((corner) => face * 4 + corner)),
    ),
  };
}

function pointOnFace({ outward, right, down }: Face, across: number, below: number): number[] {
  return outward.map((value, axis) => value + right[axis] * across + down[axis] * below);
}

function uvOf(face: number, direction: ArrayLike<number>): [number, number] {
  const along = (axis: Vec3): number =>
    axis[0] * direction[0] + axis[1] * direction[1] + axis[2] * direction[2];
  const { outward, right, down } = FACES[face];
  const [column, row] = cellCentre(face);
  return [
    (column + Math.atan2(along(right), along(outward)) / RADIANS_PER_CELL) / SPHERE_ATLAS.columns,
    (row + Math.atan2(along(down), along(outward)) / RADIANS_PER_CELL) / SPHERE_ATLAS.rows,
  ];
}

function faceAt(u: number, v: number): number {
  const { columns, rows } = SPHERE_ATLAS;
  return clamp(Math.floor(v * rows), 0, rows - 1) * columns + clamp(Math.floor(u * columns), 0, columns - 1);
}

function cellCentre(face: number): [column: number, row: number] {
  return [(face % SPHERE_ATLAS.columns) + 0.5, Math.floor(face / SPHERE_ATLAS.columns) + 0.5];
}
