/** Numbers the edges of a coarse mesh, and gives each corner the word that the shader's `sides` describes. */
export function numberSides(
  indices: Uint32Array,
  vertexCount: number,
): { sides: Uint32Array; edgeCount: number } {
  const edges = new Map<number, number>();
  const sides = indices.map((from, corner) => {
    const to = indices[corner % 3 === 2 ? corner - 2 : corner + 1];
    const key = Math.min(from, to) * vertexCount + Math.max(from, to);
    const known = edges.get(key);
    if (known !== undefined) return known * 2;
    edges.set(key, edges.size);
    return edges.size * 2 - 1;
  });
  return { sides, edgeCount: edges.size };
}
