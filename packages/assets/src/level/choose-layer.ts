import { type Floors, NO_FLOOR } from './floors.ts';
import { bestRegion, type FloorSet, forEachRegion, widen } from './regions.ts';

/** A deck replaces the way beneath it only if that makes the surface so many times larger. */
const WORTHWHILE_GAIN = 1.1;
/** Each costs a search of the whole surface. */
const MOST_TRIALS = 12;

interface Choice {
  /** One floor of each column. */
  readonly layer: FloorSet;
  /** Its largest part that a body can move about in. */
  readonly reached: Uint32Array;
}

/**
 * The largest connected surface, with at most one floor in a column. Where it passes over itself the lowest floor
 * is kept, so that gates stay open, unless a bridge is the only way to much of it.
 */
export function chooseLayer(floors: Floors, worth: Float32Array, margin: number): FloorSet {
  const core = bestRegion(floors, floors.roomy, (region) =>
    region.reduce((sum, floor) => sum + worth[floor], 0),
  );
  const surface = widen(floors, core, null, margin);
  let choice = weigh(floors, lowestOf(floors, surface));

  const tried = new Set<number>();
  while (tried.size < MOST_TRIALS && choice.reached.length * WORTHWHILE_GAIN < core.length) {
    const deck = findDeck(floors, surface, choice, tried);
    if (!deck) break;
    tried.add(deck[0]);
    const other = weigh(floors, withDeck(floors, choice.layer, deck));
    if (other.reached.length > choice.reached.length * WORTHWHILE_GAIN) choice = other;
  }
  return widen(floors, choice.reached, choice.layer, margin);
}

function lowestOf({ count, columns }: Floors, surface: FloorSet): FloorSet {
  const layer = new Uint8Array(count);
  for (let floor = 0, taken = -1; floor < count; floor++) {
    if (!surface[floor] || columns[floor] === taken) continue;
    layer[floor] = 1;
    taken = columns[floor];
  }
  return layer;
}

function weigh(floors: Floors, layer: FloorSet): Choice {
  const roomy = layer.map((member, floor) => member & floors.roomy[floor]);
  return { layer, reached: bestRegion(floors, roomy, (region) => region.length) };
}

/** The largest untried part that was left out, and that joins what is reached to what is not. */
function findDeck(
  floors: Floors,
  surface: FloorSet,
  { layer, reached }: Choice,
  tried: Set<number>,
): Uint32Array | null {
  const { links, roomy } = floors;
  const isReached = widen(floors, reached, null, 0);
  let largest: Uint32Array | null = null;
  const leftOut = surface.map((member, floor) => member & ~layer[floor]);
  forEachRegion(floors, leftOut, (deck) => {
    if (tried.has(deck[0]) || deck.length <= (largest?.length ?? 0)) return;
    let [touchesReached, touchesLost] = [false, false];
    for (const floor of deck) {
      for (let way = 0; way < 4; way++) {
        const neighbour = links[floor * 4 + way];
        if (neighbour === NO_FLOOR || !layer[neighbour] || !roomy[neighbour]) continue;
        if (isReached[neighbour]) touchesReached = true;
        else touchesLost = true;
      }
    }
    if (touchesReached && touchesLost) largest = deck.slice();
  });
  return largest;
}

function withDeck({ columns, firstIn }: Floors, layer: FloorSet, deck: Uint32Array): FloorSet {
  const changed = layer.slice();
  for (const floor of deck) {
    changed.fill(0, firstIn[columns[floor]], firstIn[columns[floor] + 1]);
    changed[floor] = 1;
  }
  return changed;
}
