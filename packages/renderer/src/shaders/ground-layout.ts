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

/** An instance of the draw. Its lengths are in the grid's units, from the terrain's first sample. */
export const DrawnPatch = defineStruct('DrawnPatch', {
  column: f32,
  line: f32,
  /** The side of a cell. */
  step: f32,
  /** How much of its parent's shape it still has. */
  likeness: f32,
  slot: f32,
});

export const GroundGrid = defineStruct('GroundGrid', {
  unit: f32,
  /** Half the terrain's side. */
  half: f32,
  blend: f32,
  /** One over the side of the paths' map. */
  perExtent: f32,
});
