import { vec3n } from 'wgpu-matrix';
import { TAU, times, type Vec } from '../math.ts';
import { type Face, faceOutward, type Paint, type Point, type Shape } from './shape.ts';

export interface LoftOptions {
  /** A band lies between one ring and the next, and a side between one point of a ring and the next. */
  readonly paint: Paint | ((band: number, side: number) => Paint);
  /** The UV of a corner of one of `band`'s faces. `column` runs up to the ring's length. Default: none. */
  readonly uv?: (ring: number, column: number, band: number) => Vec;
  /** Radians. Default 0.9. */
  readonly crease?: number;
}

/** Stretches a skin over rings that have the same number of points, and caps both ends. */
export function loft(rings: readonly (readonly Point[])[], options: LoftOptions): Shape {
  const { paint, uv, crease = 0.9 } = options;
  const sides = rings[0].length;
  const points: Point[] = [];
  // A ring may shrink to a tip or an edge, and must stay welded there.
  const indices = rings.map((ring) => {
    const first = points.length;
    return ring.map((point) => {
      for (let index = first; index < points.length; index++) {
        if (vec3n.distanceSq(points[index].position, point.position) < 1e-12) return index;
      }
      return points.push(point) - 1;
    });
  });

  const faces: Face[] = [];
  const addQuad = (band: number, side: number, quad: [ring: number, column: number][]): void => {
    // Mirrored diagonals keep a symmetric shape's shading symmetric.
    const [a, b, c, d] = side < sides / 2 ? quad : [...quad.slice(1), quad[0]];
    for (const triangle of [
      [a, b, c],
      [a, c, d],
    ]) {
      const corners = triangle.map(([ring, column]) => indices[ring][column % sides]);
      if (new Set(corners).size < 3) continue;
      faces.push({
        corners,
        paint: typeof paint === 'function' ? paint(band, side) : paint,
        uvs: uv && triangle.map(([ring, column]) => uv(ring, column, band)),
      });
    }
  };
  const last = rings.length - 1;
  for (let band = 0; band < last; band++) {
    for (let side = 0; side < sides; side++) {
      addQuad(band, side, [
        [band, side],
        [band, side + 1],
        [band + 1, side + 1],
        [band + 1, side],
      ]);
    }
  }
  for (let side = 0; side < sides / 2 - 1; side++) {
    const facing = sides - 1 - side;
    addQuad(0, side, [
      [0, side],
      [0, facing],
      [0, facing - 1],
      [0, side + 1],
    ]);
    addQuad(last - 1, side, [
      [last, side],
      [last, side + 1],
      [last, facing - 1],
      [last, facing],
    ]);
  }
  return faceOutward({ points, faces, crease });
}

export interface Section {
  readonly y: number;
  /** Half the extent along X. */
  readonly radius: number;
  /** Half the extent along Z. Default `radius`. */
  readonly depth?: number;
  /** Where the centre is along Z. Default 0. */
  readonly z?: number;
  /** Holds from this section on, until another names a paint. The first section must name one. */
  readonly paint?: Paint;
  readonly light?: number;
}

export interface LatheOptions extends Omit<LoftOptions, 'paint'> {
  /** From 0 for an ellipse towards 1 for a rectangle. Default 0. */
  readonly squareness?: number;
}

/** Lofts level sections about the Y axis. Each starts at +Z. */
export function lathe(sides: number, sections: readonly Section[], options: LatheOptions = {}): Shape {
  const square = (value: number): number =>
    Math.sign(value) * Math.abs(value) ** (1 - (options.squareness ?? 0));
  const rings = sections.map(({ y, radius, depth = radius, z = 0, light }) =>
    times(sides, (side) => {
      const angle = (side / sides) * TAU;
      return { position: [radius * square(Math.sin(angle)), y, z + depth * square(Math.cos(angle))], light };
    }),
  );
  const paintOf = (band: number): Paint => sections[band].paint ?? paintOf(band - 1);
  return loft(rings, { ...options, paint: paintOf });
}

/** A sheet with a thickness. `behind` gives the back of each point of the front, whose sides come first. */
export function slab(
  rows: readonly (readonly Point[])[],
  behind: (front: Vec) => Vec,
  options: LoftOptions,
): Shape {
  const rings = rows.map((row) => [
    ...row,
    ...row.map((point) => ({ ...point, position: behind(point.position) })).toReversed(),
  ]);
  return loft(rings, options);
}

/** Pulls a convex outline in XY from `back` to `front` along Z. The front shrinks by `bevel`, from 0 to 1. */
export function prism(outline: readonly Vec[], back: number, front: number, paint: Paint, bevel = 0): Shape {
  const centre = [0, 1].map((axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length);
  const ring = (z: number, shrink: number): Point[] =>
    outline.map(([x, y]) => ({ position: [x + (centre[0] - x) * shrink, y + (centre[1] - y) * shrink, z] }));
  return loft([ring(back, 0), ring(front, bevel)], { paint, crease: 0.3 });
}

export function rectangle(left: number, bottom: number, right: number, top: number): Vec[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}
