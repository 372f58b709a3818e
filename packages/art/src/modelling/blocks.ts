import { vec3n } from 'wgpu-matrix';
import type { Vec } from '../math.ts';
import { loft, rectangle } from './loft.ts';
import type { Paint, Shape } from './shape.ts';

/** A level rectangle, as half its extents along X and Z. */
export type Tier = readonly [y: number, halfWidth: number, halfDepth: number, light?: number];

/** Lofts level rectangles about the Y axis. With several paints, each band takes the next. */
export function stack(tiers: readonly Tier[], ...paints: Paint[]): Shape {
  const rings = tiers.map(([y, halfWidth, halfDepth, light]) =>
    rectangle(-halfWidth, -halfDepth, halfWidth, halfDepth).map(([x, z]) => ({ position: [x, y, z], light })),
  );
  return loft(rings, { paint: (band) => paints[Math.min(band, paints.length - 1)], crease: 0.1 });
}

/** A box between two opposite corners. */
export function box([left, bottom, back]: Vec, [right, top, front]: Vec, paint: Paint): Shape {
  const rings = [bottom, top].map((y) =>
    rectangle(left, back, right, front).map(([x, z]) => ({ position: [x, y, z] })),
  );
  return loft(rings, { paint, crease: 0.1 });
}

/**
 * Lays the texture flat on each face that has no UVs or texel of its own, level and the right way up.
 * It repeats every `width` by `height` metres, from the origin.
 */
export function projectUvs(shape: Shape, width: number, height = width): Shape {
  const faces = shape.faces.map((face) => {
    if (face.uvs ?? face.paint.uv) return face;
    const corners = face.corners.map((corner) => shape.points[corner].position);
    const [a, b, c] = corners;
    const normal = vec3n.normalize(vec3n.cross(vec3n.subtract(b, a), vec3n.subtract(c, a)));
    const across = Math.abs(normal[1]) > 0.999 ? [1, 0, 0] : vec3n.normalize([normal[2], 0, -normal[0]]);
    const down = vec3n.cross(across, normal);
    // Rounded, so that the triangles of one face share their vertices.
    const repeats = (corner: Vec, axis: Vec, size: number): number =>
      Math.round((vec3n.dot(corner, axis) / size) * 4096) / 4096;
    return {
      ...face,
      uvs: corners.map((corner) => [repeats(corner, across, width), repeats(corner, down, height)]),
    };
  });
  return { ...shape, faces };
}
