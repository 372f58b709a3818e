import type { BakedImage, BakedMaterial, BakedVertices } from '@muster/shared';

/** Translation (3), rotation as a quaternion (4), then scale (3). */
export const FLOATS_PER_TRS = 10;
export const TRS_OFFSET = { translation: 0, rotation: 3, scale: 7 } as const;

export interface SourceNode {
  readonly name: string;
  /** An earlier node, or -1. */
  readonly parent: number;
  /** The local TRS when no clip plays. */
  readonly rest: readonly number[];
}

export interface SourceSkin {
  /** The node of each joint. */
  readonly joints: readonly number[];
  /** Column-major 4×4, one a joint. */
  readonly inverseBinds: readonly Float64Array[];
}

/** One glTF primitive on one node, as indexed triangles with every attribute filled in. */
export interface SourcePart {
  readonly node: number;
  /** A part without one is rigid: all its weight is on joint 0, which stands for its node. */
  readonly skin: SourceSkin | null;
  readonly material: number;
  readonly vertices: BakedVertices;
  readonly indices: Uint32Array;
}

export interface SourceChannel {
  readonly node: number;
  readonly path: keyof typeof TRS_OFFSET;
  readonly interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  readonly times: Float32Array;
  /** A cubic key is an in-tangent, a value and an out-tangent. */
  readonly values: Float32Array;
}

export interface SourceClip {
  readonly name: string;
  /** The time of the first key, in the file's seconds. */
  readonly start: number;
  readonly duration: number;
  readonly channels: readonly SourceChannel[];
}

/** A glTF file as plain data, in its own units. Baking leaves it unchanged. */
export interface ModelSource {
  readonly name: string;
  readonly nodes: readonly SourceNode[];
  readonly parts: readonly SourcePart[];
  readonly materials: readonly BakedMaterial[];
  readonly images: readonly BakedImage[];
  readonly clips: readonly SourceClip[];
  /** What the file holds that Muster cannot show. */
  readonly warnings: readonly string[];
}
