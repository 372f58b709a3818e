import { createSphere, SPHERE_ATLAS, sphereDirection } from '@muster/assets';
import { smoothstep, TAU, times } from './math.ts';
import { ModelWriter } from './model-writer.ts';
import { Canvas } from './painting/canvas.ts';
import { type Color, mix, shade, srgb } from './painting/color.ts';

const TEXELS_PER_CELL = 160;
/** Half the width of a painted edge, in radians: about a texel. */
const SOFTNESS = 0.009;
const STAR_POINTS = 8;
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
  const writer = new ModelWriter('Ball', { Lacquer: { roughness: 0.35, map } });
  writer
    .node('Ball')
    .setMesh(writer.mesh('Ball', [{ material: 'Lacquer', vertices, indices: [...indices] }]));
  return writer.toGlb();
}

/** Six medallions, one on each axis, each with a compass star. */
function paintBall(direction: readonly number[]): Color {
  const sizes = direction.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const fromAxis = Math.acos(sizes[axis]);
  const bearing = Math.atan2(sizes[(axis + 1) % 3], sizes[(axis + 2) % 3]);
  const within = (radius: number, distance = fromAxis): number =>
    smoothstep(SOFTNESS, -SOFTNESS, distance - radius);

  const nearestPoint = Math.round((bearing / TAU) * STAR_POINTS);
  const offPoint = bearing - (nearestPoint * TAU) / STAR_POINTS;
  const beside = fromAxis * Math.sin(offPoint);
  const length = nearestPoint % 2 ? 0.4 : 0.52;
  const star = within(0, Math.abs(beside) - (length - fromAxis * Math.cos(offPoint)) * 0.3);
  const fromCorner = Math.acos(Math.min((sizes[0] + sizes[1] + sizes[2]) / Math.sqrt(3), 1));

  let color = mix(CREAM, RED, within(0.17, fromCorner));
  color = mix(color, GOLD, within(0.66));
  color = mix(color, axis === 1 ? RED : NAVY, within(0.59));
  return mix(color, mix(shade(GOLD, 0.92), CREAM, within(0, beside)), star);
}
