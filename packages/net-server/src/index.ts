export { type ChooserTable, createMover, type MovementMode } from '@muster/character';
export { type Crowd, editEntity } from '@muster/crowd';
export { loadPhysics } from '@muster/physics';
export { type Arena, type ArenaOptions, createArena, type Rule, type SpawnPoint } from './arena/arena.ts';
export { findSpawnPoint } from './arena/newcomers.ts';
export {
  type Account,
  addPlayer,
  movePlayer,
  placePlayer,
  type Player,
  removePlayer,
} from './arena/player.ts';
export { restoreRoom, type RoomSnapshot, snapshotRoom } from './room/snapshot.ts';
export { stepArena } from './arena/step.ts';
export { findStruck, type Struck, type Swing } from './arena/strike.ts';
export { PING_OPTIONS } from './clients/outlet.ts';
export { findLinks, type LinkOptions } from './links/find-links.ts';
export type { Prop, PropJointOptions, PropOptions, PropPieceOptions } from './props/prop.ts';
export { MAX_FIELDS, MAX_PROPS, type Props } from './props/props.ts';
export { pushBody } from './props/push.ts';
export type { AuthRequest, OnAuth, Ticket } from './room/admission.ts';
export { defineCrowdRoom } from './room/define.ts';
export { type CrowdRoomOptions, type FaultKind, type OpenRoom, type TickReport } from './room/options.ts';
export { createSparingLog } from './room/sparing-log.ts';
export { StreamEncoder } from './stream/encoder.ts';
export type { Viewer } from './stream/viewer.ts';
export { sampleTruth } from './truth.ts';
