import type { EffectPlace } from '@muster/shared';
import type { Crowd } from './crowd.ts';

/** Shows an effect to the clients that watch the place, from this tick's time on. It changes nothing in the world. */
export function startEffect(
  crowd: Crowd,
  kind: 'dust' | 'sparks' | 'blast' | (string & {}),
  place: EffectPlace,
): void {
  crowd.effects.start(kind, crowd.tick.time, place);
}
