import { type BakedMaterial, type BakedVertices, type Box, clamp, skinPositions } from '@muster/shared';
import { areaNormals } from '../geometry/measure.ts';
import { normalizeEach } from '../geometry/vectors.ts';
import { countUp, findTwins } from '../geometry/vertices.ts';
import { fitLooks, type Samples } from './fit.ts';
import { type Finishes, LOOK, Looks } from './looks.ts';
import { materialsOfVertices, type Mesh } from '../geometry/mesh.ts';
import type { Original } from './original.ts';
import { chooseViews, type Photograph, photograph, SIDE, type View } from './photograph.ts';
import { shareVertices } from './share.ts';

/** A level may cover this share more or less than the original. */
const AREA_TOLERANCE = 0.01;
/** In pixels of a photograph. A level that needs more has lost a piece, which swelling would not bring back. */
const MOST_SWELLING = 0.75;
const FITTING_ROUNDS = 2;

/** Compares photographs of levels with the original's, and corrects the levels, so that a switch does not pop. */
export class Likeness {
  readonly #original: Original;
  readonly #views: View[];
  readonly #photographs: Photograph[];
  /** The pixels that they cover. */
  readonly #area: number;
  readonly #looks: Looks;
  readonly #originalLooks: Float32Array;
  readonly #vertexMaterials: Uint32Array;

  constructor(original: Original, finishes: Finishes) {
    const { mesh, poses } = original;
    this.#original = original;
    this.#views = chooseViews(original);
    const isTwoSided = mesh.materials.map((material) => Number(finishes.materials[material].doubleSided));
    this.#photographs = this.#views.map((view) =>
      photograph(view, poses[view.pose].surface.positions, mesh.indices, isTwoSided),
    );
    this.#area = measureCover(this.#photographs).area;
    this.#looks = new Looks(finishes, mesh, this.#photographs);
    this.#originalLooks = this.#looks.ofCorners(mesh);
    this.#vertexMaterials = materialsOfVertices(mesh);
  }

  /** The model's materials, with those that `matchLooks` has added. */
  get materials(): readonly BakedMaterial[] {
    return this.#looks.materials;
  }

  /** Swells or shrinks `corners`, the vertices that `level` lists, to cover as much as the original, within `box`. */
  matchArea(level: Uint32Array, corners: BakedVertices, box: Box): void {
    const materials = countUp(level.length / 3).map((triangle) => this.#vertexMaterials[level[triangle * 3]]);
    const mesh = { vertices: corners, indices: countUp(level.length), materials };

    const { area, outline } = measureCover(this.#photograph(mesh));
    if (outline === 0 || Math.abs(area - this.#area) <= this.#area * AREA_TOLERANCE) return;
    const pixels = clamp((this.#area - area) / outline, -MOST_SWELLING, MOST_SWELLING);
    const pixelSize =
      this.#views.reduce((sum, { axes }) => sum + 1 / Math.hypot(...axes[0]), 0) / this.#views.length;
    swell(corners.positions, pixels * pixelSize * this.#unposedScale(mesh), box);
  }

  /** Fits the colours and normals of `mesh`, which has a vertex a corner, and shares the vertices that it can. */
  matchLooks(mesh: Mesh, error: number): Mesh {
    const samples = this.#sample(mesh);
    const values = this.#looks.ofCorners(mesh);
    fitLooks(values, mesh.indices, samples, 1);
    const indices = shareVertices(mesh, values, this.#looks, error * this.#unposedScale(mesh));
    fitLooks(values, indices, samples, FITTING_ROUNDS);
    return this.#looks.apply({ ...mesh, indices }, values);
  }

  /** What a metre is in the units of the vertices. */
  #unposedScale({ vertices, indices }: Mesh): number {
    const [unposed, posed] = [vertices.positions, skinPositions(vertices, this.#original.rest)].map(
      (positions) => areaNormals(positions, indices).reduce((sum, value) => sum + value * value, 0),
    );
    return posed > 0 ? (unposed / posed) ** 0.25 : 1;
  }

  #photograph({ vertices, indices, materials }: Mesh): Photograph[] {
    const poses = this.#original.poses.map(({ frame }) => skinPositions(vertices, frame));
    const isTwoSided = materials.map((material) => Number(this.materials[material].doubleSided));
    return this.#views.map((view) => photograph(view, poses[view.pose], indices, isTwoSided));
  }

  #sample(level: Mesh): Samples {
    const { mesh } = this.#original;
    const looks = this.#originalLooks;
    const triangles = new Uint32Array(this.#area);
    const shares = new Float32Array(this.#area * 2);
    const targets = new Float32Array(this.#area * LOOK.size);
    let count = 0;
    for (const [view, seen] of this.#photograph(level).entries()) {
      const wanted = this.#photographs[view];
      for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
        const own = seen.triangles[pixel];
        const other = wanted.triangles[pixel];
        if (own < 0 || other < 0) continue;
        const hasColor =
          this.#looks.isPlain(level.materials[own]) && this.#looks.isPlain(mesh.materials[other]);
        // Normals are unposed, so only those of one bone can be compared.
        const bone = mesh.vertices.joints[mesh.indices[other * 3] * 4];
        const { joints } = level.vertices;
        const hasNormal =
          joints[own * 12] === bone || joints[own * 12 + 4] === bone || joints[own * 12 + 8] === bone;
        const colorFactor = hasColor ? 1 : NaN;
        const normalFactor = hasNormal ? seen.sides[pixel] * wanted.sides[pixel] : NaN;
        const [s, t] = [wanted.shares[pixel * 2], wanted.shares[pixel * 2 + 1]];
        for (let lane = 0, at = other * 3 * LOOK.size; lane < LOOK.size; lane++, at++) {
          const value = (1 - s - t) * looks[at] + s * looks[at + LOOK.size] + t * looks[at + 2 * LOOK.size];
          targets[count * LOOK.size + lane] =
            lane < LOOK.normal ? Math.sqrt(value) * colorFactor : value * normalFactor;
        }
        shares[count * 2] = seen.shares[pixel * 2];
        shares[count * 2 + 1] = seen.shares[pixel * 2 + 1];
        triangles[count++] = own;
      }
    }
    return { count, triangles, shares, targets };
  }
}

/** In pixels: what the photographs cover, and the length of its outline. */
function measureCover(photographs: readonly Photograph[]): { area: number; outline: number } {
  let area = 0;
  let steps = 0;
  for (const { triangles } of photographs) {
    for (let pixel = 0; pixel < triangles.length; pixel++) {
      const isCovered = triangles[pixel] >= 0;
      if (isCovered) area++;
      if (pixel < SIDE) continue;
      if (isCovered !== triangles[pixel - 1] >= 0) steps++;
      if (isCovered !== triangles[pixel - SIDE] >= 0) steps++;
    }
  }
  // A staircase is longer than the line that it follows, by this on average.
  return { area, outline: steps * (Math.PI / 4) };
}

/** Moves `corners`, three a triangle, outwards by `distance`. Corners at one place move as one. */
function swell(corners: Float32Array, distance: number, { min, max }: Box): void {
  const places = findTwins(corners.length / 3, [corners]);
  const faces = normalizeEach(areaNormals(corners, places));
  const ways = new Float64Array(corners.length);
  for (const [corner, place] of places.entries()) {
    for (let axis = 0; axis < 3; axis++) ways[place * 3 + axis] += faces[corner - (corner % 3) + axis];
  }
  for (const [corner, place] of places.entries()) {
    // On a sheet with two sides they cancel, and it stays where it is.
    const length = Math.max(Math.hypot(...ways.subarray(place * 3, place * 3 + 3)), 0.5);
    for (let axis = 0; axis < 3; axis++) {
      const moved = corners[corner * 3 + axis] + (ways[place * 3 + axis] / length) * distance;
      corners[corner * 3 + axis] = clamp(moved, min[axis], max[axis]);
    }
  }
}
