import { defineComponent, NO_CLIP } from '@muster/shared';

/** What a character intends. Clients see only the result. */
export const Agent = defineComponent('agent', {
  goalX: { type: 'f32' },
  goalZ: { type: 'f32' },
  /** Metres per second towards the goal. Zero stands still. */
  speed: { type: 'f32', range: [0, Infinity] },
  /** Metres. */
  radius: { type: 'f32', initial: 0.35, range: [0, Infinity] },
  /** The velocity that this tick's steering asks for. */
  steerX: { type: 'f32' },
  steerZ: { type: 'f32' },
  /** The steering, eased. The character turns to face it. */
  easedX: { type: 'f32' },
  easedZ: { type: 'f32' },
  /** Metres per second that the feet are asked for, straight ahead. */
  pace: { type: 'f32' },
  /** The direction out of the prop or the level's edge that it touches. Zero if it touches none. */
  wallX: { type: 'f32' },
  wallZ: { type: 'f32' },
  /** A one-shot clip that is waiting to start. */
  nextAction: { type: 'i32', initial: NO_CLIP },
  /** Since the current clip began. */
  clipTicks: { type: 'u32' },
});
