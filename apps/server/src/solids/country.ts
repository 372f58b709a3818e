import {
  BANNER_SIZE,
  CONIFER_SIZE,
  FENCE_SIZE,
  FOUNDATION_DEPTH,
  HAYSTACK_SIZE,
  POPLAR_SIZE,
  TENT_SIZE,
  TREE_SIZE,
} from '@muster/art';
import type { Solid } from 'muster';
import { capsule, moved, rings, slab } from './shapes.ts';

const FOOT = -FOUNDATION_DEPTH;
/** A trunk is this much thinner above its roots. */
const TAPER = 0.7;

function plant({ radius, height }: { radius: number; height: number }, crown: Solid): Solid[] {
  return [capsule(radius * TAPER, FOOT, height * 0.6), { ...crown, cameraOnly: true }];
}

const barrel = rings(8, [0, 0.31], [0.3, 0.37], [0.65, 0.37], [0.95, 0.29]);

export const COUNTRY_SOLIDS: Readonly<Record<string, readonly Solid[]>> = {
  tree: plant(
    TREE_SIZE,
    rings(6, [2.3, 1.7], [3.6, TREE_SIZE.crownRadius], [5.3, 2.1], [TREE_SIZE.height, 0.5]),
  ),
  poplar: plant(POPLAR_SIZE, capsule(1.2, 2.4, POPLAR_SIZE.height)),
  conifer: plant(CONIFER_SIZE, rings(6, [2.3, CONIFER_SIZE.crownRadius], [CONIFER_SIZE.height, 0])),
  haystack: [rings(9, [FOOT, 1.25], [0.9, HAYSTACK_SIZE.radius], [1.7, 1.15], [2.35, 0.63], [2.7, 0])],
  barrels: [
    moved(barrel, -0.52, 0.36),
    moved(barrel, 0.26, 0.56),
    moved(slab(0.39, 0.39, 0, 0.78), 0.08, -0.38, 0.25),
    moved(slab(0.26, 0.26, 0.78, 1.3), 0.05, -0.36, 0.7),
  ],
  tent: [
    rings(12, [FOOT, TENT_SIZE.radius], [0, TENT_SIZE.radius], [2.1, TENT_SIZE.radius - 0.2], [2.7, 0.85]),
    rings(6, [2.7, 0.85], [3.7, 0]),
  ],
  banner: [capsule(BANNER_SIZE.radius, FOOT, BANNER_SIZE.height)],
  fence: [slab(FENCE_SIZE.width / 2, FENCE_SIZE.depth / 2, FOOT, 1.05)],
};
