import type { AssetKind, BakedModel } from '@muster/shared';
import type { Resources } from '../resources.ts';

/** A list of visible rows is bound as vertex buffer 0, so that draws need no `indirect-first-instance`. */
export const ROW_LAYOUT: GPUVertexBufferLayout = {
  arrayStride: 4,
  stepMode: 'instance',
  attributes: [{ shaderLocation: 0, offset: 0, format: 'uint32' }],
};

// Slots and shader locations count from 1, in this order.
const STREAMS = [
  { name: 'positions', format: 'float32x3', arrayStride: 12 },
  { name: 'normals', format: 'float32x3', arrayStride: 12 },
  { name: 'uvs', format: 'float32x2', arrayStride: 8 },
  { name: 'colors', format: 'unorm8x4', arrayStride: 4 },
  { name: 'joints', format: 'uint16x4', arrayStride: 8 },
  { name: 'weights', format: 'unorm16x4', arrayStride: 8 },
] as const;

const STREAMS_BY_KIND = { mesh: STREAMS.slice(0, 4), model: STREAMS.slice(0, 5), animated: STREAMS };

export function vertexLayouts(kind: AssetKind): GPUVertexBufferLayout[] {
  const streams = STREAMS_BY_KIND[kind].map(({ format, arrayStride }, index) => ({
    arrayStride,
    attributes: [{ shaderLocation: index + 1, offset: 0, format }],
  }));
  return [ROW_LAYOUT, ...streams];
}

export function uploadVertices(resources: Resources, model: BakedModel): GPUBuffer[] {
  return STREAMS_BY_KIND[model.kind].map(({ name }) =>
    resources.filledBuffer(`${model.name} ${name}`, GPUBufferUsage.VERTEX, model.vertices[name]),
  );
}
