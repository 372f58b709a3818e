import { defineStruct, f32 } from './struct.ts';

/** Along a side of a patch of ground. */
export const PATCH_CELLS = 8;
/**
 * How many times as far as the terrain the surroundings may stray: where scenery stands, and from `blends` times the
 * landscape's blend beyond the terrain, where nothing does.
 */
export const SLACK = { near: 4, far: 12, blends: 2.5 } as const;

/** The layers of the texture that is seen from near. */
export const DETAILS = ['grass', 'field', 'crop', 'dirt', 'cobbles', 'rock'] as const;

export const GroundGrid = defineStruct('GroundGrid', {
  unit: f32,
  blend: f32,
  /** One over the side of the paths' map. */
  perExtent: f32,
});
