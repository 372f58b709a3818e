import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { bakeModel, readModelBytes } from '../src/index.ts';

export const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);

const TYPES = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0];

/** Builds small glTF documents. */
export class Builder {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(values, width) {
    const array = Array.isArray(values) ? new Float32Array(values) : values;
    return this.document.createAccessor().setType(TYPES[width]).setArray(array).setBuffer(this.buffer);
  }

  primitive({ POSITION = TRIANGLE, indices, material, ...others } = {}) {
    const primitive = this.document.createPrimitive().setMaterial(material ?? null);
    for (const [semantic, values] of Object.entries({ POSITION, ...others })) {
      primitive.setAttribute(semantic, this.accessor(values, (values.length * 3) / POSITION.length));
    }
    return indices ? primitive.setIndices(this.accessor(Uint32Array.from(indices), 1)) : primitive;
  }

  node(name, parent = this.scene, ...primitives) {
    const node = this.document.createNode(name);
    parent.addChild(node);
    if (primitives.length > 0) node.setMesh(this.document.createMesh());
    for (const primitive of primitives) node.getMesh().addPrimitive(primitive);
    return node;
  }

  /** Bound in the joints' present pose. */
  skin(...joints) {
    const inverses = joints.flatMap((joint) => {
      const [x, y, z] = joint.getWorldTranslation();
      return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1];
    });
    const skin = this.document.createSkin().setInverseBindMatrices(this.accessor(inverses, 16));
    for (const joint of joints) skin.addJoint(joint);
    return skin;
  }

  /** A track is `[node, path, times, values, interpolation]`. */
  clip(name, ...tracks) {
    const animation = this.document.createAnimation(name);
    for (const [node, path, times, values, interpolation = 'LINEAR'] of tracks) {
      const sampler = this.document
        .createAnimationSampler()
        .setInput(this.accessor(times, 1))
        .setOutput(this.accessor(values, path === 'rotation' ? 4 : 3))
        .setInterpolation(interpolation);
      const channel = this.document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
    return animation;
  }

  glb() {
    return io.writeBinary(this.document);
  }

  async source() {
    return readModelBytes(await this.glb(), 'test.glb');
  }

  async bake(options = { kind: 'mesh' }) {
    return bakeModel(await this.source(), options);
  }
}

export function box(min, max) {
  const POSITION = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? max : min)[axis]),
  );
  const quads = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ];
  return { POSITION, indices: quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

export const aboutZ = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];

/** Positions or normals as the vertex entries compute them, written from the contract alone. */
export function posed(model, clip = 0, frame = 0, attribute = 'positions') {
  const { count, joints, weights } = model.vertices;
  const first = ((model.clips[clip]?.firstFrame ?? 0) + frame) * model.boneCount;
  return Array.from({ length: count }, (_, vertex) => {
    const [x, y, z] = model.vertices[attribute].subarray(vertex * 3, vertex * 3 + 3);
    if (model.kind === 'mesh') return [x, y, z];
    const out = [0, 0, 0];
    for (let lane = 0; lane < (model.kind === 'model' ? 1 : 4); lane++) {
      const weight = model.kind === 'model' ? 1 : weights[vertex * 4 + lane] / 65535;
      for (let row = 0; row < 3; row++) {
        const at = (first + joints[vertex * 4 + lane]) * 12 + row * 4;
        const m = model.matrices;
        out[row] +=
          weight * (m[at] * x + m[at + 1] * y + m[at + 2] * z + (attribute === 'positions' ? m[at + 3] : 0));
      }
    }
    return out;
  });
}

export function trianglesOf(model, level = 0) {
  return model.lods
    .at(level)
    .sections.flatMap(({ firstIndex, indexCount }) =>
      Array.from({ length: indexCount / 3 }, (_, at) =>
        Array.from(model.indices.subarray(firstIndex + at * 3, firstIndex + at * 3 + 3)),
      ),
    );
}

export function boundsOf(points) {
  const extreme = (pick) =>
    [0, 1, 2].map((axis) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]));
  return { min: extreme(Math.min), max: extreme(Math.max) };
}

export const rounded = (values) => Array.from(values, (value) => Math.round(value * 1000) / 1000 + 0);
