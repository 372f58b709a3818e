export { counted, drawnLodsOf, trianglesOf } from '@muster/shared';
export { gatherDropped, gatherPicked } from './files/gather.ts';
export type { Loader, LoadStatus } from './loading/loader.ts';
export type { Player } from './player.ts';
export { type Shown, type View, Viewer, type ViewerOptions } from './viewer.ts';
