import { type Accessor, Document, type GLTF, type Node, NodeIO, type TypedArray } from '@gltf-transform/core';
import { TAU } from '@muster/shared';
import { encode } from 'fast-png';

export interface WormSize {
  /** About this many. */
  readonly triangles: number;
  /** When sampled at 30 fps. */
  readonly frames: number;
}

const JOINTS = 64;
const HEIGHT = 2;
const JOINT_SPACING = HEIGHT / (JOINTS - 1);
const FPS = 30;
const TEXTURE_SIDE = 256;

/** A knobbly, upright, textured tube that sways on a chain of joints, with a key for each joint and frame. */
export function createWormGlb({ triangles, frames }: WormSize): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const store = (type: GLTF.AccessorType, array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);

  const { positions, normals, uvs, joints, weights, indices } = createTube(triangles);
  const texture = document.createTexture().setMimeType('image/png').setImage(createChecks());
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', store('VEC3', positions))
    .setAttribute('NORMAL', store('VEC3', normals))
    .setAttribute('TEXCOORD_0', store('VEC2', uvs))
    .setAttribute('JOINTS_0', store('VEC4', joints))
    .setAttribute('WEIGHTS_0', store('VEC4', weights))
    .setIndices(store('SCALAR', indices))
    .setMaterial(document.createMaterial().setMetallicFactor(0).setBaseColorTexture(texture));

  const scene = document.createScene();
  const skin = document.createSkin();
  const clip = document.createAnimation('Walk');
  const inverseBinds = new Float32Array(JOINTS * 16);
  const times = store(
    'SCALAR',
    new Float32Array(frames).map((_, frame) => frame / FPS),
  );
  let parent: Node | undefined;
  for (let joint = 0; joint < JOINTS; joint++) {
    const node = document.createNode(`joint${joint}`).setTranslation([0, parent ? JOINT_SPACING : 0, 0]);
    (parent ?? scene).addChild(node);
    skin.addJoint(node);
    inverseBinds.set([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -joint * JOINT_SPACING, 0, 1], joint * 16);
    const sampler = document
      .createAnimationSampler()
      .setInput(times)
      .setOutput(store('VEC4', createSway(joint, frames)));
    const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('rotation');
    clip.addSampler(sampler).addChannel(channel.setSampler(sampler));
    parent = node;
  }
  skin.setInverseBindMatrices(store('MAT4', inverseBinds));
  scene.addChild(
    document.createNode('worm').setMesh(document.createMesh().addPrimitive(primitive)).setSkin(skin),
  );
  return new NodeIO().writeBinary(document);
}

/** Closed at both ends. `u` goes round and `v` up, each from 0 to 1. */
function radiusAt(u: number, v: number): number {
  const knobs = 0.15 * Math.sin(5 * TAU * u) * Math.sin(7 * TAU * v);
  const wrinkles = 0.01 * Math.sin(31 * TAU * u) * Math.sin(53 * TAU * v);
  return 0.6 * Math.sqrt(Math.max(v * (1 - v), 0)) * (1 + knobs + wrinkles);
}

function createTube(triangles: number) {
  const columns = Math.round(Math.sqrt(triangles / 4));
  const rows = Math.floor(triangles / 2 / columns);
  const count = (columns + 1) * (rows + 1);
  const tube = {
    positions: new Float32Array(count * 3),
    normals: new Float32Array(count * 3),
    uvs: new Float32Array(count * 2),
    joints: new Uint8Array(count * 4),
    weights: new Float32Array(count * 4),
    indices: new Uint32Array(columns * rows * 6),
  };
  const step = 1e-5;
  for (let row = 0, vertex = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, vertex++) {
      const [u, v] = [(column % columns) / columns, row / rows];
      const [sin, cos, radius] = [Math.sin(TAU * u), Math.cos(TAU * u), radiusAt(u, v)];
      const round = (radiusAt(u + step, v) - radius) / (step * TAU * (radius || 1));
      const up = (radiusAt(u, v + step) - radiusAt(u, v - step)) / (2 * step * HEIGHT);
      const normal = [sin - round * cos, -up, cos + round * sin];
      const length = Math.hypot(...normal);
      const along = v * (JOINTS - 1);
      const joint = Math.min(Math.floor(along), JOINTS - 2);
      tube.positions.set([radius * sin, v * HEIGHT, radius * cos], vertex * 3);
      tube.normals.set(
        normal.map((value) => value / length),
        vertex * 3,
      );
      tube.uvs.set([column / columns, v], vertex * 2);
      tube.joints.set([joint, joint + 1], vertex * 4);
      tube.weights.set([joint + 1 - along, along - joint], vertex * 4);
      if (row === rows || column === columns) continue;
      const above = vertex + columns + 1;
      tube.indices.set(
        [vertex, vertex + 1, above + 1, vertex, above + 1, above],
        (row * columns + column) * 6,
      );
    }
  }
  return tube;
}

/** Rotations about Z, in a wave that runs up the chain. */
function createSway(joint: number, frames: number) {
  const rotations = new Float32Array(frames * 4);
  for (let frame = 0; frame < frames; frame++) {
    const half = 0.03 * Math.sin(TAU * (frame / 47 - (1.5 * joint) / JOINTS));
    rotations.set([0, 0, Math.sin(half), Math.cos(half)], frame * 4);
  }
  return rotations;
}

function createChecks(): Uint8Array {
  const data = new Uint8Array(TEXTURE_SIDE ** 2 * 3);
  for (let texel = 0; texel < TEXTURE_SIDE ** 2; texel++) {
    const [x, y] = [texel % TEXTURE_SIDE, Math.floor(texel / TEXTURE_SIDE)];
    data.set([x, (x ^ y) & 32 ? 200 : 80, y], texel * 3);
  }
  return encode({ width: TEXTURE_SIDE, height: TEXTURE_SIDE, channels: 3, data });
}
