import type { EffectKind } from './kind.ts';

const EARTH = [0xb39a72, 0xc2b294] as const;

/** Kicked up from the ground, in the effect's direction. */
export const DUST: EffectKind = {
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
      offset: 0.12,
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
      count: 14,
      life: [0.18, 0.55],
      delay: 0.03,
      speed: [2, 7],
      spread: 1.7,
      rise: [-0.3, 1.1],
      gravity: 9.81,
      drag: 2.5,
      radius: [0.014, 0.008],
      colors: [0, 0],
      glow: 9,
    },
    {
      shape: 'flare',
      count: 1,
      life: [0.12, 0.12],
      radius: [0.2, 0.34],
      colors: [0, 0],
      glow: 4,
      glowColor: 0xffd9a0,
    },
  ],
};

/** On the ground, with a fireball about 5 m across. */
export const BLAST: EffectKind = {
  name: 'blast',
  range: 1500,
  emitters: [
    // A ring of dust, then smoke, fire, debris, embers and the flash.
    {
      shape: 'puff',
      count: 24,
      life: [1.4, 2.6],
      speed: [15, 21],
      rise: [0.02, 0.1],
      offset: 0.6,
      gravity: -0.4,
      drag: 3.2,
      radius: [0.5, 1.7],
      colors: EARTH,
      opacity: 0.55,
    },
    {
      shape: 'puff',
      count: 16,
      life: [3, 5],
      delay: 0.5,
      speed: [1.5, 7],
      rise: [0.9, 1.57],
      offset: 0.8,
      gravity: -2,
      drag: 1.5,
      radius: [0.8, 2.4],
      colors: [0x38322d, 0x8a8580],
      opacity: 0.8,
    },
    {
      shape: 'puff',
      count: 18,
      life: [0.9, 1.7],
      delay: 0.08,
      speed: [4, 13],
      rise: [0.15, 1.57],
      offset: 0.3,
      gravity: -6,
      drag: 5,
      radius: [0.6, 1.6],
      colors: [0x2a2420, 0x4a443f],
      glow: 7,
      glowShare: 0.6,
    },
    {
      shape: 'chip',
      count: 28,
      life: [1.4, 2.4],
      speed: [6, 15],
      rise: [0.5, 1.4],
      offset: 0.4,
      gravity: 11,
      drag: 0.5,
      radius: [0.12, 0.12],
      colors: [0x4a3b2c, 0x5c4c3a],
    },
    {
      shape: 'streak',
      count: 25,
      life: [0.5, 1.4],
      speed: [9, 24],
      rise: [0.2, 1.4],
      gravity: 9.81,
      drag: 1.8,
      radius: [0.04, 0.02],
      colors: [0, 0],
      glow: 8,
    },
    {
      shape: 'flare',
      count: 1,
      life: [0.22, 0.22],
      rise: [1.57, 1.57],
      offset: 1,
      radius: [4, 7],
      colors: [0, 0],
      glow: 5,
      glowColor: 0xffd9a0,
    },
  ],
};

export const BUILT_IN_EFFECTS: readonly EffectKind[] = [DUST, SPARKS, BLAST];
