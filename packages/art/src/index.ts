export { createBallGlb } from './ball.ts';
export { createGroundGlb, type GroundOptions } from './ground/ground.ts';
export { createKnightGlb } from './knight/knight.ts';
export { createTowerGlb } from './tower/tower.ts';
