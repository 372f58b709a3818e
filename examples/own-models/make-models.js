// Writes robot.gltf and ruin.gltf out of boxes, to stand in for what you would export from Blender.
import { writeFileSync } from 'node:fs';

/** Each box has a `size`, hangs from the point `at`, and in a clip may `swing` about it. */
function writeModel(file, boxes, clips = []) {
  const gltf = { asset: { version: '2.0' }, buffers: [], bufferViews: [], accessors: [] };
  function store(type, values, bounds) {
    const bytes = Buffer.from(Float32Array.from(values.flat()).buffer);
    const uri = `data:application/octet-stream;base64,${bytes.toString('base64')}`;
    const buffer = gltf.buffers.push({ byteLength: bytes.length, uri }) - 1;
    gltf.bufferViews.push({ buffer, byteLength: bytes.length });
    gltf.accessors.push({ bufferView: buffer, componentType: 5126, count: values.length, type, ...bounds });
    return buffer;
  }
  const corners = '023031457476015054267273046062137175'.split('');
  gltf.scenes = [{ nodes: [...boxes.keys()] }];
  gltf.nodes = boxes.map(({ at }, mesh) => ({ mesh, translation: at }));
  gltf.materials = boxes.map(({ color }) => ({
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
  }));
  gltf.meshes = boxes.map(({ size: [x, y, z] }, material) => {
    const [min, max] = [
      [-x / 2, -y, -z / 2],
      [x / 2, 0, z / 2],
    ];
    const points = corners.map((corner) => [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? max : min)[axis]));
    return { primitives: [{ attributes: { POSITION: store('VEC3', points, { min, max }) }, material }] };
  });
  for (const { name, seconds, angle } of clips) {
    const input = store('SCALAR', [0, seconds / 2, seconds], { min: [0], max: [seconds] });
    const limbs = [...boxes.keys()].filter((node) => boxes[node].swing);
    const turn = (radians) => [Math.sin(radians / 2), 0, 0, Math.cos(radians / 2)];
    (gltf.animations ??= []).push({
      name,
      channels: limbs.map((node, sampler) => ({ sampler, target: { node, path: 'rotation' } })),
      samplers: limbs.map((node) => {
        const turns = [1, -1, 1].map((way) => turn(way * angle * boxes[node].swing));
        return { input, output: store('VEC4', turns) };
      }),
    });
  }
  writeFileSync(file, JSON.stringify(gltf));
}

const [COPPER, STEEL, STONE] = [
  [0.8, 0.3, 0.08],
  [0.25, 0.27, 0.3],
  [0.55, 0.48, 0.38],
];

writeModel(
  'robot.gltf',
  [
    { at: [0, 1.8, 0], size: [0.34, 0.32, 0.32], color: COPPER },
    { at: [0, 1.72, 0.16], size: [0.26, 0.08, 0.04], color: [0, 0.8, 0.9] },
    { at: [0, 1.45, 0], size: [0.46, 0.62, 0.28], color: COPPER },
    ...[-1, 1].flatMap((side) => [
      { at: [side * 0.31, 1.42, 0], size: [0.12, 0.62, 0.12], color: STEEL, swing: side },
      { at: [side * 0.13, 0.85, 0], size: [0.17, 0.85, 0.17], color: STEEL, swing: -side },
    ]),
  ],
  [
    { name: 'Idle', seconds: 3, angle: 0.02 },
    { name: 'Walk', seconds: 1.1, angle: 0.4 },
    { name: 'Run', seconds: 0.65, angle: 0.7 },
  ],
);

writeModel(
  'ruin.gltf',
  [-7, 7].flatMap((z) => [
    { at: [0, 4.8, z], size: [18, 0.8, 1.4], color: STONE },
    ...[-8, -4, 0, 4, 8].map((x) => ({ at: [x, 4, z], size: [1, 4, 1], color: STONE })),
  ]),
);
