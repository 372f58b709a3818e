import { type Entity, rowOf } from '@muster/shared';
import { type Outcome, OUTCOMES } from '../behaviour.ts';
import type { Crowd } from '../crowd.ts';
import { CLIP_END, EVENT, EVENT_LENGTH, raiseClipEvent, raiseOrderEnd, raiseWake } from '../events.ts';
import { clipsOf } from '../playing.ts';

/** One that behaviours have yet to hear of. A clip's `event` is null for its end. */
export type SavedEvent = { readonly entity: Entity } & (
  | { readonly kind: 'wake' }
  | { readonly kind: 'orderEnd'; readonly outcome: Outcome }
  | { readonly kind: 'clip'; readonly clip: string; readonly event: string | null }
);

export function saveEvents(crowd: Crowd): SavedEvent[] {
  const queue = crowd.events.toArray();
  const saved: SavedEvent[] = [];
  for (let at = 0; at < queue.length; at += EVENT_LENGTH) {
    const [entity, kind, first, second] = queue.subarray(at, at + EVENT_LENGTH);
    if (!crowd.world.isAlive(entity)) continue;
    if (kind === EVENT.wake) {
      saved.push({ entity, kind: 'wake' });
    } else if (kind === EVENT.orderEnd) {
      saved.push({ entity, kind: 'orderEnd', outcome: OUTCOMES[first] });
    } else {
      const { name, events } = clipsOf(crowd, rowOf(entity))[first];
      saved.push({
        entity,
        kind: 'clip',
        clip: name,
        event: second === CLIP_END ? null : events![second].name,
      });
    }
  }
  return saved;
}

export function restoreEvents(crowd: Crowd, events: readonly SavedEvent[]): void {
  crowd.events.clear();
  for (const saved of events) {
    const row = rowOf(saved.entity);
    if (saved.kind === 'wake') raiseWake(crowd, row);
    else if (saved.kind === 'orderEnd') raiseOrderEnd(crowd, row, saved.outcome);
    else restoreClipEvent(crowd, row, saved.clip, saved.event);
  }
}

/** The end is told even of a clip that is gone, since a behaviour may be waiting for it. */
function restoreClipEvent(crowd: Crowd, row: number, clipName: string, eventName: string | null): void {
  const clips = clipsOf(crowd, row);
  const clip = clips.findIndex(({ name }) => name === clipName);
  if (eventName === null) return raiseClipEvent(crowd, row, Math.max(clip, 0), CLIP_END);
  const event = clips[clip]?.events?.findIndex(({ name }) => name === eventName) ?? -1;
  if (event !== -1) raiseClipEvent(crowd, row, clip, event);
}
