import type { BakedVertices } from '@muster/shared';

export const FULL_WEIGHT = 65535;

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
    const width = WIDTHS[attribute];
    const from = vertices[attribute];
    const to = gathered[attribute];
    for (let vertex = 0; vertex < order.length; vertex++) {
      for (let lane = 0; lane < width; lane++) to[vertex * width + lane] = from[order[vertex] * width + lane];
    }
  }
  return gathered;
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
    for (const index of piece.indices) indices[cursor++] = firstVertex + index;
    firstVertex += piece.vertices.count;
  }
  return { vertices, indices };
}

/** For each vertex, the first one that equals it in every one of `columns`. */
export function findTwins(count: number, columns: readonly ArrayLike<number>[]): Uint32Array {
  const mask = 2 ** Math.ceil(Math.log2(count * 2 + 1)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  const twins = new Uint32Array(count);
  const float = new Float32Array(1);
  const bits = new Int32Array(float.buffer);
  const hashes = new Int32Array(count);

  for (const column of columns) {
    const width = column.length / count;
    for (let vertex = 0, at = 0; vertex < count; vertex++) {
      for (let lane = 0; lane < width; lane++) {
        // Adding zero turns -0 into 0.
        float[0] = column[at++] + 0;
        const mixed = Math.imul(hashes[vertex] ^ bits[0] ^ (bits[0] >>> 17), 0x9e3779b1);
        hashes[vertex] = mixed ^ (mixed >>> 15);
      }
    }
  }

  function equal(a: number, b: number): boolean {
    for (const column of columns) {
      const width = column.length / count;
      for (let lane = 0; lane < width; lane++) {
        if (column[a * width + lane] !== column[b * width + lane]) return false;
      }
    }
    return true;
  }

  for (let vertex = 0; vertex < count; vertex++) {
    let slot = hashes[vertex] & mask;
    while (table[slot] >= 0 && !equal(table[slot], vertex)) slot = (slot + 1) & mask;
    if (table[slot] < 0) table[slot] = vertex;
    twins[vertex] = table[slot];
  }
  return twins;
}

/** Shares equal vertices, drops unused ones and orders the rest by first use. */
export function weld({ vertices, indices }: IndexedVertices): IndexedVertices {
  const twins = findTwins(
    vertices.count,
    ATTRIBUTES.map((attribute) => vertices[attribute]),
  );
  const renumbered = new Int32Array(vertices.count).fill(-1);
  const order: number[] = [];
  const welded = indices.map((index) => {
    const twin = twins[index];
    if (renumbered[twin] < 0) renumbered[twin] = order.push(twin) - 1;
    return renumbered[twin];
  });
  return { vertices: gatherVertices(vertices, order), indices: welded };
}
