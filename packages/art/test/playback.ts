import { type Document, type Node, WebIO } from '@gltf-transform/core';
import { mat4n, quatn, vec3n } from 'wgpu-matrix';

export function read(glb: Uint8Array): Promise<Document> {
  return new WebIO().readBinary(glb);
}

export function clipOf(document: Document, name: string) {
  const animation = document
    .getRoot()
    .listAnimations()
    .find((clip) => clip.getName() === name)!;
  return {
    channels: animation.listChannels(),
    duration: animation.listSamplers()[0].getInput()!.getMax([])[0],
  };
}

/** Poses the document's nodes as any glTF player would. */
export function play(document: Document, name: string, seconds: number) {
  for (const channel of clipOf(document, name).channels) {
    const times = channel.getSampler()!.getInput()!.getArray()!;
    let key = times.length - 2;
    while (times[key] > seconds) key--;
    const ratio = (seconds - times[key]) / (times[key + 1] - times[key]);
    const [from, to] = [key, key + 1].map((index) =>
      channel.getSampler()!.getOutput()!.getElement(index, []),
    );
    const node = channel.getTargetNode()!;
    if (channel.getTargetPath() === 'rotation') node.setRotation(quatn.slerp(from, to, ratio));
    else node.setTranslation(vec3n.lerp(from, to, ratio));
  }
}

/** Every vertex and triangle of the document as it is posed, in the model's space. */
export function posedMesh(document: Document) {
  const vertices: { position: number[]; bind: number[]; owner: string; team: number }[] = [];
  const known = trianglesByDocument.get(document);
  const triangles: number[][] = known ?? [];
  for (const node of document.getRoot().listNodes()) {
    if (!node.getMesh()) continue;
    const matrices = matricesOf(node).map((matrix) => Float64Array.from(matrix));
    const joints = node.getSkin()?.listJoints() ?? [node];
    for (const primitive of node.getMesh()!.listPrimitives()) {
      const first = vertices.length;
      for (const { bind, slots, weights, owner, team } of unposed(primitive, joints)) {
        vertices.push({ position: skinned(bind, slots, weights, matrices), bind, owner, team });
      }
      if (known) continue;
      const indices = primitive.getIndices()!.getArray()!;
      for (let at = 0; at < indices.length; at += 3)
        triangles.push([0, 1, 2].map((corner) => first + indices[at + corner]));
    }
  }
  trianglesByDocument.set(document, triangles);
  return { vertices, triangles };
}

function skinned(bind: number[], slots: number[], weights: number[], matrices: Float64Array[]) {
  const [x, y, z] = [bind[0], bind[1], bind[2]];
  const position = [0, 0, 0];
  for (let slot = 0; slot < weights.length; slot++) {
    if (weights[slot] === 0) continue;
    const m = matrices[slots[slot]];
    for (let axis = 0; axis < 3; axis++)
      position[axis] += weights[slot] * (m[axis] * x + m[axis + 4] * y + m[axis + 8] * z + m[axis + 12]);
  }
  return position;
}

const trianglesByDocument = new WeakMap();
const unposedVertices = new WeakMap();

/** Read once, since a knight is posed hundreds of times. */
function unposed(primitive, joints: Node[]) {
  const element = (semantic, vertex) => primitive.getAttribute(semantic)?.getElement(vertex, []);
  const vertices =
    unposedVertices.get(primitive) ??
    Array.from({ length: primitive.getAttribute('POSITION').getCount() }, (_, vertex) => {
      const slots = element('JOINTS_0', vertex) ?? [0];
      const weights = element('WEIGHTS_0', vertex) ?? [1];
      const owner = joints[slots[weights.indexOf(Math.max(...weights))]].getName();
      return {
        bind: element('POSITION', vertex),
        slots,
        weights,
        owner,
        team: element('_TEAM', vertex)?.[0] ?? 0,
      };
    });
  unposedVertices.set(primitive, vertices);
  return vertices;
}

function matricesOf(node: Node) {
  const skin = node.getSkin();
  if (!skin) return [node.getWorldMatrix()];
  return skin
    .listJoints()
    .map((joint, index) =>
      mat4n.multiply(joint.getWorldMatrix(), skin.getInverseBindMatrices()!.getElement(index, [])),
    );
}

export function extent({ vertices }: ReturnType<typeof posedMesh>, axis: number) {
  const values = vertices.map(({ position }) => position[axis]);
  return { min: Math.min(...values), max: Math.max(...values) };
}
