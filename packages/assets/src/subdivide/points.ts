import { boxOf, diagonalOf } from '../geometry/measure.ts';

/** As a share of the mesh's diagonal. The two sides of a seam can differ by a rounding error. */
const TOLERANCE = 1e-6;
/** In tolerances. The wider a cell, the fewer vertices are near enough to its wall to look beyond it. */
const CELL_WIDTH = 32;

/**
 * For each vertex, an earlier one in the same place, or itself. `columns` holds the positions and then each morph
 * target's offsets, so that lips which touch, but which a target parts, are not joined.
 */
export function findPoints(columns: readonly Float32Array[]): Uint32Array<ArrayBuffer> {
  const [positions] = columns;
  const count = positions.length / 3;
  const box = boxOf(positions);
  const tolerance = diagonalOf(box) * TOLERANCE || 1;
  const mask = 2 ** Math.ceil(Math.log2(count * 2 + 1)) - 1;
  const heads = new Int32Array(mask + 1).fill(-1);
  const links = new Int32Array(count);

  const cell = (vertex: number, axis: number, shift: number) =>
    Math.round(((positions[vertex * 3 + axis] - box.min[axis]) / tolerance + shift) / CELL_WIDTH);

  function slotOf(x: number, y: number, z: number): number {
    const mixed = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca77) ^ Math.imul(z, 0xc2b2ae3d);
    return (mixed ^ (mixed >>> 15)) & mask;
  }

  function coincide(a: number, b: number): boolean {
    for (const column of columns) {
      for (let axis = 0; axis < 3; axis++) {
        if (Math.abs(column[a * 3 + axis] - column[b * 3 + axis]) > tolerance) return false;
      }
    }
    return true;
  }

  function findOrAdd(vertex: number): number {
    for (let x = cell(vertex, 0, -1); x <= cell(vertex, 0, 1); x++) {
      for (let y = cell(vertex, 1, -1); y <= cell(vertex, 1, 1); y++) {
        for (let z = cell(vertex, 2, -1); z <= cell(vertex, 2, 1); z++) {
          for (let other = heads[slotOf(x, y, z)]; other >= 0; other = links[other]) {
            if (coincide(vertex, other)) return other;
          }
        }
      }
    }
    const slot = slotOf(cell(vertex, 0, 0), cell(vertex, 1, 0), cell(vertex, 2, 0));
    links[vertex] = heads[slot];
    heads[slot] = vertex;
    return vertex;
  }

  return new Uint32Array(count).map((_, vertex) => findOrAdd(vertex));
}
