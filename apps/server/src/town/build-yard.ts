import {
  BLOCK_SIZE,
  createBlockGlb,
  createFenceGlb,
  createPlatformGlb,
  createPostGlb,
  createRampGlb,
  createStairsGlb,
  FENCE_SIZE,
  PLATFORM_SIZE,
  POST_SIZE,
  RAMP_SIZE,
  STAIRS_SIZE,
  WICKET_SIZE,
} from '@muster/art';
import type { AssetDefinition } from 'muster/server';
import { TAU } from '../maths.ts';
import type { Scenery } from '../scenery.ts';
import { cornersOf, siteFrom } from '../sites.ts';
import { GATE_HINGE, YARD, YARD_ANNEX } from './yard.ts';

export const YARD_MODELS: Readonly<Record<string, AssetDefinition>> = {
  block: { source: createBlockGlb, kind: 'model' },
  stairs: { source: createStairsGlb, kind: 'model' },
  ramp: { source: createRampGlb, kind: 'model' },
  platform: { source: createPlatformGlb, kind: 'model' },
  post: { source: createPostGlb, kind: 'model' },
  fence: { source: createFenceGlb, kind: 'model' },
};

export const PLATFORM = siteFrom(YARD, (PLATFORM_SIZE.width + FENCE_SIZE.depth - YARD.width) / 2, 0);
/** With their heights in metres: an easy step, the highest step, and a jump. */
export const BLOCKS = [0.3, 0.45, 1].map((height, index) => ({
  ...siteFrom(YARD, 0.5 - index * 2.25, 5.5),
  height,
}));
const BLOCK_SCALE = 1.5;
/** Metres between the gate's leaf and each post, so that it swings freely. */
const GATE_GAP = 0.1;

/** What never moves in the yard. It draws no random numbers. */
export function buildYard(scenery: Scenery): void {
  const { platform, stairs, ramp, block } = scenery.assets;
  for (const area of [YARD, YARD_ANNEX]) {
    const { x, z, yaw, width, depth } = area;
    scenery.walls.push({
      x,
      z,
      yaw,
      halfWidth: width / 2,
      halfDepth: depth / 2,
      radius: 0,
      height: 0,
      unmapped: true,
    });
    scenery.lay('dirt', cornersOf(area, { width: width + 1, depth: depth + 1 }));
  }
  scenery.lay('shade', cornersOf(PLATFORM, PLATFORM_SIZE), { cover: 0.6 });

  scenery.show(platform, PLATFORM);
  scenery.show(stairs, siteFrom(PLATFORM, 0, (PLATFORM_SIZE.depth + STAIRS_SIZE.depth) / 2));
  scenery.show(ramp, siteFrom(PLATFORM, (PLATFORM_SIZE.width + RAMP_SIZE.depth) / 2, 0, TAU / 4));
  for (const site of BLOCKS) {
    scenery.bury(block, site, BLOCK_SCALE, BLOCK_SIZE.height * BLOCK_SCALE - site.height);
  }
  buildFence(scenery);
}

/** Along the yard's far side from the market, and round the corner to the gate and a little past it. */
function buildFence(scenery: Scenery): void {
  const { fence, post } = scenery.assets;
  const middle = siteFrom(GATE_HINGE, WICKET_SIZE.width / 2, 0);
  const opening = WICKET_SIZE.width / 2 + GATE_GAP;
  for (const hand of [-1, 1]) {
    scenery.show(post, siteFrom(middle, hand * (opening + POST_SIZE.width / 2), 0));
    scenery.show(fence, siteFrom(middle, hand * (opening + POST_SIZE.width + FENCE_SIZE.width / 2), 0));
  }
  const corner = { x: YARD.x - YARD.width / 2, z: GATE_HINGE.z, yaw: 0 };
  for (let along = FENCE_SIZE.width / 2; along < YARD.depth; along += FENCE_SIZE.width) {
    scenery.show(fence, siteFrom(corner, 0, along, TAU / 4));
  }
}
