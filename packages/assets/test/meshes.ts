import * as fc from 'fast-check';
import { encode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { expect } from 'vitest';
import { subdivideDocument } from '../src/subdivide/document.ts';
import { Builder, io, rounded } from './documents.ts';

export const SCHEMES = ['midpoint', 'sphere', 'smooth'];
export const seeded = { seed: 11, numRuns: 20 };
export const PNG = encode({ width: 2, height: 2, data: new Uint8Array(16).fill(200) });
export const OCTAHEDRON = {
  POSITION: [1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1],
  indices: [0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5],
};

export async function errorsOf(bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === 0);
}

/** Every result goes past the Khronos validator. */
export async function run({ document }, scheme, levels = 1) {
  const { bytes, ...rest } = await subdivideDocument(document, { scheme, levels, format: 'glb' });
  expect(await errorsOf(bytes)).toEqual([]);
  const read = await io.readBinary(bytes);
  const primitives = read
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
  return { ...rest, document: read, primitives };
}

export function meshOf(...shapes) {
  const builder = new Builder();
  builder.node('mesh', builder.scene, ...shapes.map((shape) => builder.primitive(shape)));
  return builder;
}

export const chunks = (values, size) =>
  Array.from({ length: values.length / size }, (_, at) =>
    Array.from(values.slice(at * size, (at + 1) * size)),
  );
export function rows(owner, semantic) {
  const accessor = owner.getAttribute(semantic);
  return chunks(accessor.getArray(), accessor.getElementSize());
}
export const pointsOf = (primitives) => primitives.flatMap((primitive) => rows(primitive, 'POSITION'));
export const labels = (points) => points.map((point) => rounded(point).join());

/** Deals a shape's triangles to primitives that share no vertex, with a UV seam on every edge. */
export function shatter({ indices, ...attributes }, owners) {
  const count = attributes.POSITION.length / 3;
  return [...new Set(owners)].map((owner) => {
    const corners = indices.filter((_, corner) => owners[Math.floor(corner / 3)] === owner);
    const shape = { TEXCOORD_0: corners.flatMap((_, corner) => [corner / 36, 0]) };
    for (const [semantic, values] of Object.entries(attributes)) {
      shape[semantic] = corners.flatMap((vertex) => chunks(values, values.length / count)[vertex]);
    }
    return shape;
  });
}

export const owners = fc.array(fc.nat(2), { minLength: 12, maxLength: 12 });
/** Eight joints, which each move and turn their own way in the clip "bend". */
export function skinned(shapes) {
  const builder = meshOf(...shapes.map((shape) => ({ ...shape, JOINTS_0: Uint8Array.from(shape.JOINTS_0) })));
  const root = builder.node('root');
  const joints = Array.from({ length: 8 }, (_, joint) => builder.node(`joint${joint}`, root));
  builder.scene.listChildren()[0].setSkin(builder.skin(...joints));
  return { builder, joints };
}
