// All that the demo takes from the engine beyond its public entries. A game of your own cannot import these.
export {
  areaOf,
  type Disc,
  kindsAmong,
  roomIn,
  shareOut,
  Spawner,
  thinOut,
  widestRadiusOf,
} from '@muster/crowd';
export { defineCharacter } from '@muster/engine/game/character-asset';
export { chooseTint, findSpawnPoint, type PropPieceOptions, type SpawnPoint } from '@muster/net-server';
export { fieldWeightAt } from '@muster/physics';
export {
  apart,
  clamp,
  createLandscape,
  createNoise,
  type DayOptions,
  type EffectPlace,
  flatLength,
  GOLDEN_ANGLE,
  INTERPOLATION_SECONDS,
  type Landscape,
  landscapeHeightAt,
  MAX_EFFECT_HEIGHT,
  type ModelSolids,
  nearestTo,
  PLAYERS_AREA,
  pointOfPose,
  rotationOf,
  rotationOfYaw,
  roundTo,
  smoothstep,
  STRIKE,
  type Surface,
  TAU,
  type Vec3,
  wrapAngle,
} from '@muster/shared';
