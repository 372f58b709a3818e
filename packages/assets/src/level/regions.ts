import { type Floors, NO_FLOOR } from './floors.ts';

/** By floor: 1 for a member. */
export type FloorSet = Uint8Array;

/** Visits each connected part of a set. The list is reused. */
export function forEachRegion(
  { count, links }: Floors,
  set: FloorSet,
  visit: (region: Uint32Array) => void,
): void {
  const waiting = set.slice();
  const queue = new Uint32Array(count);
  for (let seed = 0; seed < count; seed++) {
    if (!waiting[seed]) continue;
    waiting[seed] = 0;
    queue[0] = seed;
    let length = 1;
    for (let next = 0; next < length; next++) {
      for (let way = 0; way < 4; way++) {
        const neighbour = links[queue[next] * 4 + way];
        if (neighbour === NO_FLOOR || !waiting[neighbour]) continue;
        waiting[neighbour] = 0;
        queue[length++] = neighbour;
      }
    }
    visit(queue.subarray(0, length));
  }
}

export function bestRegion(
  floors: Floors,
  set: FloorSet,
  score: (region: Uint32Array) => number,
): Uint32Array {
  let best = new Uint32Array(0);
  let bestScore = 0;
  forEachRegion(floors, set, (region) => {
    const points = score(region);
    if (points > bestScore) [best, bestScore] = [region.slice(), points];
  });
  return best;
}

/** Widens a region by `cells` each way, within a set. One axis at a time, which keeps corners square. */
export function widen(
  { count, links }: Floors,
  region: Uint32Array,
  within: FloorSet | null,
  cells: number,
): FloorSet {
  const set = new Uint8Array(count);
  for (let at = 0; at < region.length; at++) set[region[at]] = 1;
  for (let pass = 0; pass < cells * 2; pass++) {
    const added: number[] = [];
    for (let floor = 0; floor < count; floor++) {
      if (set[floor] || (within && !within[floor])) continue;
      const [before, after] = [links[floor * 4 + (pass & 1)], links[floor * 4 + (pass & 1) + 2]];
      if ((before !== NO_FLOOR && set[before]) || (after !== NO_FLOOR && set[after])) added.push(floor);
    }
    for (const floor of added) set[floor] = 1;
  }
  return set;
}
