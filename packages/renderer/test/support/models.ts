import { encodePng } from '@muster/testing';
import { mat4d } from 'wgpu-matrix';

export const BLACK = [0, 0, 0];

export function material(overrides = {}) {
  return {
    name: 'plain',
    ambient: BLACK,
    diffuse: BLACK,
    specular: BLACK,
    shininess: 1,
    emissive: BLACK,
    diffuseMap: null,
    alphaCutoff: 0,
    doubleSided: false,
    ...overrides,
  };
}

/** A square of side 1 that faces +Z. It is drawn once with each material. */
export function square({
  materials = [material({ emissive: [0.5, 0, 0] })],
  color = [255, 255, 255, 0],
  ...rest
} = {}) {
  return {
    name: 'square',
    kind: 'mesh',
    vertices: {
      count: 4,
      positions: Float32Array.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0),
      normals: Float32Array.of(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1),
      uvs: Float32Array.of(0, 1, 1, 1, 1, 0, 0, 0),
      colors: Uint8Array.from([color, color, color, color].flat()),
      joints: new Uint16Array(16),
      weights: Uint16Array.from({ length: 16 }, (_, at) => (at % 4 === 0 ? 65535 : 0)),
    },
    indices: Uint32Array.of(0, 1, 2, 0, 2, 3),
    lods: [level(0, ...materials.keys())],
    materials,
    images: [],
    boneCount: 0,
    matrices: new Float32Array(),
    bounds: { min: [-0.5, -0.5, 0], max: [0.5, 0.5, 0] },
    footprint: 0,
    clips: [],
    roles: {},
    ...rest,
  };
}

export function level(error, ...materials) {
  return { error, sections: materials.map((index) => ({ material: index, firstIndex: 0, indexCount: 6 })) };
}

/** The square, sliding from x = 0 to x = 2 in a clip of one second. */
export function slidingSquare(overrides = {}) {
  return square({
    kind: 'animated',
    boneCount: 1,
    matrices: packMatrices([mat4d.identity(), mat4d.translation([2, 0, 0])]),
    clips: [{ name: 'slide', duration: 1, firstFrame: 0, frameCount: 2, groundSpeed: 0 }],
    bounds: { min: [-0.5, -0.5, 0], max: [2.5, 0.5, 0] },
    ...overrides,
  });
}

/** The square, with a diffuse map of `side` by `side` texels that a head-on white sun shows as they are. */
export function paintedSquare(side, texel, { magFilter = 'nearest', ...overrides } = {}) {
  const data = Uint8Array.from(
    Array.from({ length: side * side }, (_, at) => texel(at % side, Math.floor(at / side))).flat(),
  );
  const diffuseMap = { image: 0, wrapU: 'repeat', wrapV: 'repeat', magFilter };
  return square({
    images: [{ mimeType: 'image/png', bytes: encodePng({ width: side, height: side, data }) }],
    materials: [material({ diffuse: [1, 1, 1], diffuseMap, ...overrides })],
  });
}

export function packMatrices(matrices) {
  return Float32Array.from(matrices.flatMap((matrix) => [...mat4d.transpose(matrix).subarray(0, 12)]));
}
