import { InputError, restPose, type Vec3, worldMatrices } from '@muster/shared';
import { parse } from 'pathe';
import { quatd } from 'wgpu-matrix';
import { renumberImages } from '../bake/maps.ts';
import { checkTriangles } from '../limits.ts';
import { suggest } from '../names.ts';
import { countPartTriangles, type ModelSource } from '../source.ts';
import { matchBones } from './bone-names.ts';
import { unitOf } from './map-bones.ts';

export interface Attachment {
  readonly bone: string;
  /** Along the bone's axes, in the units of the model's scene. */
  readonly position: Vec3;
  /** Radians about the bone's X, then its Y, then its Z. */
  readonly rotation: Vec3;
  readonly scale: number;
}

/** The model with `item`, in its rest pose, fixed to one of its bones. */
export function attach(model: ModelSource, item: ModelSource, attachment: Attachment): ModelSource {
  if (item.parts.length === 0) throw new InputError(`${item.name} has no triangles to attach.`);
  checkTriangles(countPartTriangles(model.parts) + countPartTriangles(item.parts));
  const [bone] = matchBones(model, [attachment.bone], 1);
  if (bone < 0) {
    const names = [...model.joints, ...model.nodes.keys()].map((node) => model.nodes[node].name);
    throw new InputError(
      `${model.name} has no bone "${attachment.bone}". ${suggest(attachment.bone, names)}`,
    );
  }

  const holder = model.nodes.length;
  // The holder stands in for the item's origin, which was -1.
  const renumber = (node: number): number => holder + 1 + node;
  const nodes = [
    { name: parse(item.name).name, parent: bone, rest: holderRest(model, bone, attachment) },
    ...item.nodes.map((node) => ({ ...node, parent: renumber(node.parent) })),
  ];
  const parts = item.parts.map((part) => ({
    ...part,
    node: renumber(part.node),
    skin: part.skin && { ...part.skin, joints: part.skin.joints.map(renumber) },
    material: model.materials.length + part.material,
    attached: true,
  }));

  // Packs paint a character and its weapons from one texture.
  const images = [...model.images];
  const imageNumbers = item.images.map((image) => {
    const twin = images.findIndex(({ bytes }) => sameBytes(bytes, image.bytes));
    return twin >= 0 ? twin : images.push(image) - 1;
  });
  const materials = item.materials.map((material) =>
    renumberImages(material, (image) => imageNumbers[image]),
  );
  return {
    ...model,
    nodes: [...model.nodes, ...nodes],
    parts: [...model.parts, ...parts],
    materials: [...model.materials, ...materials],
    images,
    warnings: [...model.warnings, ...item.warnings.map((warning) => `${item.name}: ${warning}`)],
  };
}

/** Undoes the bone's own scale, so that an armature scaled by 0.01 does not shrink a sword. */
function holderRest(
  { nodes }: ModelSource,
  bone: number,
  { position, rotation, scale }: Attachment,
): number[] {
  const unit = unitOf(worldMatrices(nodes, restPose(nodes))[bone]) || 1;
  const size = scale / unit;
  return [...position.map((value) => value / unit), ...quatd.fromEuler(...rotation, 'zyx'), size, size, size];
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}
