import type { ClipTable } from './animation/clip.ts';
import type { AssetKind, Box } from './baked/model.ts';

/** What the simulation knows of a baked model. Its geometry goes to browsers alone, over HTTP. */
export interface Asset extends ClipTable {
  /** What `MeshRenderer.asset` and `ModelRenderer.asset` hold. */
  readonly index: number;
  readonly name: string;
  readonly kind: AssetKind;
  /**
   * A hard asset is loaded before the first frame, and stays. A soft one is loaded when something first uses it,
   * has a placeholder until then, and is released when unused.
   */
  readonly reference: 'hard' | 'soft';
  /** Covers every frame of every clip, at scale 1. */
  readonly bounds: Box;
  /** The radius that it takes up on the ground at scale 1, in metres. */
  readonly footprint: number;
  /** Whether it darkens the ground beneath it. */
  readonly contactShadow: boolean;
  /** Relative to the server's root. */
  readonly path: string;
  readonly byteLength: number;
}

/** Something that never moves, so it is sent once and not streamed. */
export interface Prop {
  readonly asset: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly scale: number;
  /** 0xRRGGBB in sRGB. */
  readonly tint: number;
  /** Characters keep out of a circle of this radius, in metres. Zero lets them through. */
  readonly radius: number;
}

export interface Level {
  /** The side of the walkable square, in metres. It is centred on the origin, at a height of 0. */
  readonly size: number;
  readonly props: readonly Prop[];
  /** The rotation of the light, as in `Transform`: a negative pitch shines downwards. */
  readonly sun: { readonly yaw: number; readonly pitch: number };
}
