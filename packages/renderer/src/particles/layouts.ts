import { defineStruct, f32, u32, vec2f, vec3f } from '../shaders/struct.ts';

/** An instance draws up to this many particles of one emitter of one effect. */
export const BUNCH_PARTICLES = 8;
/** No particle's radius on screen is over this share of the screen's height. */
export const LARGEST_RADIUS = 0.4;
/** Layers of the sprites' texture. The first few are puffs. */
export const SPRITES = { puffs: 4, chip: 4, light: 5 } as const;

/** An `Emitter`, with its colours linear. */
export const GpuEmitter = defineStruct('Emitter', {
  birthColor: vec3f,
  /** An index into `PARTICLE_SHAPES`. */
  shape: u32,
  deathColor: vec3f,
  count: u32,
  /** Times its `glow`. */
  glowColor: vec3f,
  glowShare: f32,
  life: vec2f,
  speed: vec2f,
  rise: vec2f,
  offset: vec2f,
  radius: vec2f,
  delay: f32,
  spread: f32,
  gravity: f32,
  drag: f32,
  opacity: f32,
});

export const Bunch = defineStruct('Bunch', {
  /** On the ground. */
  foot: vec3f,
  height: f32,
  /** The ground's rise in a metre of X and of Z. */
  slope: vec2f,
  yaw: f32,
  pitch: f32,
  size: f32,
  /** Seconds since the effect started. */
  age: f32,
  seed: u32,
  emitter: u32,
  /** Among its emitter's particles. */
  first: u32,
});

export const Thinning = defineStruct('Thinning', {
  /** The share of each emitter's particles that is drawn. */
  kept: f32,
});
