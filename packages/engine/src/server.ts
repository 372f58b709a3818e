// `muster/server`: games, their rules, and the server that runs them.
export {
  type Behaviour,
  canReach,
  createDestination,
  type Crowd,
  despawn,
  type Destination,
  distanceTo,
  face,
  findNearest,
  findNeighbours,
  flee,
  follow,
  goTo,
  goVia,
  isIdle,
  knockBack,
  perform,
  pickSpot,
  spawnCharacter,
  startEffect,
  stop,
  teleport,
  wakeAfter,
} from '@muster/crowd';
export type { Game, Host } from '@muster/host';
export { type Arena, findStruck, type Player, type Rule } from '@muster/net-server';
