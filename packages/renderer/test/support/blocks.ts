import { mat4d } from 'wgpu-matrix';
import { material, packMatrices, square } from './models.ts';

const WHITE = [255, 255, 255, 0];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Boxes of `{ min, max, color, bone }`. An animated model's `clips` last a second, and list each frame's bones. */
export function blocks(boxes, { kind = 'mesh', clips = [[[mat4d.identity()]]], ...rest } = {}) {
  const vertices = boxes.flatMap(verticesOf);
  // A mesh is stored with no joints.
  const skinned = kind === 'mesh' ? [] : vertices;
  const frames = clips.flat();
  const indices = Uint32Array.from(
    { length: vertices.length * 1.5 },
    (_, at) => Math.floor(at / 6) * 4 + [0, 1, 2, 0, 2, 3][at % 6],
  );
  const posed = frames.flatMap((bones) =>
    vertices.map(({ position, bone }) => mat4d.translate(bones[bone], position).subarray(12)),
  );
  const extreme = (choose) => [0, 1, 2].map((axis) => choose(...posed.map((point) => point[axis])));
  return square({
    name: 'blocks',
    kind,
    vertices: {
      count: vertices.length,
      positions: Float32Array.from(vertices.flatMap(({ position }) => position)),
      normals: Float32Array.from(vertices.flatMap(({ normal }) => normal)),
      uvs: new Float32Array(vertices.length * 2),
      colors: Uint8Array.from(vertices.flatMap(({ color }) => color)),
      joints: Uint16Array.from(skinned.flatMap(({ bone }) => [bone, 0, 0, 0])),
      weights: Uint16Array.from(skinned.flatMap(() => [65535, 0, 0, 0])),
    },
    indices,
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: indices.length }] }],
    materials: [material({ diffuse: [0.5, 0.5, 0.5], ambient: [0.5, 0.5, 0.5] })],
    boneCount: kind === 'mesh' ? 0 : frames[0].length,
    matrices: packMatrices(kind === 'mesh' ? [] : frames.flat()),
    bounds: { min: extreme(Math.min), max: extreme(Math.max) },
    clips: (kind === 'animated' ? clips : []).map(({ length }, clip) => ({
      name: `clip ${clip}`,
      duration: 1,
      firstFrame: clips.slice(0, clip).flat().length,
      frameCount: length,
      groundSpeed: 0,
    })),
    ...rest,
  });
}

function verticesOf({ min, max, color = WHITE, bone = 0 }) {
  return [0, 1, 2].flatMap((axis) =>
    [1, -1].flatMap((side) =>
      CORNERS.map(([u, v]) => {
        const signs = [0, 1, 2].map((lane) => [side, u * side, v][(lane - axis + 3) % 3]);
        const position = signs.map((sign, lane) => (sign > 0 ? max : min)[lane]);
        return { position, normal: signs.map((sign, lane) => (lane === axis ? sign : 0)), color, bone };
      }),
    ),
  );
}

/**
 * Two metres tall, with blue legs, a body that takes the tint, a green head, and a yellow arm on the +X side. In clip 0
 * the arm rises from hanging to level, and in clip 1 it is held level on the other side.
 */
export function figure(kind = 'animated') {
  const swung = (angle, x = 0.5) => [mat4d.identity(), mat4d.rotateZ(mat4d.translation([x, 1.4, 0]), angle)];
  const rising = Array.from({ length: 7 }, (_, frame) => swung((frame / 6) * (Math.PI / 2)));
  const across = swung(-Math.PI / 2, -0.5);
  const lift = kind === 'mesh' ? [0.5, 1.4] : [0, 0];
  const clips = { mesh: [[[mat4d.identity(), mat4d.identity()]]], model: [[rising[0]]] }[kind];
  return blocks(
    [
      { min: [-0.4, 0, -0.25], max: [0.4, 0.7, 0.25], color: [40, 40, 255, 0] },
      { min: [-0.4, 0.7, -0.35], max: [0.4, 1.6, 0.35], color: [255, 255, 255, 255] },
      { min: [-0.25, 1.6, -0.25], max: [0.25, 2, 0.25], color: [40, 255, 40, 0] },
      {
        min: [lift[0] - 0.15, lift[1] - 1, -0.15],
        max: [lift[0] + 0.15, lift[1], 0.15],
        color: [255, 255, 40, 0],
        bone: 1,
      },
    ],
    { kind, name: 'figure', clips: clips ?? [rising, [across, across]] },
  );
}
