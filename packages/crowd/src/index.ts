export { knockBack, perform, resume } from './actions.ts';
export { DEFAULT_RADIUS, MovingObstacle } from './agent.ts';
export type { Behaviour, Outcome } from './behaviour.ts';
export { despawn, pickSpot, setSolid, spawnCharacter, teleport, wakeAfter } from './characters.ts';
export { createCrowd, type Crowd, isCharacter } from './crowd.ts';
export { canReach, createDestination, releaseDestination } from './destinations.ts';
export { editEntity } from './edit/edit-entity.ts';
export { startEffect } from './effects.ts';
export type { Faults } from './faults.ts';
export { bodyRadiusOf, runSpeedOf, walkSpeedOf } from './kinds.ts';
export { addLinks } from './links/add.ts';
export type { Link } from './links/link.ts';
export type { Destination } from './navigation/flow-field.ts';
export { findCharacters, findNearby, findNearest, findNeighbours } from './neighbours.ts';
export { face, flee, follow, goTo, goVia, stop } from './orders.ts';
export { areaOf, capacityOf, createSpotPicker, shareOut, thinOut } from './placing.ts';
export {
  airTimeOf,
  distanceTo,
  feetHeightOf,
  hasCaughtUp,
  isCrossing,
  isIdle,
  isPerforming,
} from './queries.ts';
export { type CrowdSnapshot, restoreCrowd, snapshotCrowd } from './save/snapshot.ts';
export { stepCrowd } from './step.ts';
export { orderSubsystems } from './subsystem-order.ts';
export type { Subsystem, SubsystemClass } from './subsystems.ts';
export { setTint } from './tint.ts';
export { isInReach } from './touch.ts';
export { wander, Wanderer } from './wander.ts';
export { type RaisedWall, raiseWall } from './walls.ts';
