import type { BakedSection } from '@muster/shared';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { type IndexedVertices, keepUsed } from '../geometry/vertices.ts';

/** Orders each section's triangles so that a GPU shades few vertices twice, and the vertices as they are fetched. */
export async function orderForGpu(
  { vertices, indices }: IndexedVertices,
  sections: readonly BakedSection[],
): Promise<IndexedVertices> {
  await MeshoptEncoder.ready;
  const ordered = indices.slice();
  const localNumbers = new Int32Array(vertices.count).fill(-1);
  for (const { firstIndex, indexCount } of sections) {
    const section = ordered.subarray(firstIndex, firstIndex + indexCount);
    // meshoptimizer's time and memory follow the greatest index, so each section is numbered from 0.
    const used: number[] = [];
    for (let at = 0; at < indexCount; at++) {
      if (localNumbers[section[at]] < 0) localNumbers[section[at]] = used.push(section[at]) - 1;
      section[at] = localNumbers[section[at]];
    }
    const [renumbered] = MeshoptEncoder.reorderMesh(section, true, false);
    const originals = new Uint32Array(used.length);
    for (let local = 0; local < used.length; local++) {
      originals[renumbered[local]] = used[local];
      localNumbers[used[local]] = -1;
    }
    for (let at = 0; at < indexCount; at++) section[at] = originals[section[at]];
  }
  return keepUsed({ vertices, indices: ordered });
}
