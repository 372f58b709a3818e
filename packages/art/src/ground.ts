import { vec3n } from 'wgpu-matrix';
import { lerp, smoothstep, TAU, times } from './math.ts';
import { ModelWriter } from './model-writer.ts';
import type { Vertex } from './modelling/tessellate.ts';
import { Canvas } from './painting/canvas.ts';
import { type Color, linear, mix, shade, srgb } from './painting/color.ts';
import { hash, noise } from './painting/noise.ts';

export interface GroundOptions {
  /** The side of the flat, playable square, in metres. Default 100. */
  readonly size?: number;
}

const FIELD_CELLS = 32;
const SKIRT_CELLS = 8;
/** Metres from the field's edge to the skirt's, on top of the field's own size. */
const SKIRT_WIDTH = 500;
const METRES_PER_TILE = 5;
const TEXELS = 512;

const LUSH = linear(0x5f9a48);
const SUNLIT = linear(0x93b957);
const WORN = linear(0xbfae74);

/** A meadow: flat at y = 0 over the playable square, with hills beyond it. */
export async function createGroundGlb({ size = 100 }: GroundOptions = {}): Promise<Uint8Array> {
  if (!(size > 0 && Number.isFinite(size))) {
    throw new RangeError(`The ground's size must be a number of metres above 0, not ${size}`);
  }
  const lines = gridLines(size);
  const vertices = lines.flatMap((z) => lines.map((x) => groundVertex(x, z, size)));
  const indices: number[] = [];
  for (let row = 0; row < lines.length - 1; row++) {
    for (let column = 0; column < lines.length - 1; column++) {
      const a = row * lines.length + column;
      const [b, c, d] = [a + lines.length, a + lines.length + 1, a + 1];
      // Diagonals that all ran one way would streak the colours.
      indices.push(...(hash(column, row) < 0.5 ? [a, b, c, a, c, d] : [a, b, d, b, c, d]));
    }
  }
  const writer = new ModelWriter('Ground', { Grass: { roughness: 1, map: paintGrass() } });
  writer.node('Ground').setMesh(writer.mesh('Ground', [{ material: 'Grass', vertices, indices }]));
  return writer.toGlb();
}

/** Evenly spaced over the field, then ever wider apart. */
function gridLines(size: number): number[] {
  const cell = size / FIELD_CELLS;
  const growth = ((SKIRT_WIDTH + size) / (cell * 2)) ** (1 / (SKIRT_CELLS - 1));
  const skirt = times(SKIRT_CELLS, (line) => size / 2 + cell * 2 * growth ** line);
  const field = times(FIELD_CELLS + 1, (line) => (line / FIELD_CELLS - 0.5) * size);
  return [...skirt.map((line) => -line).toReversed(), ...field, ...skirt];
}

function heightAt(x: number, z: number, size: number): number {
  const beyond = Math.max(Math.abs(x), Math.abs(z)) - size * 0.6;
  return smoothstep(0, 160, beyond) * 30 * noise(x / 70 + 3.3, z / 70 + 8.6) ** 1.5;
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

/** Nearly colourless, so that the vertex colours can make it green grass or dry straw. */
function paintGrass(): Canvas {
  const [shadow, tip, petal] = [srgb(0xb4bfb4), srgb(0xfaf8dc), srgb(0xffffff)];
  const clumps = (u: number, v: number): number =>
    noise(u * 8, v * 8, 8) * 0.4 + noise(u * 32, v * 32, 32) * 0.6;
  const canvas = new Canvas(TEXELS, TEXELS, (u, v) => mix(shadow, tip, clumps(u, v) * 0.45));
  for (let tuft = 0; tuft < 3200; tuft++) {
    const [u, v] = [hash(tuft, 1), hash(tuft, 2)];
    const brightness = clumps(u, v) * 0.6 + hash(tuft, 3) * 0.5;
    for (let blade = 0; blade < 4; blade++) {
      const heading = hash(tuft, 4) * TAU + blade * 0.55;
      const length = 6 + hash(tuft, 5 + blade) * 8;
      for (let along = 1; along < length; along += 1.2) {
        const ratio = along / length;
        const bearing = heading + ratio * 0.3;
        const color = mix(shadow, tip, Math.min(brightness * lerp(0.2, 1.3, ratio), 1));
        canvas.dab(
          u * TEXELS + Math.cos(bearing) * along,
          v * TEXELS + Math.sin(bearing) * along,
          lerp(1, 0.4, ratio),
          color,
        );
      }
    }
  }
  for (let flower = 0; flower < 50; flower++)
    canvas.dab(hash(flower, 20) * TEXELS, hash(flower, 21) * TEXELS, 1.8, petal);
  return canvas;
}
