export { createBallGlb } from './ball.ts';
export {
  BARRELS_SIZE,
  createBarrelsGlb,
  createFenceGlb,
  createHaystackGlb,
  createRockGlb,
  createTentGlb,
  FENCE_SIZE,
  HAYSTACK_SIZE,
  ROCK_SIZE,
  TENT_SIZE,
} from './country/camp.ts';
export {
  BUSH_SIZE,
  CONIFER_SIZE,
  createBushGlb,
  createConiferGlb,
  createPoplarGlb,
  createTreeGlb,
  POPLAR_SIZE,
  TREE_SIZE,
} from './country/trees.ts';
export { createKnightGlb } from './knight/knight.ts';
export { KNIGHT_TRAVERSALS } from './knight/parkour/crossings.ts';
export { createTowerGlb } from './tower/tower.ts';
export {
  createGateGlb,
  createKeepGlb,
  createPortcullisGlb,
  createWallGlb,
  GATE_SIZE,
  KEEP_SIZE,
  PORTCULLIS_SIZE,
  WALL_SIZE,
} from './town/castle.ts';
export { createHouseGlb, HOUSE_SIZES } from './town/house.ts';
export { FOUNDATION_DEPTH } from './props/prop.ts';
export {
  BANNER_SIZE,
  CART_SIZE,
  createBannerGlb,
  createCartGlb,
  createStallGlb,
  createWellGlb,
  STALL_SIZE,
  WELL_SIZE,
} from './town/street.ts';
export { BOMB_RADIUS, createBombGlb } from './yard/bomb.ts';
export { type CoursePiece, createCourseGlb, createLowWallGlb, LOW_WALL_SIZE } from './yard/course.ts';
export { CRATE_SIZE, createCrateGlb, createPlankGlb, PLANK_SIZE } from './yard/crate.ts';
export {
  BLOCK_SIZE,
  createBlockGlb,
  createPlatformGlb,
  createRampGlb,
  createStairsGlb,
  PLATFORM_SIZE,
  RAMP_SIZE,
  STAIRS_SIZE,
} from './yard/terrace.ts';
export { createPostGlb, createWicketGlb, POST_SIZE, WICKET_SIZE } from './yard/wicket.ts';

/** Where the art's code is, for a cache of what it makes. */
export const ART_URL = import.meta.url;
