import type { BakedModel } from '@muster/shared';

/** The pattern repeats after this many squares. */
export const FLOOR_PERIOD = 2;
/** In squares, from the middle to an edge. Far larger triangles are too coarse in depth for a shadow to lie on. */
const FLOOR_REACH = 200;

const TEXELS = 320;
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];

/** A chequerboard of unit squares, each ruled in tenths. */
export async function createFloor(): Promise<BakedModel> {
  return {
    name: 'floor',
    kind: 'mesh',
    vertices: {
      count: 4,
      positions: Float32Array.from(CORNERS.flatMap(([x, z]) => [x * FLOOR_REACH, 0, z * FLOOR_REACH])),
      normals: Float32Array.from(CORNERS.flatMap(() => [0, 1, 0])),
      uvs: Float32Array.from(CORNERS.flat(), (side) => (side * FLOOR_REACH) / FLOOR_PERIOD),
      colors: new Uint8Array(16).fill(255),
      joints: new Uint16Array(),
      weights: new Uint16Array(),
    },
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: 6 }] }],
    materials: [
      {
        name: 'ruled',
        diffuseMap: { image: 0, wrapU: 'repeat', wrapV: 'repeat', magFilter: 'linear' },
        ambient: [1, 1, 1],
        diffuse: [1, 1, 1],
        emissive: [0, 0, 0],
        specular: [0, 0, 0],
        shininess: 1,
        doubleSided: false,
        alphaCutoff: 0,
      },
    ],
    images: [{ mimeType: 'image/png', bytes: await paintSquares() }],
    bounds: { min: [-FLOOR_REACH, 0, -FLOOR_REACH], max: [FLOOR_REACH, 0, FLOOR_REACH] },
    footprint: 0,
    boneCount: 0,
    matrices: new Float32Array(),
    clips: [],
    roles: {},
  };
}

async function paintSquares(): Promise<Uint8Array> {
  const side = TEXELS * FLOOR_PERIOD;
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = '#737d89';
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = '#66707c';
  for (const corner of [0, TEXELS]) pen.fillRect(corner, corner, TEXELS, TEXELS);
  pen.fillStyle = '#ffffff14';
  for (let at = 0; at < side; at += TEXELS / 10) {
    pen.fillRect(at, 0, 1, side);
    pen.fillRect(0, at, side, 1);
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
