import type { BakedModel } from '@muster/shared';
import { encodePng } from '@muster/testing';

const REACH = 300;
const CORNERS = [-1, -1, -1, 1, 1, 1, 1, -1].map((side) => side * REACH);
const LIGHT = [170, 170, 164, 255];
const DARK = [154, 154, 150, 255];

/** A chequerboard of half-metre squares, against which a sliding foot shows. */
export const FLOOR: BakedModel = {
  name: 'floor',
  kind: 'mesh',
  vertices: {
    count: 4,
    positions: Float32Array.from([0, 2, 4, 6].flatMap((at) => [CORNERS[at], 0, CORNERS[at + 1]])),
    normals: Float32Array.from({ length: 12 }, (_, at) => Number(at % 3 === 1)),
    uvs: Float32Array.from(CORNERS),
    colors: new Uint8Array(16).fill(255),
    joints: new Uint16Array(),
    weights: new Uint16Array(),
  },
  indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
  lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: 6 }] }],
  materials: [
    {
      name: 'squares',
      ambient: [1, 1, 1],
      diffuse: [1, 1, 1],
      specular: [0, 0, 0],
      shininess: 1,
      emissive: [0, 0, 0],
      diffuseMap: { image: 0, wrapU: 'repeat', wrapV: 'repeat', magFilter: 'nearest' },
      alphaCutoff: 0,
      doubleSided: false,
    },
  ],
  images: [
    {
      mimeType: 'image/png',
      bytes: encodePng({ width: 2, height: 2, data: Uint8Array.from([LIGHT, DARK, DARK, LIGHT].flat()) }),
    },
  ],
  boneCount: 0,
  matrices: new Float32Array(),
  bounds: { min: [-REACH, 0, -REACH], max: [REACH, 0, REACH] },
  footprint: 0,
  clips: [],
  roles: {},
};
