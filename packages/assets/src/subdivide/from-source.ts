import {
  Document,
  type Material,
  type Node,
  type Primitive,
  type Skin,
  type Texture,
  TextureInfo,
} from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import { type BakedMaterial, type BakedTexture, clamp, FULL_WEIGHT, TRS_WIDTH } from '@muster/shared';
import { LINEAR_OF_BYTE } from '../geometry/color.ts';
import { weld } from '../geometry/vertices.ts';
import type { ModelSource, SourceClip, SourcePart, SourceSkin } from '../source.ts';
import { addAccessor } from './write-piece.ts';

const WRAP_MODES = {
  repeat: TextureInfo.WrapMode.REPEAT,
  'mirror-repeat': TextureInfo.WrapMode.MIRRORED_REPEAT,
  'clamp-to-edge': TextureInfo.WrapMode.CLAMP_TO_EDGE,
};

/** The way back from importing, for a model that has no glTF file of its own. */
export function documentFromSource(source: ModelSource): Document {
  const document = new Document();
  const scene = document.createScene(source.name);
  document.getRoot().setDefaultScene(scene);
  const nodes: Node[] = [];
  for (const { name, parent, rest } of source.nodes) {
    const [tx, ty, tz, x, y, z, w, sx, sy, sz] = rest;
    const node = document
      .createNode(name)
      .setTranslation([tx, ty, tz])
      .setRotation([x, y, z, w])
      .setScale([sx, sy, sz]);
    (nodes[parent] ?? scene).addChild(node);
    nodes.push(node);
  }
  const textures = source.images.map(({ mimeType, bytes }) =>
    document.createTexture().setMimeType(mimeType).setImage(bytes),
  );
  const materials = source.materials.map((material) => addMaterial(document, material, textures));

  const skins = new Map<SourceSkin, Skin>();
  for (const part of source.parts) {
    if (part.skin && !skins.has(part.skin)) skins.set(part.skin, addSkin(document, part.skin, nodes));
    const holder = holderOf(document, nodes[part.node], part.skin && skins.get(part.skin)!, part.meshName);
    holder.getMesh()!.addPrimitive(addPrimitive(document, part).setMaterial(materials[part.material]));
  }
  for (const clip of source.clips) addAnimation(document, clip, nodes);
  return document;
}

/** A glTF node has one skin or none for all its primitives, so a part that differs goes on a child. */
function holderOf(document: Document, node: Node, skin: Skin | null, meshName?: string): Node {
  if (node.getMesh() && node.getSkin() === skin) return node;
  const holder = node.getMesh() ? document.createNode(`${node.getName()}_part`) : node;
  if (holder !== node) node.addChild(holder);
  return holder.setSkin(skin).setMesh(document.createMesh(meshName));
}

function addSkin(document: Document, { joints, inverseBinds }: SourceSkin, nodes: readonly Node[]): Skin {
  const matrices = new Float32Array(inverseBinds.flatMap((matrix) => [...matrix]));
  const skin = document.createSkin().setInverseBindMatrices(addAccessor(document, 'MAT4', matrices));
  const taken = new Set<number>();
  for (const joint of joints) {
    if (joint >= 0 && !taken.has(joint)) {
      skin.addJoint(nodes[joint]);
      taken.add(joint);
      continue;
    }
    // Each joint of a glTF skin needs a node to itself.
    const follower = document.createNode(joint < 0 ? 'origin' : `${nodes[joint].getName()}_bone`);
    (nodes[joint] ?? document.getRoot().getDefaultScene()).addChild(follower);
    skin.addJoint(follower);
  }
  return skin;
}

function addPrimitive(document: Document, part: SourcePart): Primitive {
  const { vertices, indices } = weld(part);
  const { count, colors } = vertices;
  const primitive = document.createPrimitive().setIndices(addAccessor(document, 'SCALAR', indices.slice()));
  const add = (semantic: string, type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', values: ArrayLike<number>) =>
    primitive.setAttribute(semantic, addAccessor(document, type, new Float32Array(values)));
  add('POSITION', 'VEC3', vertices.positions);
  add('NORMAL', 'VEC3', vertices.normals);
  add('TEXCOORD_0', 'VEC2', vertices.uvs);
  const linear = new Float32Array(count * 3).map((_, at) => LINEAR_OF_BYTE[colors[at + Math.floor(at / 3)]]);
  if (linear.some((channel) => channel < 1)) add('COLOR_0', 'VEC3', linear);
  const team = new Float32Array(count).map((_, vertex) => colors[vertex * 4 + 3] / 255);
  if (team.some((share) => share > 0)) add('_TEAM', 'SCALAR', team);
  if (part.skin) {
    primitive.setAttribute('JOINTS_0', addAccessor(document, 'VEC4', vertices.joints.slice()));
    add(
      'WEIGHTS_0',
      'VEC4',
      Float32Array.from(vertices.weights, (weight) => weight / FULL_WEIGHT),
    );
  }
  return primitive;
}

/** Undoes `blinnPhong` of the importer, as far as its clamps allow. */
function addMaterial(document: Document, baked: BakedMaterial, textures: readonly Texture[]): Material {
  const { name, ambient, diffuse, specular, shininess, emissive, diffuseMap, normalMap, alphaCutoff } = baked;
  const roughness = Math.max(...specular) > 0 ? Math.min((2 / (shininess + 2)) ** 0.25, 1) : 1;
  const darkening = 1 - Math.max(...diffuse) / Math.max(...ambient);
  const glow = Math.max(...emissive, 1);
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([clamp(ambient[0], 0, 1), clamp(ambient[1], 0, 1), clamp(ambient[2], 0, 1), 1])
    .setRoughnessFactor(roughness)
    .setMetallicFactor(darkening > 0 ? Math.min(darkening / (0.4 * (1 - roughness)), 1) : 0)
    .setEmissiveFactor([emissive[0] / glow, emissive[1] / glow, emissive[2] / glow])
    .setDoubleSided(baked.doubleSided);
  if (glow > 1) {
    const strength = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
    material.setExtension(strength.extensionName, strength.setEmissiveStrength(glow));
  }
  if (alphaCutoff > 0) material.setAlphaMode('MASK').setAlphaCutoff(alphaCutoff);
  if (diffuseMap) {
    material.setBaseColorTexture(textures[diffuseMap.image]);
    setSampler(material.getBaseColorTextureInfo()!, diffuseMap);
  }
  if (normalMap) {
    material.setNormalTexture(textures[normalMap.image]).setNormalScale(normalMap.scale);
    setSampler(material.getNormalTextureInfo()!, normalMap);
  }
  return material;
}

function setSampler(info: TextureInfo, { wrapU, wrapV, magFilter }: BakedTexture): void {
  info.setWrapS(WRAP_MODES[wrapU]).setWrapT(WRAP_MODES[wrapV]);
  if (magFilter === 'nearest') info.setMagFilter(TextureInfo.MagFilter.NEAREST);
}

function addAnimation(
  document: Document,
  { name, channels, events }: SourceClip,
  nodes: readonly Node[],
): void {
  const animation = document.createAnimation(name).setExtras(events ? { events } : {});
  for (const { node, path, interpolation, times, values } of channels) {
    const width = TRS_WIDTH[path];
    const keys = values.slice(0, times.length * width * (interpolation === 'CUBICSPLINE' ? 3 : 1));
    const sampler = document
      .createAnimationSampler()
      .setInterpolation(interpolation)
      .setInput(addAccessor(document, 'SCALAR', times.slice()))
      .setOutput(addAccessor(document, `VEC${width}`, keys));
    const channel = document.createAnimationChannel().setTargetNode(nodes[node]).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }
}
