import { type Outcome, OUTCOMES } from './behaviour.ts';
import type { Crowd } from './crowd.ts';

export const EVENT = { orderEnd: 0, clip: 1, wake: 2 } as const;
/** The numbers that an event takes in `Crowd.events`: the entity, the kind, and two details. */
export const EVENT_LENGTH = 4;
/** In place of an index into `Clip.events`. */
export const CLIP_END = -1;

export function raiseOrderEnd(crowd: Crowd, row: number, outcome: Outcome): void {
  raise(crowd, row, EVENT.orderEnd, OUTCOMES.indexOf(outcome), 0);
}

export function raiseClipEvent(crowd: Crowd, row: number, clip: number, event: number): void {
  raise(crowd, row, EVENT.clip, clip, event);
}

export function raiseWake(crowd: Crowd, row: number): void {
  raise(crowd, row, EVENT.wake, 0, 0);
}

function raise({ events, world }: Crowd, row: number, kind: number, first: number, second: number): void {
  events.push(world.entities[row]);
  events.push(kind);
  events.push(first);
  events.push(second);
}
