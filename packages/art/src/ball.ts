import { createSphere, type Geometry, SPHERE_ATLAS, sphereDirection, subdivide } from '@muster/assets';
import { vec3n } from 'wgpu-matrix';
import { smoothstep, times } from './math.ts';
import { ModelWriter } from './model-writer.ts';
import { Canvas } from './painting/canvas.ts';
import { type Color, mix, srgb } from './painting/color.ts';

const TEXELS_PER_CELL = 144;
/** Half the width of a painted edge, in radians: about a texel. */
const SOFTNESS = 0.012;
const NAVY = srgb(0x27407a);
const CREAM = srgb(0xf6ecd4);
const GOLD = srgb(0xf2b53a);
const RED = srgb(0xcf3f35);

/** A painted ball of radius 0.5 m, centred on its origin. It is coarse, to be baked as a `sphere`. */
export function createBallGlb(): Promise<Uint8Array> {
  const map = new Canvas(
    SPHERE_ATLAS.columns * TEXELS_PER_CELL,
    SPHERE_ATLAS.rows * TEXELS_PER_CELL,
    (u, v) => paintBall(sphereDirection(u, v)),
  );
  const coarse = createSphere({ radius: 0.5, levels: 2 });
  // Subdivision carries UVs a little off their directions, so all but the gutters is painted where it will end up.
  paintFaces(map, subdivide(coarse, { levels: 2, sphereRadius: 1 }));
  const { positions, normals, uvs, indices } = coarse;
  const vertices = times(positions.length / 3, (vertex) => ({
    position: [...positions.subarray(vertex * 3, vertex * 3 + 3)],
    normal: [...normals.subarray(vertex * 3, vertex * 3 + 3)],
    uv: [...uvs.subarray(vertex * 2, vertex * 2 + 2)],
    color: [1, 1, 1] as const,
    team: 0,
  }));
  const writer = new ModelWriter('Ball', { Lacquer: { roughness: 0.35, map: map.toPng() } });
  writer
    .node('Ball')
    .setMesh(writer.mesh('Ball', [{ material: 'Lacquer', vertices, indices: [...indices] }]));
  return writer.toGlb();
}

function paintFaces(map: Canvas, { normals, uvs, indices }: Geometry): void {
  for (let first = 0; first < indices.length; first += 3) {
    const [a, b, c] = indices.subarray(first, first + 3);
    const [[ax, bx, cx], [ay, by, cy]] = [map.width, map.height].map((side, lane) =>
      [a, b, c].map((vertex) => uvs[vertex * 2 + lane] * side - 0.5),
    );
    const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    for (let y = Math.ceil(Math.min(ay, by, cy)); y <= Math.max(ay, by, cy); y++) {
      for (let x = Math.ceil(Math.min(ax, bx, cx)); x <= Math.max(ax, bx, cx); x++) {
        const s = ((x - ax) * (cy - ay) - (y - ay) * (cx - ax)) / area;
        const t = ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / area;
        if (Math.min(s, t, 1 - s - t) < -1e-4) continue;
        const along = (axis: number) =>
          (1 - s - t) * normals[a * 3 + axis] + s * normals[b * 3 + axis] + t * normals[c * 3 + axis];
        map.blend(x, y, paintBall(vec3n.normalize([along(0), along(1), along(2)])), 1);
      }
    }
  }
}

/** Six medallions, one on each axis, each with a compass star. */
function paintBall(direction: readonly number[]): Color {
  const [x, y, z] = [Math.abs(direction[0]), Math.abs(direction[1]), Math.abs(direction[2])];
  const nearest = Math.max(x, y, z);
  const fromAxis = Math.acos(nearest);
  if (fromAxis > 0.7)
    return mix(CREAM, RED, inside(Math.acos(Math.min((x + y + z) / Math.sqrt(3), 1)) - 0.17));
  const field = nearest === y ? RED : NAVY;
  if (fromAxis > 0.55) return mix(mix(CREAM, GOLD, inside(fromAxis - 0.66)), field, inside(fromAxis - 0.59));

  // The pattern repeats in each eighth of a medallion, where a long point and a short one overlap.
  const least = Math.min(x, y, z);
  const bearing = Math.atan2(least, x + y + z - nearest - least);
  const point = (offPoint: number, length: number): number =>
    inside(fromAxis * Math.sin(offPoint) - (length - fromAxis * Math.cos(offPoint)) * 0.26);
  return mix(mix(field, GOLD, point(Math.PI / 4 - bearing, 0.42)), CREAM, point(bearing, 0.53));
}

/** How much of a texel is painted, when it is this many radians outside an edge. */
function inside(distance: number): number {
  return smoothstep(SOFTNESS, -SOFTNESS, distance);
}
