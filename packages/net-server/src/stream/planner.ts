import { NO_TIER, TICKS_PER_SECOND } from '@muster/shared';
import type { CostModel } from './cost-model.ts';
import { HYSTERESIS, type Viewer } from './viewer.ts';

/** By tier: how far it goes under a budget, in multiples of the viewer's reach. */
const REACHES = [1, 1.4, 2, 3, 4];
/**
 * The coarsest tier goes further still, by the square of the reach over this. So a whole large level is followed
 * until the finest tier is down to about 25 m, since a cell that is given up is dear to bring back.
 */
const COARSEST_SCALE = 12;
/** Added to a distance before it is set against the reach, so that a short reach coarsens even the nearest cell. */
const NEAREST = 8;
const REACH_STEP = 1.1;
const MIN_REACH = 0.25;
/** Far rings are long, so their hysteresis grows with the distance. */
const FAR_HYSTERESIS = 0.9;

/** Shares of the budget. The reach shortens above the first, down to the second, and the rest pays for keyframes. */
const CROWDED = 0.86;
const COMFORTABLE = 0.74;
/** Above this share there is no room for the keyframes that coarsen cells, so those cells are released instead. */
const OVERLOADED = 0.94;

const REVIEW_PASSES = TICKS_PER_SECOND / 2;
/** The reach grows by a few steps at a time, and this seldom, since a new tier's cost shows only slowly. */
const GROWTH_PASSES = 3 * TICKS_PER_SECOND;
const GROWTH_STEPS = 3;

/** The tier that a viewer should follow a cell at, or `NO_TIER`. */
export function wantedTier(viewer: Viewer, cell: number, reach = viewer.reach): number {
  const held = viewer.tiers[cell];
  const distance = viewer.distances[cell];
  if (held === NO_TIER && !viewer.sees(cell)) return NO_TIER;
  const needed = tierFor(viewer, distance, distance, reach);
  if (held >= needed) return needed;
  return held >= tierFor(viewer, distance - HYSTERESIS, distance * FAR_HYSTERESIS, reach) ? held : needed;
}

function tierFor({ ranges }: Viewer, distance: number, budgetDistance: number, reach: number): number {
  const reaches = (budgetDistance + NEAREST) / reach;
  const coarsest = NO_TIER - 1;
  let tier = 0;
  while (tier < coarsest && (distance > ranges[tier] || reaches > REACHES[tier])) tier++;
  return reaches > REACHES[coarsest] * Math.max(1, (reach / COARSEST_SCALE) ** 2) ? NO_TIER : tier;
}

/** Fits a viewer's reach to its budget, and releases the cells that it should no longer follow. */
export function plan(viewer: Viewer, costs: CostModel, pass: number): void {
  const { budget, nearby, tiers, doomed } = viewer;
  const jumped = viewer.takeWantedView() > HYSTERESIS;
  for (let cell = doomed.indexOf(1); cell >= 0; cell = doomed.indexOf(1, cell + 1)) viewer.release(cell);
  if (budget.perSecond === Infinity) return;

  if (jumped || pass - viewer.reviewedAt >= REVIEW_PASSES) reviewReach(viewer, costs, pass);
  let steady = viewer.overheadBytes;
  for (let at = 0; at < viewer.nearbyCount; at++) steady += costs.costOf(nearby[at], tiers[nearby[at]]);

  for (let at = viewer.nearbyCount - 1; at >= 0 && viewer.reach < Infinity; at--) {
    const cell = nearby[at];
    const wanted = wantedTier(viewer, cell);
    if (wanted <= tiers[cell] || (wanted !== NO_TIER && steady <= budget.perTick * OVERLOADED)) continue;
    steady -= costs.costOf(cell, tiers[cell]);
    viewer.release(cell);
  }
  viewer.steadyBytes = steady;
}

export function isCrowded({ steadyBytes, budget }: Viewer): boolean {
  return steadyBytes > budget.perTick * CROWDED;
}

export function isTight({ steadyBytes, budget }: Viewer): boolean {
  return steadyBytes > budget.perTick * COMFORTABLE;
}

/** Whether a cell is held more finely than its distance asks, whatever the budget. */
export function isLeftBehind({ tiers, distances, ranges }: Viewer, cell: number): boolean {
  return tiers[cell] !== NO_TIER && distances[cell] - HYSTERESIS > ranges[tiers[cell]];
}

function reviewReach(viewer: Viewer, costs: CostModel, pass: number): void {
  const { perTick } = viewer.budget;
  const farthest =
    NEAREST + (viewer.nearbyCount > 0 ? viewer.distances[viewer.nearby[viewer.nearbyCount - 1]] : 0);
  let { reach } = viewer;
  viewer.reviewedAt = pass;

  if (costAt(viewer, costs, reach) > perTick * CROWDED) {
    reach = Math.min(reach, farthest);
    while (reach > MIN_REACH && costAt(viewer, costs, reach) > perTick * COMFORTABLE) reach /= REACH_STEP;
  } else if (viewer.isFilling) {
    viewer.reachSetAt = pass;
  } else if (reach < Infinity && pass - viewer.reachSetAt >= GROWTH_PASSES) {
    if (costAt(viewer, costs, Infinity) <= (perTick * (CROWDED + COMFORTABLE)) / 2) reach = Infinity;
    for (let step = 0; step < GROWTH_STEPS && reach < farthest; step++) {
      if (costAt(viewer, costs, reach * REACH_STEP) <= perTick * COMFORTABLE) reach *= REACH_STEP;
    }
  }
  if (reach === viewer.reach) return;
  viewer.reach = reach;
  viewer.reachSetAt = pass;
  viewer.isSettled = false;
}

function costAt(viewer: Viewer, costs: CostModel, reach: number): number {
  let bytes = viewer.overheadBytes;
  for (let at = 0; at < viewer.nearbyCount; at++) {
    const cell = viewer.nearby[at];
    bytes += costs.cautiousCostOf(cell, wantedTier(viewer, cell, reach));
  }
  return bytes;
}
