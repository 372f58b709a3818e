import { InputError } from '../input-error.ts';
import { printable } from '../text.ts';

/**
 * - `puff`: a ragged cloud, lit by the sun and the sky. With a glow it is fire.
 * - `chip`: a solid, tumbling fragment.
 * - `streak`: a line along its path, as long as a short exposure would show it.
 * - `flare`: a round glare.
 */
export const PARTICLE_SHAPES = ['puff', 'chip', 'streak', 'flare'] as const;
export type ParticleShape = (typeof PARTICLE_SHAPES)[number];

type Pair = readonly [number, number];

/** Particles that are alike. Lengths, speeds and gravity are for an effect of size 1, and grow with its size. */
export interface Emitter {
  readonly shape: ParticleShape;
  readonly count: number;
  /** Seconds, the least and the most. Each particle draws its own from every such range. */
  readonly life: Pair;
  /** The most seconds by which a particle starts after the effect. Default 0. */
  readonly delay?: number;
  /** Metres per second, the least and the most. Default 0. */
  readonly speed?: Pair;
  /** Radians to either side of the effect's direction. Default π, which is all round. */
  readonly spread?: number;
  /** Radians above the effect's direction, the least and the most. Default from 0 to π / 2. */
  readonly rise?: Pair;
  /** Metres along its way at which it starts, the least and the most. Default 0. */
  readonly offset?: Pair;
  /** Metres per second squared, downwards. Smoke's is negative. Default 0. */
  readonly gravity?: number;
  /** Its speed falls by a factor of e this many times a second. Default 0. */
  readonly drag?: number;
  /** Metres, at its birth and at its death. It grows fastest at first. */
  readonly radius: Pair;
  /** 0xRRGGBB in sRGB, at its birth and at its death. */
  readonly colors: Pair;
  /** From 0 to 1, before it fades. Default 1. */
  readonly opacity?: number;
  /** The light that it gives off at its birth, where 1 is about that of a sunlit surface. Default 0. */
  readonly glow?: number;
  /** 0xRRGGBB in sRGB. It reddens as it dims. Default a flame's. */
  readonly glowColor?: number;
  /** The share of its life that the glow lasts. Default 1. */
  readonly glowShare?: number;
}

/** A burst of particles, which `startEffect` starts by its name. */
export interface EffectKind {
  readonly name: string;
  /** Clients whose camera is within this many metres, times the effect's size, are sent it. */
  readonly range: number;
  /** Each is drawn over those before it. */
  readonly emitters: readonly Emitter[];
}

export const MAX_EFFECT_KINDS = 256;
const MAX_PARTICLES_PER_EFFECT = 1024;

const EMITTER_DEFAULTS = {
  delay: 0,
  speed: [0, 0],
  spread: Math.PI,
  rise: [0, Math.PI / 2],
  offset: [0, 0],
  gravity: 0,
  drag: 0,
  opacity: 1,
  glow: 0,
  glowColor: 0xff9438,
  glowShare: 1,
} as const;

const LIMITS: Record<Exclude<keyof Emitter, 'shape'>, Pair> = {
  count: [1, MAX_PARTICLES_PER_EFFECT],
  life: [0.01, 30],
  delay: [0, 30],
  speed: [0, 1000],
  spread: [0, Math.PI],
  rise: [-Math.PI / 2, Math.PI / 2],
  offset: [0, 1000],
  gravity: [-1000, 1000],
  drag: [0, 100],
  radius: [0, 1000],
  colors: [0, 0xffffff],
  opacity: [0, 1],
  glow: [0, 100],
  glowColor: [0, 0xffffff],
  glowShare: [0.01, 1],
};
const PAIRS = new Set(['life', 'speed', 'rise', 'offset', 'radius', 'colors']);
const WHOLE = new Set(['count', 'colors', 'glowColor']);

export function completeEmitter(emitter: Emitter): Required<Emitter> {
  const given = Object.entries(emitter).filter(([, value]) => value !== undefined);
  return { ...EMITTER_DEFAULTS, ...(Object.fromEntries(given) as Emitter) };
}

/** Seconds, until the last of its particles is gone. */
export function durationOf({ emitters }: EffectKind): number {
  return Math.max(...emitters.map(({ delay = 0, life }) => delay + Math.max(...life)));
}

export function checkEffectKind({ name, range, emitters }: EffectKind): void {
  const refuse = (fault: string): never => {
    throw new InputError(printable(`The effect "${name}" ${fault}.`));
  };
  if (!(range > 0)) refuse(`needs a range above 0, not ${range}`);
  for (const emitter of emitters.map(completeEmitter)) {
    if (!PARTICLE_SHAPES.includes(emitter.shape))
      refuse(`needs a shape among ${PARTICLE_SHAPES.join(', ')}, not ${emitter.shape}`);
    for (const [field, [least, most]] of Object.entries(LIMITS)) {
      const values = [emitter[field as keyof typeof LIMITS]].flat();
      const fits = (value: number): boolean =>
        value >= least && value <= most && (Number.isInteger(value) || !WHOLE.has(field));
      if (values.length === (PAIRS.has(field) ? 2 : 1) && values.every(fits)) continue;
      const noun = `${PAIRS.has(field) ? 'two' : 'a'} ${WHOLE.has(field) ? 'whole ' : ''}number${PAIRS.has(field) ? 's' : ''}`;
      refuse(`needs for ${field} ${noun} from ${least} to ${most}, not ${values.map(String).join(' and ')}`);
    }
  }
  const count = emitters.reduce((sum, emitter) => sum + emitter.count, 0);
  if (count < 1 || count > MAX_PARTICLES_PER_EFFECT)
    refuse(`needs from 1 to ${MAX_PARTICLES_PER_EFFECT} particles, not ${count}`);
}
