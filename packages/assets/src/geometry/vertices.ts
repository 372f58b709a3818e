import type { BakedVertices } from '@muster/shared';

const WIDTHS = { positions: 3, normals: 3, uvs: 2, colors: 4, joints: 4, weights: 4 } as const;
export type Attribute = keyof typeof WIDTHS;
const ATTRIBUTES = Object.keys(WIDTHS) as Attribute[];

export function createVertices(count: number): BakedVertices {
  return {
    count,
    positions: new Float32Array(count * 3),
    normals: new Float32Array(count * 3),
    uvs: new Float32Array(count * 2),
    colors: new Uint8Array(count * 4),
    joints: new Uint16Array(count * 4),
    weights: new Uint16Array(count * 4),
  };
}

/** Copies of the vertices that `order` lists. */
export function gatherVertices(vertices: BakedVertices, order: ArrayLike<number>): BakedVertices {
  const gathered = createVertices(order.length);
  for (const attribute of ATTRIBUTES) {
    gatherWords(wordsOf(vertices[attribute]), order, wordsOf(gathered[attribute]));
  }
  return gathered;
}

/** Every attribute is whole words a vertex, and one loop over one type of array is several times quicker. */
function wordsOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Int32Array {
  return new Int32Array(buffer, byteOffset, byteLength / 4);
}

function gatherWords(from: Int32Array, order: ArrayLike<number>, to: Int32Array): void {
  const width = to.length / order.length;
  for (let vertex = 0, at = 0; vertex < order.length; vertex++) {
    for (let lane = 0, first = order[vertex] * width; lane < width; lane++) to[at++] = from[first + lane];
  }
}

export function columnsOf(vertices: BakedVertices): BakedVertices[Attribute][] {
  return ATTRIBUTES.map((attribute) => vertices[attribute]);
}

/** 0, 1, 2 and so on. */
export function countUp(length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = at;
  return numbers;
}

export interface IndexedVertices {
  readonly vertices: BakedVertices;
  readonly indices: Uint32Array;
}

export function concatenate(pieces: readonly IndexedVertices[]): IndexedVertices {
  const vertices = createVertices(pieces.reduce((sum, piece) => sum + piece.vertices.count, 0));
  const indices = new Uint32Array(pieces.reduce((sum, piece) => sum + piece.indices.length, 0));
  let firstVertex = 0;
  let cursor = 0;
  for (const piece of pieces) {
    for (const name of ATTRIBUTES) vertices[name].set(piece.vertices[name], firstVertex * WIDTHS[name]);
    for (let at = 0; at < piece.indices.length; at++) indices[cursor++] = firstVertex + piece.indices[at];
    firstVertex += piece.vertices.count;
  }
  return { vertices, indices };
}

/** For each vertex, the first one that equals it in every one of `columns`. */
export function findTwins(count: number, columns: readonly ArrayLike<number>[]): Uint32Array {
  const widths = new Int32Array(columns.map(({ length }) => length / count));
  const hashes = new Int32Array(count);
  for (const [column, values] of columns.entries()) mixInto(hashes, values, widths[column]);

  function equal(a: number, b: number): boolean {
    if (hashes[a] !== hashes[b]) return false;
    for (let column = 0; column < columns.length; column++) {
      const values = columns[column];
      for (let lane = 0, width = widths[column]; lane < width; lane++) {
        if (values[a * width + lane] !== values[b * width + lane]) return false;
      }
    }
    return true;
  }

  const mask = 2 ** Math.ceil(Math.log2(count * 2 + 1)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const twins = new Uint32Array(count);
  for (let vertex = 0; vertex < count; vertex++) {
    let slot = hashes[vertex] & mask;
    while (table[slot] >= 0 && !equal(table[slot], vertex)) slot = (slot + 1) & mask;
    if (table[slot] < 0) table[slot] = vertex;
    twins[vertex] = table[slot];
  }
  return twins;
}

function mixInto(hashes: Int32Array, values: ArrayLike<number>, width: number): void {
  const float = new Float32Array(1);
  const bits = new Int32Array(float.buffer);
  for (let vertex = 0, at = 0; vertex < hashes.length; vertex++) {
    let hash = hashes[vertex];
    for (let lane = 0; lane < width; lane++) {
      // Adding zero turns -0 into 0.
      float[0] = values[at++] + 0;
      hash = Math.imul(hash ^ bits[0] ^ (bits[0] >>> 17), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hashes[vertex] = hash;
  }
}

/** Drops unused vertices and orders the rest by first use. */
export function keepUsed({ vertices, indices }: IndexedVertices): IndexedVertices {
  // From 1, so that a few triangles of a huge mesh touch only a few pages of it.
  const numbers = new Uint32Array(vertices.count);
  const order = new Uint32Array(Math.min(vertices.count, indices.length));
  const renumbered = new Uint32Array(indices.length);
  let count = 0;
  for (let at = 0; at < indices.length; at++) {
    const vertex = indices[at];
    if (numbers[vertex] === 0) {
      order[count++] = vertex;
      numbers[vertex] = count;
    }
    renumbered[at] = numbers[vertex] - 1;
  }
  return { vertices: gatherVertices(vertices, order.subarray(0, count)), indices: renumbered };
}

/** Shares equal vertices, drops unused ones and orders the rest by first use. */
export function weld({ vertices, indices }: IndexedVertices): IndexedVertices {
  const twins = findTwins(vertices.count, columnsOf(vertices));
  return keepUsed({ vertices, indices: indices.map((index) => twins[index]) });
}
