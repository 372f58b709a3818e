import type { BakedImage, BakedMaterial } from '@muster/shared';
import { toByte } from '@muster/shared';
import { LINEAR_OF_BYTE, toSrgb } from '../geometry/color.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { normalizeEach } from '../geometry/vectors.ts';
import type { Photograph } from './photograph.ts';
import { decodeSmallPng, findTexel, type Texels } from './texels.ts';

/**
 * A look is linear red, green and blue, their brightness under `TYPICAL_TINT`, and a normal. Each of these can be
 * averaged over a surface.
 */
export const LOOK = { tinted: 3, normal: 4, size: 7 } as const;
/** What a team's colour leaves of the channels that it lacks. */
const TYPICAL_TINT = 0.1;
/** Vertex colours stand in for a texture that they miss by less than this, as a root mean square of bytes. */
const MOST_MISS = 8;
/** A corner's texel is read this far towards the middle, since a corner may lie on the edge of its swatch. */
const INSET = 0.05;

export interface Finishes {
  readonly materials: readonly BakedMaterial[];
  readonly images: readonly BakedImage[];
}

/**
 * Says how a mesh looks at its corners. A material with no texture, or whose texture is only a palette, is
 * `plain`: its colour moves into the vertices, where neighbours can share it and it can be corrected.
 */
export class Looks {
  /** The given ones, and then those that levels use in place of plain ones. */
  readonly materials: BakedMaterial[];
  readonly #texels: (Texels | null)[];
  readonly #isPlain: boolean[];
  readonly #takesTint: boolean;
  readonly #finishes: number[] = [];
  readonly #whites = new Map<string, number>();

  constructor({ materials, images }: Finishes, mesh: Mesh, photographs: readonly Photograph[]) {
    const decoded = new Map<number, Texels | null>();
    this.materials = [...materials];
    this.#takesTint = mesh.vertices.colors.some((value, at) => at % 4 === 3 && value > 0);
    this.#texels = materials.map(({ diffuseMap, normalMap, alphaCutoff }) => {
      if (!diffuseMap || normalMap || alphaCutoff > 0) return null;
      if (!decoded.has(diffuseMap.image))
        decoded.set(diffuseMap.image, decodeSmallPng(images[diffuseMap.image]));
      return decoded.get(diffuseMap.image)!;
    });
    const misses = this.#measureMisses(mesh, photographs);
    this.#isPlain = materials.map(
      ({ diffuseMap, normalMap }, at) => !normalMap && (!diffuseMap || misses[at] < MOST_MISS),
    );
  }

  isPlain(material: number): boolean {
    return this.#isPlain[material];
  }

  /** A look for each corner of each triangle. Where the material is not plain, it has the vertex's colour alone. */
  ofCorners(mesh: Mesh): Float32Array {
    const { vertices, indices, materials } = mesh;
    const looks = new Float32Array(indices.length * LOOK.size);
    for (let corner = 0, at = 0; corner < indices.length; corner++, at += LOOK.size) {
      const vertex = indices[corner];
      const material = materials[Math.floor(corner / 3)];
      const isPlain = this.#isPlain[material];
      const texels = isPlain ? this.#texels[material] : null;
      const texel = texels ? this.#texelOfCorner(mesh, corner) : 0;
      for (let lane = 0; lane < 3; lane++) {
        looks[at + lane] =
          LINEAR_OF_BYTE[vertices.colors[vertex * 4 + lane]] *
          (isPlain ? this.materials[material].ambient[lane] : 1) *
          (texels ? LINEAR_OF_BYTE[texels.data[texel + lane]] : 1);
        looks[at + LOOK.normal + lane] = vertices.normals[vertex * 3 + lane];
      }
      const team = vertices.colors[vertex * 4 + 3] / 255;
      looks[at + LOOK.tinted] = brightnessOf(looks, at) * (1 - team * (1 - TYPICAL_TINT));
    }
    return looks;
  }

  /** Writes a look for each vertex into `mesh`. No vertex may be in two materials. */
  apply(mesh: Mesh, looks: Float32Array): Mesh {
    const { vertices, indices } = mesh;
    for (let corner = 0; corner < indices.length; corner++) {
      const vertex = indices[corner];
      const at = vertex * LOOK.size;
      for (let lane = 0; lane < 3; lane++)
        vertices.normals[vertex * 3 + lane] = looks[at + LOOK.normal + lane];
      if (!this.#isPlain[mesh.materials[Math.floor(corner / 3)]]) continue;
      for (let lane = 0; lane < 3; lane++)
        vertices.colors[vertex * 4 + lane] = toByte(toSrgb(looks[at + lane]));
      vertices.colors[vertex * 4 + 3] = this.#takesTint
        ? toByte((1 - looks[at + LOOK.tinted] / brightnessOf(looks, at)) / (1 - TYPICAL_TINT))
        : 0;
      vertices.uvs.fill(0, vertex * 2, vertex * 2 + 2);
    }
    normalizeEach(vertices.normals);
    return { ...mesh, materials: mesh.materials.map((material) => this.finishOf(material)) };
  }

  /** The material that a level draws `material` with. Plain ones that differ only in colour get the same. */
  finishOf(material: number): number {
    return this.#isPlain[material] ? (this.#finishes[material] ??= this.#whiten(material)) : material;
  }

  #whiten(material: number): number {
    const own = this.materials[material];
    const { name, ambient, diffuse } = own;
    const lit = Math.max(...ambient) > 0 ? Math.max(...diffuse) / Math.max(...ambient) : 1;
    const white: BakedMaterial = { ...own, ambient: [1, 1, 1], diffuse: [lit, lit, lit], diffuseMap: null };
    if (!own.diffuseMap && Math.min(...ambient) === 1) return material;
    const key = JSON.stringify({ ...white, name: '' });
    if (!this.#whites.has(key)) this.#whites.set(key, this.materials.push({ ...white, name }) - 1);
    return this.#whites.get(key)!;
  }

  /** For each material, how far its texels in view are from a blend of their triangles' corners. NaN if unknown. */
  #measureMisses(mesh: Mesh, photographs: readonly Photograph[]): number[] {
    const sums = new Float64Array(this.materials.length);
    const counts = new Float64Array(this.materials.length);
    const corners = new Int32Array(mesh.indices.length).fill(-1);
    for (const { triangles, shares } of photographs) {
      for (let pixel = 0; pixel < triangles.length; pixel++) {
        const triangle = triangles[pixel];
        const material = triangle < 0 ? -1 : mesh.materials[triangle];
        const data = triangle < 0 ? undefined : this.#texels[material]?.data;
        if (!data) continue;
        const first = triangle * 3;
        for (let corner = first; corner < first + 3 && corners[first + 2] < 0; corner++)
          corners[corner] = this.#texelOfCorner(mesh, corner);
        const [s, t] = [shares[pixel * 2], shares[pixel * 2 + 1]];
        const texel = this.#texelAt(mesh, triangle, s, t);
        for (let lane = 0; lane < 3; lane++) {
          const blend =
            (1 - s - t) * data[corners[first] + lane] +
            s * data[corners[first + 1] + lane] +
            t * data[corners[first + 2] + lane];
          sums[material] += (blend - data[texel + lane]) ** 2;
          counts[material]++;
        }
      }
    }
    return Array.from(sums, (sum, material) => Math.sqrt(sum / counts[material]));
  }

  #texelOfCorner(mesh: Mesh, corner: number): number {
    const shareOf = (which: number) => (corner % 3 === which ? 1 - 2 * INSET : INSET);
    return this.#texelAt(mesh, Math.floor(corner / 3), shareOf(1), shareOf(2));
  }

  #texelAt({ vertices: { uvs }, indices, materials }: Mesh, triangle: number, s: number, t: number): number {
    const a = indices[triangle * 3] * 2;
    const b = indices[triangle * 3 + 1] * 2;
    const c = indices[triangle * 3 + 2] * 2;
    const material = materials[triangle];
    return findTexel(
      this.#texels[material]!,
      this.materials[material].diffuseMap!,
      (1 - s - t) * uvs[a] + s * uvs[b] + t * uvs[c],
      (1 - s - t) * uvs[a + 1] + s * uvs[b + 1] + t * uvs[c + 1],
    );
  }
}

/** Never zero, so that black keeps its share of the tint. */
function brightnessOf(looks: Float32Array, at: number): number {
  return Math.max((looks[at] + looks[at + 1] + looks[at + 2]) / 3, 1e-4);
}
