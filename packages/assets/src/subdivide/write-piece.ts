import {
  type Accessor,
  type Document,
  type GLTF,
  Primitive,
  type PrimitiveTarget,
  type TypedArray,
} from '@gltf-transform/core';
import { clamp } from '@muster/shared';
import { normalizeEach } from '../geometry/vectors.ts';
import { type Columns, holdsIds, type Piece } from './piece.ts';

export function addAccessor(document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor {
  return document.createAccessor().setType(type).setArray(array);
}

/** Puts a piece's arrays back on its primitive. */
export function writePiece(document: Document, piece: Piece): void {
  const { primitive, vertexCount, indices, attributes, targets, influences } = piece;
  bringIntoRange(attributes);
  writeColumns(document, primitive, attributes);
  primitive.listTargets().forEach((target, index) => writeColumns(document, target, targets[index]));
  if (influences) {
    primitive.setAttribute('JOINTS_0', addAccessor(document, 'VEC4', influences.joints));
    primitive.setAttribute('WEIGHTS_0', addAccessor(document, 'VEC4', influences.weights));
  }
  if (indices.length === 0) return;
  // Index 65535 would restart a strip.
  const narrowest = vertexCount <= 65535 ? new Uint16Array(indices) : indices;
  primitive.setMode(Primitive.Mode.TRIANGLES).setIndices(addAccessor(document, 'SCALAR', narrowest));
}

function writeColumns(document: Document, owner: Primitive | PrimitiveTarget, columns: Columns): void {
  for (const semantic of owner.listSemantics())
    if (!columns.has(semantic)) owner.setAttribute(semantic, null);
  for (const [semantic, values] of columns) {
    const old = owner.getAttribute(semantic);
    // glTF has no 32-bit whole numbers in attributes.
    const whole = holdsIds(semantic, old) && old!.getComponentSize() < 4;
    const array = whole ? new (old!.getArray()!.constructor as Uint16ArrayConstructor)(values) : values;
    owner.setAttribute(semantic, addAccessor(document, old?.getType() ?? 'VEC3', array));
  }
}

function bringIntoRange(attributes: Columns): void {
  const normals = attributes.get('NORMAL');
  if (normals) normalizeEach(normals);
  for (const [semantic, values] of attributes) {
    if (semantic === 'TANGENT') squareTangents(values, normals);
    if (semantic.startsWith('COLOR_')) values.forEach((value, at) => (values[at] = clamp(value, 0, 1)));
  }
}

/** Makes each tangent a unit vector across its normal, with a handedness of 1 or -1. */
function squareTangents(tangents: Float32Array, normals: Float32Array | undefined): void {
  for (let vertex = 0, at = 0; at < tangents.length; vertex++, at += 4) {
    const nx = normals?.[vertex * 3] ?? 0;
    const ny = normals?.[vertex * 3 + 1] ?? 0;
    const nz = normals?.[vertex * 3 + 2] ?? 0;
    const along = tangents[at] * nx + tangents[at + 1] * ny + tangents[at + 2] * nz;
    let x = tangents[at] - along * nx;
    let y = tangents[at + 1] - along * ny;
    let z = tangents[at + 2] - along * nz;
    if (x * x + y * y + z * z < 1e-8) {
      // Nothing is left of it, so any direction across the normal will do.
      const fromX = Math.abs(nx) < 0.9;
      x = fromX ? 1 - nx * nx : -ny * nx;
      y = fromX ? -nx * ny : 1 - ny * ny;
      z = fromX ? -nx * nz : -ny * nz;
    }
    const length = Math.sqrt(x * x + y * y + z * z);
    tangents[at] = x / length;
    tangents[at + 1] = y / length;
    tangents[at + 2] = z / length;
    tangents[at + 3] = tangents[at + 3] < 0 ? -1 : 1;
  }
}
