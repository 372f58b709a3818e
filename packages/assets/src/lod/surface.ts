import { crossing, squaredToTriangle } from './triangle.ts';

const LEAF_TRIANGLES = 6;

/** Finds the nearest of a set of triangles, through a tree of boxes. */
export class Surface {
  /** The triangle that the last search found, or -1. */
  triangle = -1;
  readonly #positions: Float32Array;
  readonly #indices: Uint32Array;
  readonly #order: Uint32Array;
  /** Six a node: the box's least corner, then its greatest. */
  readonly #boxes: number[] = [];
  /** Three a node: its range of `#order`, then its second child, or 0 in a leaf. The first child comes next. */
  readonly #nodes: number[] = [];
  readonly #point = new Float64Array(3);
  #best = Infinity;
  #enough = 0;
  #accept: ((triangle: number) => boolean) | undefined;

  constructor(positions: Float32Array, indices: Uint32Array) {
    this.#positions = positions;
    this.#indices = indices;
    this.#order = new Uint32Array(indices.length / 3).map((_, triangle) => triangle);
    const centres = new Float32Array(indices.length);
    for (let at = 0; at < indices.length; at++) {
      for (let axis = 0; axis < 3; axis++)
        centres[at - (at % 3) + axis] += positions[indices[at] * 3 + axis] / 3;
    }
    this.#split(0, this.#order.length, centres);
  }

  /** The distance from `point`. The search stops at any accepted triangle that is within `enough`. */
  distanceTo(point: ArrayLike<number>, enough = 0, accept?: (triangle: number) => boolean): number {
    this.#point.set(point);
    // Neighbouring points come one after another, so the last answer often does for this one.
    if (this.triangle >= 0 && !accept) {
      const squared = squaredToTriangle(this.#point, this.#positions, this.#indices, this.triangle);
      if (squared <= enough * enough) return Math.sqrt(squared);
    }
    this.#best = Infinity;
    this.#enough = enough * enough;
    this.#accept = accept;
    this.triangle = -1;
    this.#search(0);
    return Math.sqrt(this.#best);
  }

  /** The last accepted triangle on the line through `point` along `direction`, within `reach` of it, or -1. */
  outermost(
    point: Float64Array,
    direction: Float64Array,
    reach: number,
    accept: (triangle: number) => boolean,
  ): number {
    let found = -1;
    let nearest = -reach;
    const pending = [0];
    for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
      let enter = nearest;
      let leave = reach;
      for (let axis = 0; axis < 3; axis++) {
        const slope = direction[axis] || 1e-20;
        const low = (this.#boxes[node * 6 + axis] - point[axis]) / slope;
        const high = (this.#boxes[node * 6 + 3 + axis] - point[axis]) / slope;
        enter = Math.max(enter, Math.min(low, high));
        leave = Math.min(leave, Math.max(low, high));
      }
      if (enter > leave) continue;
      const second = this.#nodes[node * 3 + 2];
      if (second > 0) pending.push(node + 1, second);
      for (let at = this.#nodes[node * 3]; second === 0 && at < this.#nodes[node * 3 + 1]; at++) {
        const triangle = this.#order[at];
        if (!accept(triangle)) continue;
        const along = crossing(point, direction, this.#positions, this.#indices, triangle);
        if (!(along >= nearest && along <= reach)) continue;
        nearest = along;
        found = triangle;
      }
    }
    return found;
  }

  #split(start: number, end: number, centres: Float32Array): void {
    const order = this.#order;
    const boxes = this.#boxes;
    const node = this.#nodes.push(start, end, 0) / 3 - 1;
    const box = boxes.push(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity) - 6;
    if (end - start <= LEAF_TRIANGLES) {
      for (let at = start * 3; at < end * 3; at++) {
        const vertex = this.#indices[order[Math.floor(at / 3)] * 3 + (at % 3)];
        for (let axis = 0; axis < 3; axis++) {
          boxes[box + axis] = Math.min(boxes[box + axis], this.#positions[vertex * 3 + axis]);
          boxes[box + 3 + axis] = Math.max(boxes[box + 3 + axis], this.#positions[vertex * 3 + axis]);
        }
      }
      return;
    }
    const middle = partition(order, start, end, centres);
    this.#split(start, middle, centres);
    const second = (this.#nodes[node * 3 + 2] = this.#nodes.length / 3);
    this.#split(middle, end, centres);
    for (let axis = 0; axis < 3; axis++) {
      boxes[box + axis] = Math.min(boxes[box + 6 + axis], boxes[second * 6 + axis]);
      boxes[box + 3 + axis] = Math.max(boxes[box + 9 + axis], boxes[second * 6 + 3 + axis]);
    }
  }

  #search(node: number): void {
    const second = this.#nodes[node * 3 + 2];
    if (second > 0) {
      const toFirst = this.#squaredToBox(node + 1);
      const toSecond = this.#squaredToBox(second);
      if (Math.min(toFirst, toSecond) < this.#best) this.#search(toFirst < toSecond ? node + 1 : second);
      if (this.#best > this.#enough && Math.max(toFirst, toSecond) < this.#best) {
        this.#search(toFirst < toSecond ? second : node + 1);
      }
      return;
    }
    for (let at = this.#nodes[node * 3]; at < this.#nodes[node * 3 + 1]; at++) {
      const triangle = this.#order[at];
      if (this.#accept && !this.#accept(triangle)) continue;
      const squared = squaredToTriangle(this.#point, this.#positions, this.#indices, triangle);
      if (squared < this.#best) {
        this.#best = squared;
        this.triangle = triangle;
      }
    }
  }

  #squaredToBox(node: number): number {
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      const value = this.#point[axis];
      sum += Math.max(this.#boxes[node * 6 + axis] - value, 0, value - this.#boxes[node * 6 + 3 + axis]) ** 2;
    }
    return sum;
  }
}

/** Splits the range across the middle of its longest side, and returns where the second half starts. */
function partition(order: Uint32Array, start: number, end: number, centres: Float32Array): number {
  let longest = -1;
  let splitAxis = 0;
  let plane = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = start; at < end; at++) {
      low = Math.min(low, centres[order[at] * 3 + axis]);
      high = Math.max(high, centres[order[at] * 3 + axis]);
    }
    if (high - low <= longest) continue;
    longest = high - low;
    splitAxis = axis;
    plane = (low + high) / 2;
  }
  let middle = start;
  for (let at = start; at < end; at++) {
    const triangle = order[at];
    if (centres[triangle * 3 + splitAxis] >= plane) continue;
    order[at] = order[middle];
    order[middle++] = triangle;
  }
  return middle > start && middle < end ? middle : (start + end) >> 1;
}
