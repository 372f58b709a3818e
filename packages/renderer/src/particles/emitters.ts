import { completeEmitter, durationOf, type EffectKind, type Emitter, PARTICLE_SHAPES } from '@muster/shared';
import { createWords, type Words } from '../shaders/struct.ts';
import { writeColor } from '../write-color.ts';
import { GpuEmitter } from './layouts.ts';

/** The most by which the shader makes a particle larger than its emitter says. */
const LARGEST_UNEVENNESS = 1.25;

/** What the CPU needs of an emitter. */
export interface EmitterFacts extends Required<Emitter> {
  /** Among those of every kind. */
  readonly index: number;
  /** Seconds, until its last particle is gone. */
  readonly duration: number;
}

export interface KindFacts {
  readonly emitters: readonly EmitterFacts[];
  readonly duration: number;
  /** Metres at size 1. No particle gets further from where it starts. */
  readonly reach: number;
}

export function describeKinds(kinds: readonly EffectKind[]): KindFacts[] {
  let index = 0;
  return kinds.map((kind) => {
    const emitters = kind.emitters.map(completeEmitter).map((emitter) => ({
      ...emitter,
      index: index++,
      duration: emitter.delay + Math.max(...emitter.life),
    }));
    return { emitters, duration: durationOf(kind), reach: Math.max(...emitters.map(reachOf)) };
  });
}

export function packEmitters(kinds: readonly KindFacts[]): Words {
  const emitters = kinds.flatMap((kind) => kind.emitters);
  const words = createWords(emitters.length * GpuEmitter.words);
  const { at } = GpuEmitter;
  for (const emitter of emitters) {
    const first = emitter.index * GpuEmitter.words;
    words.u32[first + at.shape] = PARTICLE_SHAPES.indexOf(emitter.shape);
    words.u32[first + at.count] = emitter.count;
    writeColor(words.f32, first + at.birthColor, emitter.colors[0]);
    writeColor(words.f32, first + at.deathColor, emitter.colors[1]);
    writeColor(words.f32, first + at.glowColor, emitter.glowColor, emitter.glow);
    for (const pair of ['life', 'speed', 'rise', 'offset', 'radius'] as const)
      words.f32.set(emitter[pair], first + at[pair]);
    for (const field of ['glowShare', 'delay', 'spread', 'gravity', 'drag', 'opacity'] as const)
      words.f32[first + at[field]] = emitter[field];
  }
  return words;
}

function reachOf({ life, speed, drag, gravity, offset, radius }: Required<Emitter>): number {
  const seconds = Math.max(...life);
  const coasted = Math.min(seconds, 1 / drag);
  const fallen = Math.abs(gravity) * seconds * Math.min(seconds / 2, coasted);
  return (
    Math.max(...offset) +
    Math.max(Math.max(...speed) * coasted, fallen) * Math.SQRT2 +
    Math.max(...radius) * LARGEST_UNEVENNESS
  );
}
