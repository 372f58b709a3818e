import {
  type Animation,
  type AnimationSampler,
  type Document,
  ImageUtils,
  Node,
  Root,
} from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import { InputError, TRS_WIDTH } from '@muster/shared';
import { readFloats, readKeyTimes } from '../import/accessors.ts';
import { importImage } from '../import/image.ts';
import { addAccessor } from './write-piece.ts';

const COMPRESSION = new Set<string>(
  [EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization].map((kind) => kind.EXTENSION_NAME),
);
/** Carried over unopened: only an extension can refer to these. */
const OPAQUE_IMAGES = new Set(['image/ktx2', 'image/avif']);
const IDENTITY_ROW = [0, 0, 0, 1];

/** Puts right what exporters often get wrong, and that viewers forgive but the Khronos validator does not. */
export function mendDocument(document: Document, warnings: Set<string>): void {
  mendTextures(document, warnings);
  mendNodes(document);
  mendSkins(document);
  document
    .getRoot()
    .listAnimations()
    .forEach((animation, index) => mendAnimation(document, animation, index));
}

/** Leaves one uncompressed buffer, with only the accessors that are in use. */
export function packPlainly(document: Document): void {
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed()) {
    if (COMPRESSION.has(extension.extensionName)) extension.dispose();
  }
  const old = root.listBuffers();
  const buffer = document.createBuffer();
  for (const accessor of root.listAccessors()) {
    if (accessor.listParents().every((parent) => parent instanceof Root)) accessor.dispose();
    else accessor.setBuffer(buffer);
  }
  for (const emptied of old) emptied.dispose();
}

function mendTextures(document: Document, warnings: Set<string>): void {
  for (const [index, texture] of document.getRoot().listTextures().entries()) {
    const bytes = texture.getImage();
    const type = bytes && bytes.length >= 16 ? ImageUtils.getMimeType(bytes) : null;
    if (type && (OPAQUE_IMAGES.has(type) || importImage(bytes!, '', new Set()))) {
      if (type === 'image/webp') document.createExtension(EXTTextureWebP).setRequired(true);
      texture.setMimeType(type);
      continue;
    }
    // Reading has already warned of one that is missing.
    if (bytes)
      warnings.add(
        `${texture.getURI() || `Image ${index}`} is damaged or of an unknown type, and is left out.`,
      );
    texture.dispose();
  }
}

function mendNodes(document: Document): void {
  for (const node of document.getRoot().listNodes()) {
    if (![...node.getTranslation(), ...node.getScale()].every(Number.isFinite)) {
      throw new InputError(`The transform of node "${node.getName()}" is not made of numbers.`);
    }
    const [x, y, z, w] = node.getRotation();
    const length = Math.hypot(x, y, z, w);
    if (!(length > 0)) node.setRotation([0, 0, 0, 1]);
    else if (Math.abs(length - 1) > 1e-6 || Math.max(...[x, y, z, w].map(Math.abs)) > 1) {
      node.setRotation([x / length, y / length, z / length, w / length]);
    }
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    if (!primitives.some((primitive) => primitive.getAttribute('JOINTS_0'))) node.setSkin(null);
  }
}

function mendSkins(document: Document): void {
  for (const skin of document.getRoot().listSkins()) {
    const inverseBinds = skin.getInverseBindMatrices();
    const floats = inverseBinds && readFloats(inverseBinds, 'the inverse bind matrices');
    floats?.forEach((_, at) => at % 4 === 3 && (floats[at] = IDENTITY_ROW[(at >> 2) % 4]));

    const lines = skin.listJoints().map(ancestry);
    const skeleton = skin.getSkeleton();
    if (skeleton && !lines.every((line) => line.includes(skeleton))) skin.setSkeleton(null);
    const users = skin.listParents().filter((parent) => parent instanceof Node);
    plantTogether(document, new Set(lines.map((line) => line.at(-1)!)), users);
  }
}

/** A skin's joints need one root, which is in every scene that shows the skin. */
function plantTogether(document: Document, tops: ReadonlySet<Node>, users: readonly Node[]): void {
  const shown = new Set([...tops, ...users.map((user) => ancestry(user).at(-1))]);
  const scenes = document
    .getRoot()
    .listScenes()
    .filter((scene) => scene.listChildren().some((node) => shown.has(node)));
  const common = tops.size === 1 ? [...tops][0] : document.createNode('skeleton');
  if (tops.size > 1) for (const top of tops) common.addChild(top);
  for (const scene of scenes) if (!scene.listChildren().includes(common)) scene.addChild(common);
}

function ancestry(node: Node): Node[] {
  const line = [];
  for (let link: Node | null = node; link; link = link.getParentNode()) line.push(link);
  return line;
}

function mendAnimation(document: Document, animation: Animation, index: number): void {
  const what = `the keys of clip "${animation.getName() || `animation_${index}`}"`;
  const driven = new Map<Node, Set<string>>();
  // Of two channels with one target, the later plays.
  for (const channel of animation.listChannels().toReversed()) {
    const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
    const width =
      path === 'weights'
        ? node?.getMesh()?.listPrimitives()[0].listTargets().length
        : path && TRS_WIDTH[path];
    if (node && path && width && sampler?.getInput()?.getCount() && !driven.get(node)?.has(path)) {
      driven.set(node, (driven.get(node) ?? new Set<string>()).add(path));
      mendKeys(document, sampler, path, width, what);
    } else {
      channel.dispose();
    }
  }
  const used = new Set(animation.listChannels().map((channel) => channel.getSampler()));
  for (const sampler of animation.listSamplers()) if (!used.has(sampler)) sampler.dispose();
  if (used.size === 0) animation.dispose();
}

function mendKeys(
  document: Document,
  sampler: AnimationSampler,
  path: string,
  width: number,
  what: string,
): void {
  const times = readKeyTimes(sampler.getInput()!, what);
  separateTimes(times);
  const cubic = sampler.getInterpolation() === 'CUBICSPLINE';
  const length = times.length * width * (cubic ? 3 : 1);
  const output = sampler.getOutput();
  const values = output && readFloats(output, what);
  if (!values || values.length < length) throw new InputError(`Values are missing from ${what}.`);
  if (path === 'rotation') normalizeKeys(values, cubic);
  if (values !== output.getArray() || values.length > length) {
    sampler.setOutput(addAccessor(document, output.getType(), values.slice(0, length)));
  }
}

/** Two keys at one time are a jump, which glTF allows only as two times a hair apart. */
function separateTimes(times: Float32Array): void {
  for (let key = 1; key < times.length; key++) {
    if (times[key] <= times[key - 1]) times[key] = times[key - 1] + Math.max(times[key - 1] * 2e-7, 1e-7);
  }
}

function normalizeKeys(rotations: Float32Array, cubic: boolean): void {
  for (let at = cubic ? 4 : 0; at < rotations.length; at += cubic ? 12 : 4) {
    const length = Math.hypot(rotations[at], rotations[at + 1], rotations[at + 2], rotations[at + 3]);
    if (Math.abs(length - 1) < 1e-6) continue;
    for (let lane = 0; lane < 4; lane++)
      rotations[at + lane] = length ? rotations[at + lane] / length : IDENTITY_ROW[lane];
  }
}
