import { Primitive } from '@gltf-transform/core';
import { InputError } from '@muster/shared';

/** Without reading any of them. */
export function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  if (primitive.getMode() < Primitive.Mode.TRIANGLES) return 0;
  return primitive.getMode() === Primitive.Mode.TRIANGLES
    ? Math.floor(corners / 3)
    : Math.max(corners - 2, 0);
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
  // Nothing here walks all `count` vertices, since thousands of primitives may share them.
  const numbers = new Uint32Array(count);
  const found = new Uint32Array(Math.min(count, indices.length));
  let keptCount = 0;
  for (const index of indices) {
    if (numbers[index] === 0) found[keptCount++] = index;
    numbers[index] = 1;
  }
  const kept = found.subarray(0, keptCount).sort();
  for (let number = 0; number < keptCount; number++) numbers[kept[number]] = number;
  for (let corner = 0; corner < indices.length; corner++) indices[corner] = numbers[indices[corner]];
  return kept;
}
