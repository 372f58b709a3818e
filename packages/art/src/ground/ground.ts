import { vec3n } from 'wgpu-matrix';
import { lerp, smoothstep } from '../math.ts';
import { ModelWriter } from '../model-writer.ts';
import type { Vertex } from '../modelling/tessellate.ts';
import { type Color, linear, mix, shade } from '../painting/color.ts';
import { noise } from '../painting/noise.ts';
import { paintGrass } from './grass.ts';
import { FIELD_CELLS, layOutGround } from './layout.ts';

export interface GroundOptions {
  /** The side of the flat, playable square, in metres. Default 100. */
  readonly size?: number;
}

const METRES_PER_TILE = 6;

const LUSH = linear(0x66a052);
const SUNLIT = linear(0x9dbd62);
const WORN = linear(0xc9b680);

/** A meadow: flat at y = 0 over the playable square, with hills beyond it. */
export async function createGroundGlb({ size = 100 }: GroundOptions = {}): Promise<Uint8Array> {
  if (!(size > 0 && Number.isFinite(size))) {
    throw new RangeError(`The ground's size must be a number of metres above 0, not ${size}`);
  }
  const { points, indices } = layOutGround(size);
  const vertices = points.map(([x, z]) => groundVertex(x, z, size));
  const writer = new ModelWriter('Ground', { Grass: { roughness: 1, map: paintGrass() } });
  writer.node('Ground').setMesh(writer.mesh('Ground', [{ material: 'Grass', vertices, indices }]));
  return writer.toGlb();
}

function heightAt(x: number, z: number, size: number): number {
  const breadth = 50 + size / 2;
  const beyond = Math.max(Math.abs(x), Math.abs(z)) - size * 0.6;
  return (
    smoothstep(0, breadth * 1.5, beyond) * breadth * 0.25 * noise(x / breadth + 3.3, z / breadth + 8.6) ** 1.5
  );
}

function groundVertex(x: number, z: number, size: number): Vertex {
  const rise = (dx: number, dz: number): number =>
    heightAt(x + dx, z + dz, size) - heightAt(x - dx, z - dz, size);
  const step = size / FIELD_CELLS;
  // Bending the texture keeps its repeats from lining up.
  const bend = (seed: number): number => noise(x / 19 + seed, z / 19 - seed) * 0.9;
  return {
    position: [x, heightAt(x, z, size), z],
    normal: vec3n.normalize([-rise(step, 0), step * 2, -rise(0, step)]),
    uv: [
      (x * 0.8 + z * 0.6) / METRES_PER_TILE + bend(11.5),
      (z * 0.8 - x * 0.6) / METRES_PER_TILE + bend(47.2),
    ],
    color: meadowColor(x / step, z / step),
    team: 0,
  };
}

/** Takes grid cells, since a patch must span a few vertices whatever the field's size. */
function meadowColor(x: number, z: number): Color {
  const patches = (cells: number, seed: number): number =>
    noise((x * 0.8 - z * 0.6) / cells + seed, (x * 0.6 + z * 0.8) / cells - seed);
  const grass = mix(LUSH, SUNLIT, patches(6, 5.3) * 0.65 + patches(1.7, 9.1) * 0.35);
  const trodden = smoothstep(FIELD_CELLS, FIELD_CELLS / 2, Math.hypot(x, z));
  const wear = smoothstep(0.56, 0.82, patches(3.6, 21.7) * 0.7 + patches(1.3, 2.4) * 0.3);
  return shade(mix(grass, WORN, wear * trodden * 0.85), lerp(0.9, 1.08, patches(1.1, 33.3)));
}
