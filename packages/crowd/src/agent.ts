import { defineComponent } from '@muster/shared';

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
  /** Ticks until a one-shot clip gives way to standing, walking or running. */
  actionTicks: { type: 'u32' },
});
