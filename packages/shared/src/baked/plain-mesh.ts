import type { BakedImage, BakedModel, BakedTexture, Vec3 } from './model.ts';

const BLACK: Vec3 = [0, 0, 0];

export interface PlainMeshOptions extends Pick<BakedModel, 'name' | 'bounds' | 'footprint'> {
  readonly positions: readonly number[];
  readonly normals: readonly number[];
  /** Default: all zero. */
  readonly uvs?: readonly number[];
  readonly indices: readonly number[];
  /** Linear. Default white. */
  readonly color?: Vec3;
  /** It repeats. Default none. */
  readonly texture?: { readonly image: BakedImage; readonly magFilter: BakedTexture['magFilter'] };
}

/** A matte mesh of one level that takes all of its instance's tint, for a shape that is made in code and not baked. */
export function createPlainMesh(options: PlainMeshOptions): BakedModel {
  const { name, bounds, footprint, positions, normals, uvs, indices, color = [1, 1, 1], texture } = options;
  const count = positions.length / 3;
  return {
    name,
    kind: 'mesh',
    vertices: {
      count,
      positions: Float32Array.from(positions),
      normals: Float32Array.from(normals),
      uvs: uvs ? Float32Array.from(uvs) : new Float32Array(count * 2),
      colors: new Uint8Array(count * 4).fill(255),
      joints: new Uint16Array(0),
      weights: new Uint16Array(0),
    },
    indices: Uint32Array.from(indices),
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: indices.length }] }],
    materials: [
      {
        name,
        ambient: color,
        diffuse: color,
        specular: BLACK,
        shininess: 1,
        emissive: BLACK,
        diffuseMap: texture
          ? { image: 0, wrapU: 'repeat', wrapV: 'repeat', magFilter: texture.magFilter }
          : null,
        alphaCutoff: 0,
        doubleSided: false,
      },
    ],
    images: texture ? [texture.image] : [],
    boneCount: 0,
    matrices: new Float32Array(0),
    bounds,
    footprint,
    clips: [],
    roles: {},
  };
}

/** A level square that reaches `reach` from the origin, with its texture repeating every `period`. */
export function createPlainFloor(
  reach: number,
  period: number,
  texture: PlainMeshOptions['texture'],
): BakedModel {
  const corners = [
    [-reach, -reach],
    [-reach, reach],
    [reach, reach],
    [reach, -reach],
  ];
  return createPlainMesh({
    name: 'floor',
    positions: corners.flatMap(([x, z]) => [x, 0, z]),
    normals: corners.flatMap(() => [0, 1, 0]),
    uvs: corners.flat().map((side) => side / period),
    indices: [0, 1, 2, 0, 2, 3],
    texture,
    bounds: { min: [-reach, 0, -reach], max: [reach, 0, reach] },
    footprint: 0,
  });
}
