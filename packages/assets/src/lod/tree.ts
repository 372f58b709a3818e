import { countUp } from '../geometry/vertices.ts';

/** Triangles, halved again and again by where they lie. */
export interface Tree {
  /** The triangles, with those of each node side by side. */
  readonly order: Uint32Array;
  /** Three a node: its range of `order`, then its second child, or 0 in a leaf. The first child comes next. */
  readonly nodes: Uint32Array;
}

export function buildTree(positions: Float32Array, indices: Uint32Array, leafTriangles: number): Tree {
  const order = countUp(indices.length / 3);
  const centres = new Float32Array(indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = indices[at] * 3;
    const b = indices[at + 1] * 3;
    const c = indices[at + 2] * 3;
    for (let axis = 0; axis < 3; axis++)
      centres[at + axis] = (positions[a + axis] + positions[b + axis] + positions[c + axis]) / 3;
  }
  const nodes: number[] = [];
  function split(start: number, end: number): void {
    const second = nodes.push(start, end, 0) - 1;
    if (end - start <= leafTriangles) return;
    const middle = partition(order, centres, start, end);
    split(start, middle);
    nodes[second] = nodes.length / 3;
    split(middle, end);
  }
  split(0, order.length);
  return { order, nodes: new Uint32Array(nodes) };
}

/** Six a node: the least corner of its box, then the greatest. */
export function fitBoxes(
  { order, nodes }: Tree,
  positions: Float32Array,
  indices: Uint32Array,
): Float32Array {
  const boxes = new Float32Array(nodes.length * 2);
  for (let node = nodes.length / 3 - 1; node >= 0; node--) {
    const second = nodes[node * 3 + 2];
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      if (second > 0) {
        low = Math.min(boxes[node * 6 + 6 + axis], boxes[second * 6 + axis]);
        high = Math.max(boxes[node * 6 + 9 + axis], boxes[second * 6 + 3 + axis]);
      } else {
        for (let at = nodes[node * 3]; at < nodes[node * 3 + 1]; at++) {
          const a = positions[indices[order[at] * 3] * 3 + axis];
          const b = positions[indices[order[at] * 3 + 1] * 3 + axis];
          const c = positions[indices[order[at] * 3 + 2] * 3 + axis];
          low = Math.min(low, a, b, c);
          high = Math.max(high, a, b, c);
        }
      }
      boxes[node * 6 + axis] = low;
      boxes[node * 6 + 3 + axis] = high;
    }
  }
  return boxes;
}

/** Splits the range across the middle of its longest side, and returns where the second half starts. */
function partition(order: Uint32Array, centres: Float32Array, start: number, end: number): number {
  let longest = -1;
  let splitAxis = 0;
  let plane = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = start; at < end; at++) {
      const value = centres[at * 3 + axis];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (high - low <= longest) continue;
    longest = high - low;
    splitAxis = axis;
    plane = (low + high) / 2;
  }
  let middle = start;
  for (let at = start; at < end; at++) {
    if (centres[at * 3 + splitAxis] >= plane) continue;
    const triangle = order[at];
    order[at] = order[middle];
    order[middle] = triangle;
    // The centres move too, so that they are always read in order.
    for (let axis = 0; axis < 3; axis++) {
      const value = centres[at * 3 + axis];
      centres[at * 3 + axis] = centres[middle * 3 + axis];
      centres[middle * 3 + axis] = value;
    }
    middle++;
  }
  return middle > start && middle < end ? middle : (start + end) >> 1;
}
