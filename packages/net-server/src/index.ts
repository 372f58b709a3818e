export type { Crowd } from '@muster/crowd';
export { type CrowdRoomOptions, defineCrowdRoom, type TickReport } from './room.ts';
export { StreamEncoder } from './stream/encoder.ts';
