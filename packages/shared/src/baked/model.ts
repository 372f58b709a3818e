import type { ClipTable } from '../animation/clip.ts';

/**
 * Which vertex entry draws an asset, and what its `matrices` are.
 * - `mesh`: none. Node transforms are already in the vertices.
 * - `model`: one per part. A vertex's first joint is its part.
 * - `animated`: one skinning matrix per bone and frame. A rigid part is weighted wholly to one bone.
 */
export type AssetKind = 'mesh' | 'model' | 'animated';

export type Vec3 = readonly [number, number, number];

/** A matrix is the top three rows of an affine transform, row by row: three RGBA texels. */
export const FLOATS_PER_MATRIX = 12;

export interface BakedVertices {
  readonly count: number;
  /** Three a vertex. */
  readonly positions: Float32Array;
  /** Three a vertex, of unit length. */
  readonly normals: Float32Array;
  /** Two a vertex. */
  readonly uvs: Float32Array;
  /** Four a vertex: the colour in sRGB, then how much of the instance's tint it takes. */
  readonly colors: Uint8Array;
  /** Four a vertex. Empty in a `mesh`. */
  readonly joints: Uint16Array;
  /** Four a vertex, summing to 65535. Empty unless `animated`. */
  readonly weights: Uint16Array;
}

export interface BakedImage {
  readonly mimeType: string;
  /** Still encoded, as PNG, JPEG or WebP. */
  readonly bytes: Uint8Array;
}

export type TextureWrap = 'repeat' | 'mirror-repeat' | 'clamp-to-edge';

export interface BakedTexture {
  /** An index into the model's `images`. */
  readonly image: number;
  readonly wrapU: TextureWrap;
  readonly wrapV: TextureWrap;
  readonly magFilter: 'linear' | 'nearest';
}

/** Colours are linear. The diffuse map and the vertex colour multiply `ambient` and `diffuse`. */
export interface BakedMaterial {
  readonly name: string;
  readonly ambient: Vec3;
  readonly diffuse: Vec3;
  readonly specular: Vec3;
  /** The Blinn-Phong exponent. */
  readonly shininess: number;
  readonly emissive: Vec3;
  readonly diffuseMap: BakedTexture | null;
  /** In tangent space, as in glTF, and read with the diffuse map's coordinates. `scale` steepens its slopes. */
  readonly normalMap?: BakedTexture & { readonly scale: number };
  /** Texels with less alpha than this are cut out. Zero is opaque. */
  readonly alphaCutoff: number;
  readonly doubleSided: boolean;
}

/** The indices of the images that it reads. */
export function imagesOf({ diffuseMap, normalMap }: BakedMaterial): number[] {
  return [diffuseMap, normalMap].flatMap((map) => map?.image ?? []);
}

/** All the triangles of one material at one level of detail, wound counter-clockwise. */
export interface BakedSection {
  readonly material: number;
  readonly firstIndex: number;
  readonly indexCount: number;
}

export interface BakedLod {
  /** How far this level may stray from the full mesh, in metres. Zero for the first, then rising. */
  readonly error: number;
  /** At most one for each material. */
  readonly sections: readonly BakedSection[];
}

export function trianglesOf({ sections }: BakedLod): number {
  return sections.reduce((sum, { indexCount }) => sum + indexCount / 3, 0);
}

export interface Box {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** What a coarse mesh stands for. Its vertices lie on this, and the GPU subdivides it into the finer levels. */
export interface BakedSphere {
  /** Among the vertices, before any matrix. */
  readonly centre: Vec3;
  readonly radius: number;
  /** The `error` of each level, finest first. Each has four times the triangles of the next, and the last is the mesh. */
  readonly errors: readonly number[];
}

/** Ready to draw. Once its `matrices` are applied, it is in metres, +Y up, and faces +Z. */
export interface BakedModel extends ClipTable {
  readonly name: string;
  readonly kind: AssetKind;
  readonly vertices: BakedVertices;
  /** Every level of detail indexes the same vertices. */
  readonly indices: Uint32Array;
  /** A sphere has only its coarse mesh here. `sphere` has its other levels. */
  readonly lods: readonly BakedLod[];
  readonly sphere?: BakedSphere;
  readonly materials: readonly BakedMaterial[];
  readonly images: readonly BakedImage[];
  /** Matrices a frame: parts in a `model`, bones if `animated`. */
  readonly boneCount: number;
  /** Bone `b` at frame `f` of a clip is matrix `(clip.firstFrame + f) * boneCount + b`. */
  readonly matrices: Float32Array;
  /** Covers every frame of every clip. */
  readonly bounds: Box;
  /** The radius about the Y axis that the standing model takes up on the ground, in metres. */
  readonly footprint: number;
}
