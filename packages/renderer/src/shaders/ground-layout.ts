import { defineStruct, f32 } from './struct.ts';

/** Along a side of a patch of ground. */
export const PATCH_CELLS = 8;
/** Only scenery stands on the surroundings, so they may stray this many times as far as the terrain. */
export const SURROUNDINGS_SLACK = 4;

/** The layers of the texture that is seen from near. */
export const DETAILS = ['grass', 'field', 'crop', 'dirt', 'cobbles', 'rock'] as const;

export const GroundGrid = defineStruct('GroundGrid', {
  unit: f32,
  blend: f32,
  /** One over the side of the paths' map. */
  perExtent: f32,
});
