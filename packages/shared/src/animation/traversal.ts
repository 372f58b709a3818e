/** How a clip crosses an obstacle, as a config marks it. Times are in seconds into the clip. */
export interface TraversalMarks {
  /** The first and last time at which it may be entered. */
  readonly entry: readonly [from: number, to: number];
  readonly contacts: {
    /** The body reaches the front ledge, and any hand that is used is on it. */
    readonly ledge: number;
    /** It leaves the back ledge. Absent from a clip that ends on top. */
    readonly back?: number;
    /** The feet meet the floor behind, or the top. Absent from a clip that ends in the air. */
    readonly floor?: number;
  };
  /** What it was animated over, in metres once the model is fitted. `distance` is from where the clip starts to the front ledge. */
  readonly obstacle: { readonly distance: number; readonly height: number; readonly depth: number };
}

/** The marks, and what a bake measured. Such a clip plays wholly in place: its rise is taken out too. */
export interface ClipTraversal extends TraversalMarks {
  /** The height of the root at each frame, in metres. `Clip.rootMotion` has its X and Z. */
  readonly rise: readonly number[];
  /** Of each hand that is on the ledge at the `ledge` contact: its place from the root, along the model's axes. */
  readonly hands: readonly (readonly [x: number, y: number, z: number])[];
}

/** By how much a chooser's row, or a link, may multiply the speed of such a clip. */
export const TRAVERSAL_RATES = { least: 0.25, most: 4 } as const;
