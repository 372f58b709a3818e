import { createSphere, SPHERE_ATLAS, sphereDirection } from '@muster/assets';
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

/** A painted ball of radius 0.5 m, centred on its origin. */
export function createBallGlb(): Promise<Uint8Array> {
  const map = new Canvas(
    SPHERE_ATLAS.columns * TEXELS_PER_CELL,
    SPHERE_ATLAS.rows * TEXELS_PER_CELL,
    (u, v) => paintBall(sphereDirection(u, v)),
  );
  const { positions, normals, uvs, indices } = createSphere({ radius: 0.5, levels: 3 });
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
