import { type AnimationSample, placeNodes, type RiggedModel, type TrackSample } from '@muster/shared';

export interface Joint {
  readonly node: number;
  /** The node of another joint, or -1. */
  readonly parent: number;
}

/** A model's joints, and where they are in a pose. */
export class JointTree {
  readonly joints: readonly Joint[];
  readonly #model: RiggedModel;
  readonly #frame: Float32Array;
  readonly #posed: Float32Array;

  constructor(model: RiggedModel) {
    const { nodes } = model.skeleton;
    this.joints = model.kind === 'animated' ? findJoints(model.skeleton) : [];
    this.#model = model;
    this.#frame = new Float32Array(nodes.length * 3);
    this.#posed = new Float32Array(nodes.length * 3);
  }

  /** Each node's x, y and z, blended as the GPU blends the bones. The result is reused. */
  pose({ current, from, weight }: Readonly<AnimationSample>): Float32Array {
    this.#posed.fill(0);
    this.#addTrack(current, weight);
    this.#addTrack(from, 1 - weight);
    return this.#posed;
  }

  #addTrack({ clip, frame, nextFrame, ratio }: TrackSample, weight: number): void {
    const { firstFrame } = this.#model.clips[clip];
    this.#addFrame(firstFrame + frame, weight * (1 - ratio));
    this.#addFrame(firstFrame + nextFrame, weight * ratio);
  }

  #addFrame(frame: number, weight: number): void {
    if (weight === 0) return;
    placeNodes(this.#model, frame, this.#frame);
    for (let at = 0; at < this.#posed.length; at++) this.#posed[at] += this.#frame[at] * weight;
  }
}

/** The bones, with the nodes between and below them. Not those above or beside them all, such as an IK target. */
function findJoints({ nodes, bones }: RiggedModel['skeleton']): Joint[] {
  const boneNodes = new Set(bones.map(({ node }) => node));
  const branches = new Uint32Array(nodes.length);
  // A parent comes before its children.
  for (let node = nodes.length - 1; node >= 0; node--) {
    const { parent } = nodes[node];
    if (parent >= 0 && (boneNodes.has(node) || branches[node] > 0)) branches[parent]++;
  }
  const carried = new Set<number>();
  const joints = new Map<number, Joint>();
  for (const [node, { parent }] of nodes.entries()) {
    if (boneNodes.has(node) || carried.has(parent)) carried.add(node);
    const isJoined = joints.has(parent);
    const isForkOrLink = branches[node] >= (isJoined ? 1 : 2);
    if (carried.has(node) || isForkOrLink) joints.set(node, { node, parent: isJoined ? parent : -1 });
  }
  return [...joints.values()];
}
