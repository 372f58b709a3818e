import { type BoneFrame, skinPositions } from '@muster/shared';
import { areaNormals } from '../geometry/measure.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { Surface } from './surface.ts';

/** A mesh that levels are made from and compared with. */
export interface Original {
  readonly mesh: Mesh;
  /** The pose that is simplified. */
  readonly rest: BoneFrame;
  readonly surface: Surface;
  /** The `areaNormals` of `surface`. */
  readonly facing: Float64Array;
  /** The poses that errors are measured in. */
  readonly poses: readonly { readonly frame: BoneFrame; readonly surface: Surface }[];
}

export function prepareOriginal(mesh: Mesh, rest: BoneFrame, frames: readonly BoneFrame[]): Original {
  const surface = new Surface(skinPositions(mesh.vertices, rest), mesh.indices);
  const poses = frames.map((frame) => ({
    frame,
    surface: frame === rest ? surface : surface.movedTo(skinPositions(mesh.vertices, frame)),
  }));
  return { mesh, rest, surface, facing: areaNormals(surface.positions, mesh.indices), poses };
}
