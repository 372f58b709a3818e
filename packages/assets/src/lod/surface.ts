import { buildTree, fitBoxes, type Tree } from './tree.ts';
import { crossing, squaredToTriangle } from './triangle.ts';

const LEAF_TRIANGLES = 4;
/**
 * Boxes cannot tell apart a pile of triangles, or a fan of slivers. A search that has opened this many settles
 * for the best that it has found, so a distance can be overstated but never understated.
 */
const MOST_BOXES = 500;

type Filter = (triangle: number) => boolean;

/** Finds the nearest of a set of triangles, through a tree of boxes. */
export class Surface {
  /** The triangle that the last search found, or -1. The next search tries it first, so it may be set to a guess. */
  triangle = -1;
  /** Each corner's share of the point that the last search found on it. */
  readonly shares = new Float64Array(3);
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  readonly #tree: Tree;
  readonly #boxes: Float32Array;
  #point: Float64Array = new Float64Array(3);
  #direction: Float64Array = new Float64Array(3);
  #accept: Filter | undefined;
  /** The search's best figure so far, and the one at which it stops. */
  #best = Infinity;
  #limit = Infinity;
  #opened = 0;

  constructor(
    positions: Float32Array,
    indices: Uint32Array,
    tree = buildTree(positions, indices, LEAF_TRIANGLES),
  ) {
    this.positions = positions;
    this.indices = indices;
    this.#tree = tree;
    this.#boxes = fitBoxes(tree, positions, indices);
  }

  /** The same triangles in another pose. */
  movedTo(positions: Float32Array): Surface {
    return new Surface(positions, this.indices, this.#tree);
  }

  /** The distance from `point`. The search stops at any accepted triangle that is within `enough`. */
  distanceTo(point: Float64Array, enough = 0, accept?: Filter): number {
    this.#point = point;
    this.#accept = accept;
    this.#best = Infinity;
    this.#limit = enough * enough;
    const guess = this.triangle;
    this.triangle = -1;
    if (guess >= 0) this.#tryTriangle(guess);
    if (this.#best > this.#limit) {
      this.#opened = 0;
      this.#searchNear(0);
      if (this.triangle >= 0)
        squaredToTriangle(point, this.positions, this.indices, this.triangle, this.shares);
    }
    return Math.sqrt(this.#best);
  }

  /** The last accepted triangle on the line through `point` along `direction`, from `start` to `end`, or -1. */
  outermost(
    point: Float64Array,
    direction: Float64Array,
    start: number,
    end: number,
    accept: Filter,
  ): number {
    this.#point = point;
    this.#direction = direction;
    this.#accept = accept;
    this.#best = start;
    this.#limit = end;
    this.triangle = -1;
    this.#opened = 0;
    this.#searchAlong(0);
    return this.triangle;
  }

  #searchNear(node: number): void {
    if (++this.#opened > MOST_BOXES && this.triangle >= 0) return;
    const { nodes, order } = this.#tree;
    const second = nodes[node * 3 + 2];
    if (second === 0) {
      for (let at = nodes[node * 3]; at < nodes[node * 3 + 1] && this.#best > this.#limit; at++)
        this.#tryTriangle(order[at]);
      return;
    }
    const toFirst = this.#squaredToBox(node + 1);
    const toSecond = this.#squaredToBox(second);
    if (Math.min(toFirst, toSecond) < this.#best) this.#searchNear(toFirst < toSecond ? node + 1 : second);
    if (this.#best > this.#limit && Math.max(toFirst, toSecond) < this.#best) {
      this.#searchNear(toFirst < toSecond ? second : node + 1);
    }
  }

  #tryTriangle(triangle: number): void {
    if (this.#accept && !this.#accept(triangle)) return;
    const squared = squaredToTriangle(this.#point, this.positions, this.indices, triangle, this.shares);
    if (!(squared < this.#best)) return;
    this.#best = squared;
    this.triangle = triangle;
  }

  #squaredToBox(node: number): number {
    const boxes = this.#boxes;
    const point = this.#point;
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      const below = boxes[node * 6 + axis] - point[axis];
      const above = point[axis] - boxes[node * 6 + 3 + axis];
      // Twice the gap, with no branch to mispredict.
      const gap = below + Math.abs(below) + above + Math.abs(above);
      sum += gap * gap;
    }
    return sum / 4;
  }

  #searchAlong(node: number): void {
    let enter = this.#best;
    let leave = this.#limit;
    for (let axis = 0; axis < 3; axis++) {
      const slope = this.#direction[axis] || 1e-20;
      const low = (this.#boxes[node * 6 + axis] - this.#point[axis]) / slope;
      const high = (this.#boxes[node * 6 + 3 + axis] - this.#point[axis]) / slope;
      enter = Math.max(enter, Math.min(low, high));
      leave = Math.min(leave, Math.max(low, high));
    }
    if (enter > leave || ++this.#opened > MOST_BOXES) return;
    const { nodes, order } = this.#tree;
    if (nodes[node * 3 + 2] > 0) {
      this.#searchAlong(nodes[node * 3 + 2]);
      this.#searchAlong(node + 1);
      return;
    }
    for (let at = nodes[node * 3]; at < nodes[node * 3 + 1]; at++) {
      if (!this.#accept!(order[at])) continue;
      const along = crossing(this.#point, this.#direction, this.positions, this.indices, order[at]);
      if (!(along >= this.#best && along <= this.#limit)) continue;
      this.#best = along;
      this.triangle = order[at];
    }
  }
}
