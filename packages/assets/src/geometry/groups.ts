/** The vertex that stands for the group of `vertex`. In `leaders`, each vertex points towards that one. */
export function leaderOf(leaders: Uint32Array, vertex: number): number {
  while (leaders[vertex] !== vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
  return vertex;
}

/** Joins the corners of each triangle into one group. Returns, for each vertex, the one that stands for its group. */
export function connectedGroups(twins: Uint32Array, indices: Uint32Array): Uint32Array {
  const leaders = twins.slice();
  for (let at = 0; at < indices.length; at++)
    leaders[leaderOf(leaders, indices[at])] = leaderOf(leaders, indices[at - (at % 3)]);
  return leaders.map((_, vertex) => leaderOf(leaders, vertex));
}
