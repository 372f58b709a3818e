import type { BakedSection } from '@muster/shared';

/** A line list, with three lines for each triangle. */
export function listEdges(triangles: Uint32Array): Uint32Array {
  const lines = new Uint32Array(triangles.length * 2);
  for (let corner = 0; corner < triangles.length; corner++) {
    lines[corner * 2] = triangles[corner];
    lines[corner * 2 + 1] = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
  }
  return lines;
}

/** Where a section's lines are in that list. */
export function edgeSection({ material, firstIndex, indexCount }: BakedSection): BakedSection {
  return { material, firstIndex: firstIndex * 2, indexCount: indexCount * 2 };
}
