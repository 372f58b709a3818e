import type { EffectKind } from './kind.ts';

const EARTH = [0xa89a80, 0xb5ae9c] as const;

/** Kicked up from the ground, in the effect's direction. */
const DUST: EffectKind = {
  name: 'dust',
  range: 90,
  emitters: [
    {
      shape: 'puff',
      count: 6,
      life: [0.9, 1.7],
      delay: 0.1,
      speed: [0.6, 2.2],
      spread: 2.4,
      rise: [0.05, 0.7],
      offset: [0.05, 0.25],
      gravity: -0.35,
      drag: 2.6,
      radius: [0.18, 0.62],
      colors: EARTH,
      opacity: 0.42,
    },
  ],
};

/** Steel on steel. They fly in the effect's direction. */
export const SPARKS: EffectKind = {
  name: 'sparks',
  range: 60,
  emitters: [
    {
      shape: 'streak',
      count: 20,
      life: [0.25, 0.7],
      delay: 0.03,
      speed: [3, 8],
      spread: 2.6,
      rise: [0, 1.45],
      gravity: 9.81,
      drag: 2.5,
      radius: [0.026, 0.016],
      colors: [0, 0],
      glow: 14,
    },
    {
      shape: 'flare',
      count: 1,
      life: [0.12, 0.12],
      radius: [0.22, 0.38],
      colors: [0, 0],
      glow: 10,
      glowColor: 0xffd9a0,
    },
  ],
};

/** On the ground, with a fireball about 8 m across. */
const BLAST: EffectKind = {
  name: 'blast',
  range: 1500,
  emitters: [
    // A ring of dust, then smoke, fire, debris, embers and the flash.
    {
      shape: 'puff',
      count: 32,
      life: [1.6, 3],
      speed: [17, 24],
      rise: [0.02, 0.1],
      offset: [0.6, 1],
      gravity: -0.5,
      drag: 3.4,
      radius: [0.7, 2],
      colors: EARTH,
      opacity: 0.5,
    },
    {
      shape: 'puff',
      count: 20,
      life: [3.5, 6],
      delay: 0.6,
      speed: [0, 8],
      rise: [0.95, 1.57],
      offset: [0.4, 1.5],
      gravity: -1.7,
      drag: 1.5,
      radius: [0.9, 2.4],
      colors: [0x45443f, 0x929492],
      opacity: 0.7,
    },
    {
      shape: 'puff',
      count: 28,
      life: [1, 2.2],
      delay: 0.07,
      speed: [5, 24],
      rise: [0.12, 1.45],
      offset: [0.2, 0.6],
      gravity: -9,
      drag: 7,
      radius: [0.8, 1.6],
      colors: [0x2e2c28, 0x605f5a],
      glow: 14,
      glowShare: 0.55,
    },
    {
      shape: 'chip',
      count: 24,
      life: [1.6, 2.6],
      speed: [8, 18],
      rise: [0.5, 1.3],
      offset: [0.8, 2],
      gravity: 12,
      drag: 0.6,
      radius: [0.13, 0.13],
      colors: [0x5c4a36, 0x6b5a44],
    },
    {
      shape: 'streak',
      count: 32,
      life: [0.6, 1.5],
      speed: [14, 34],
      rise: [0.2, 1.3],
      offset: [0.5, 1.5],
      gravity: 9.81,
      drag: 2.2,
      radius: [0.07, 0.04],
      colors: [0, 0],
      glow: 10,
    },
    {
      shape: 'flare',
      count: 1,
      life: [0.2, 0.2],
      rise: [1.57, 1.57],
      offset: [1, 1],
      radius: [4.5, 7],
      colors: [0, 0],
      glow: 12,
      glowColor: 0xffb070,
    },
  ],
};

export const BUILT_IN_EFFECTS: readonly EffectKind[] = [DUST, SPARKS, BLAST];
