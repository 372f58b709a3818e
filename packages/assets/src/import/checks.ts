// These read only the JSON, so a file is refused before its data is unpacked.
import { Accessor, ComponentTypeToTypedArray, type GLTF } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import { checkTriangles, formatCount, formatMegabytes, MOST_JOINTS, MOST_UNPACKED_BYTES } from '../limits.ts';
import { wrongVersion } from './container.ts';
import { checkTree, listDrawnNodes } from './tree.ts';
import { countTrianglesIn } from './triangles.ts';

export function checkStructure(json: GLTF.IGLTF): void {
  if (!json.asset) throw new InputError('It is JSON, but not glTF: it has no "asset".');
  if (json.asset.version !== '2.0') throw wrongVersion(json.asset.version);
  checkTree(json);
}

export function checkSize(json: GLTF.IGLTF): void {
  checkJoints(json);
  checkTriangles(countDrawnTriangles(json));
  checkUnpackedSize(json);
  checkRanges(json);
}

function checkJoints({ skins = [] }: GLTF.IGLTF): void {
  const { size } = new Set(skins.flatMap((skin) => skin.joints));
  if (size <= MOST_JOINTS) return;
  throw new InputError(
    `It has ${formatCount(size)} joints, and the limit is ${formatCount(MOST_JOINTS)}. Export only the bones that deform it.`,
  );
}

function countDrawnTriangles(json: GLTF.IGLTF): number {
  const { meshes = [], accessors = [], nodes = [] } = json;
  const trianglesOf = ({ indices, attributes, mode = 4 }: GLTF.IMeshPrimitive): number =>
    countTrianglesIn(mode, accessors[indices ?? attributes.POSITION]?.count ?? 0);
  const byMesh = meshes.map((mesh) => mesh.primitives.reduce((sum, each) => sum + trianglesOf(each), 0));
  return listDrawnNodes(json).reduce((sum, node) => sum + (byMesh[nodes[node].mesh ?? -1] ?? 0), 0);
}

function checkUnpackedSize({ accessors = [], bufferViews = [] }: GLTF.IGLTF): void {
  const inAccessors = accessors.reduce((sum, accessor) => sum + accessor.count * bytesEach(accessor), 0);
  const inViews = bufferViews.reduce((sum, { extensions }) => {
    const packed = extensions?.EXT_meshopt_compression as { count: number; byteStride: number } | undefined;
    return sum + (packed ? packed.count * packed.byteStride : 0);
  }, 0);
  const bytes = Math.max(inAccessors, inViews);
  if (bytes <= MOST_UNPACKED_BYTES || Number.isNaN(bytes)) return;
  throw new InputError(
    `Its data unpacks to ${formatMegabytes(bytes)}, and the limit is ${formatMegabytes(MOST_UNPACKED_BYTES)}.`,
  );
}

/** glTF-Transform would read on into whatever comes next. */
function checkRanges({ accessors = [], bufferViews = [], buffers = [] }: GLTF.IGLTF): void {
  for (const [index, { buffer, byteOffset = 0, byteLength }] of bufferViews.entries()) {
    if (byteOffset + byteLength > buffers[buffer].byteLength) {
      throw new InputError(`Buffer view ${index} runs past the end of its buffer.`);
    }
  }
  for (const [index, accessor] of accessors.entries()) {
    const { bufferView, byteOffset = 0, count } = accessor;
    if (!Number.isInteger(count) || count < 0) throw new InputError(`Accessor ${index} has no valid count.`);
    if (bufferView === undefined || count === 0) continue;
    const { byteLength, byteStride } = bufferViews[bufferView];
    const size = bytesEach(accessor);
    if (byteOffset + (byteStride || size) * (count - 1) + size > byteLength) {
      throw new InputError(`Accessor ${index} runs past the end of its buffer view.`);
    }
  }
}

function bytesEach({ type, componentType }: GLTF.IAccessor): number {
  return Accessor.getElementSize(type) * ComponentTypeToTypedArray[componentType].BYTES_PER_ELEMENT;
}
