import type {
  BakedImage,
  BakedMaterial,
  BakedVertices,
  ClipEvent,
  Matrix,
  TraversalMarks,
  TreeNode,
  TrsPath,
} from '@muster/shared';

export type SourceNode = TreeNode;

/** The `rest` of a node that leaves its children where they are. */
export const UNMOVED: readonly number[] = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

export interface SourceSkin {
  /** The node of each joint, or -1 for one that stays at the origin. */
  readonly joints: readonly number[];
  /** One a joint. */
  readonly inverseBinds: readonly Matrix[];
}

/** One glTF primitive on one node, as indexed triangles with every attribute filled in. */
export interface SourcePart {
  readonly node: number;
  /** A part without one is rigid: all its weight is on joint 0, which stands for its node. */
  readonly skin: SourceSkin | null;
  readonly material: number;
  readonly vertices: BakedVertices;
  readonly indices: Uint32Array;
  /** The name of its glTF mesh, if that has one. */
  readonly meshName?: string;
  /** Its material is too transparent to show as a cut-out. */
  readonly faint?: boolean;
  /** Its `extras`, or those above it, let characters cross it in a level. */
  readonly traversable?: boolean;
  /** It came from another model, through a config. */
  readonly attached?: boolean;
}

export interface SourceChannel {
  readonly node: number;
  readonly path: TrsPath;
  readonly interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  readonly times: Float32Array;
  /** A cubic key is an in-tangent, a value and an out-tangent. */
  readonly values: Float32Array;
}

export interface SourceClip {
  readonly name: string;
  /** The name of a file that holds this one motion. It tells the role when the clip's own name does not. */
  readonly alias?: string;
  /** The time of the first key, in the file's seconds. */
  readonly start: number;
  readonly duration: number;
  readonly channels: readonly SourceChannel[];
  /** In order, and timed from `start`. Absent if there are none. */
  readonly events?: readonly ClipEvent[];
  /** `travel` is the metres that the clip covered in an earlier bake, so that the obstacle can follow a new size. */
  readonly traversal?: { readonly marks: TraversalMarks; readonly travel?: number };
}

/** A glTF file as plain data, in its own units. Baking leaves it unchanged. */
export interface ModelSource {
  readonly name: string;
  readonly nodes: readonly SourceNode[];
  /** The nodes that some skin uses. */
  readonly joints: readonly number[];
  readonly parts: readonly SourcePart[];
  readonly materials: readonly BakedMaterial[];
  readonly images: readonly BakedImage[];
  readonly clips: readonly SourceClip[];
  /** What the file holds that Muster cannot show. */
  readonly warnings: readonly string[];
}

export function countPartTriangles(parts: readonly SourcePart[]): number {
  return parts.reduce((sum, part) => sum + part.indices.length / 3, 0);
}
