/** Joins the corners of each triangle into one group. Returns, for each vertex, the one that stands for its group. */
export function connectedGroups(twins: Uint32Array, indices: Uint32Array): Uint32Array {
  const leaders = twins.slice();
  function leaderOf(vertex: number): number {
    while (leaders[vertex] !== vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  }
  for (let at = 0; at < indices.length; at++)
    leaders[leaderOf(indices[at])] = leaderOf(indices[at - (at % 3)]);
  return leaders.map((_, vertex) => leaderOf(vertex));
}
