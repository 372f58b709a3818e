import { Primitive } from '@gltf-transform/core';
import { InputError } from '@muster/shared';

/** Without reading any of them. */
export function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  return countTrianglesIn(primitive.getMode(), corners);
}

export function countTrianglesIn(mode: number, corners: number): number {
  if (mode < Primitive.Mode.TRIANGLES) return 0;
  return mode === Primitive.Mode.TRIANGLES ? Math.floor(corners / 3) : Math.max(corners - 2, 0);
}

/** Empty for points and lines. `count` is how many vertices there are. */
export function listTriangles(primitive: Primitive, count: number, name: string): Uint32Array<ArrayBuffer> {
  const order = primitive.getIndices()?.getArray();
  const mode = primitive.getMode();
  const indices = new Uint32Array(countTriangles(primitive) * 3).map((_, corner) => {
    const at =
      mode === Primitive.Mode.TRIANGLES ? corner : chainedCorner(mode, Math.floor(corner / 3), corner % 3);
    return order ? order[at] : at;
  });
  if (indices.some((index) => index >= count)) {
    throw new InputError(`An index of "${name}" points past its ${count} vertices.`);
  }
  if (mode === Primitive.Mode.TRIANGLES) return indices;
  // Strips are joined by triangles with a repeated corner.
  return indices.filter((_, corner) => {
    const first = corner - (corner % 3);
    const middle = indices[first + 1];
    return (
      indices[first] !== middle && indices[first + 2] !== middle && indices[first] !== indices[first + 2]
    );
  });
}

function chainedCorner(mode: number, triangle: number, side: number): number {
  if (side === 0) return mode === Primitive.Mode.TRIANGLE_FAN ? 0 : triangle;
  return triangle + (mode === Primitive.Mode.TRIANGLE_STRIP && triangle % 2 ? 3 - side : side);
}

/** Closes the gaps that unused vertices leave, in place, and lists the vertices that stay. */
export function renumber(indices: Uint32Array, count: number): Uint32Array {
  const kept = indices.length * 8 < count ? sortUnique(indices) : markUnique(indices, count);
  if (kept.length === count) return kept;
  for (let corner = 0; corner < indices.length; corner++) {
    let [low, high] = [0, kept.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (kept[middle] < indices[corner]) low = middle + 1;
      else high = middle;
    }
    indices[corner] = low;
  }
  return kept;
}

/** For a few of many vertices. Thousands of primitives may share one list, and must not each walk it. */
function sortUnique(indices: Uint32Array): Uint32Array {
  return indices.toSorted().filter((index, at, sorted) => at === 0 || index !== sorted[at - 1]);
}

function markUnique(indices: Uint32Array, count: number): Uint32Array {
  const kept = new Uint32Array(count);
  for (const index of indices) kept[index] = 1;
  let keptCount = 0;
  for (let vertex = 0; vertex < count; vertex++) if (kept[vertex]) kept[keptCount++] = vertex;
  return kept.subarray(0, keptCount);
}
