export type { Crowd } from '@muster/crowd';
export { type CrowdRoomOptions, defineCrowdRoom, type TickReport } from './room.ts';
export { StreamEncoder } from './stream/encoder.ts';
export type { Viewer } from './stream/viewer.ts';
export { sampleTruth } from './truth.ts';
