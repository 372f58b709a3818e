import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { mat4d } from 'wgpu-matrix';
import { aboutZ, box, Builder } from './documents.ts';

const aboutX = (angle) => [Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)];

/**
 * A skinned figure 2 high. The options say how an exporter might have saved it, and leave its looks alone:
 * its bones are in units of `unit`, and lie on their back in an armature that is `zUp`.
 */
export function figure({ rename = (name) => name, unit = 1, zUp = false, mesh = true, reach = 1 } = {}) {
  const builder = new Builder();
  const local = (vector) => vector.map((value) => value / unit);
  const inArmature = ([x, y, z]) => local(zUp ? [x, -z, y] : [x, y, z]);
  const armature = builder.node('Armature').setScale([unit, unit, unit]);
  const hips = builder.node(rename('Hips'), armature).setTranslation(inArmature([0, 1, 0]));
  if (zUp) {
    armature.setRotation(aboutX(-Math.PI / 2));
    hips.setRotation(aboutX(Math.PI / 2));
  }
  const spine = builder.node(rename('Spine'), hips).setTranslation(local([0, 0.2, 0]));
  const arm = builder.node(rename('RightArm'), spine).setTranslation(local([0.2, 0.5, 0]));
  const hand = builder.node(rename('RightHand'), arm).setTranslation(local([0.5 * reach, 0, 0]));
  const joints = [hips, spine, arm, hand];
  const inverses = joints.flatMap((joint) => [...mat4d.inverse(joint.getWorldMatrix())]);
  const skin = builder.document.createSkin().setInverseBindMatrices(builder.accessor(inverses, 16));
  for (const joint of joints) skin.addJoint(joint);

  const limbs = [
    box([-0.2, 0, -0.1], [0.2, 1.2, 0.1]),
    box([-0.2, 1.2, -0.1], [0.2, 2, 0.1]),
    box([0.2, 1.65, -0.05], [0.2 + 0.5 * reach, 1.75, 0.05]),
    box([0.2 + 0.5 * reach, 1.65, -0.05], [0.3 + 0.5 * reach, 1.75, 0.05]),
  ];
  for (const [joint, limb] of mesh ? limbs.entries() : []) {
    const each = (lanes) => Array.from({ length: 8 }, () => lanes).flat();
    const JOINTS_0 = Uint8Array.from(each([joint, 0, 0, 0]));
    const primitive = builder.primitive({ ...limb, JOINTS_0, WEIGHTS_0: each([1, 0, 0, 0]) });
    builder.node(['Legs', 'Chest', 'Sleeve', 'Glove'][joint], armature, primitive).setSkin(skin);
  }

  /** Bows and waves, with the hips going through `places`. */
  function act(
    name,
    places = [
      [0, 1, 0],
      [0, 0.8, 0.3],
      [0, 1, 0],
    ],
  ) {
    const times = [0, 0.5, 1];
    return builder.clip(
      name,
      [hips, 'translation', places.map((_, key) => key / (places.length - 1)), places.flatMap(inArmature)],
      [hips, 'rotation', times, [0, 0.4, 0].flatMap((angle) => aboutX(angle + (zUp ? Math.PI / 2 : 0)))],
      [arm, 'rotation', times, [0, 1, 0].flatMap(aboutZ)],
      [hand, 'translation', [0, 1], [0, 1].flatMap(() => local([0.5 * reach, 0, 0]))],
    );
  }
  return { builder, armature, hips, spine, arm, hand, act };
}

/** Writes builders as GLB, bytes and text as they are, and anything else as JSON. Returns what makes their paths. */
export async function saveFiles(files) {
  const folder = await mkdtemp(join(tmpdir(), 'muster-models-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    const data = content instanceof Builder ? await content.glb() : isRaw ? content : JSON.stringify(content);
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), data);
  }
  return (name = '') => join(folder, name);
}

export function pointsOf(positions) {
  return Array.from({ length: positions.length / 3 }, (_, at) => [...positions.subarray(at * 3, at * 3 + 3)]);
}
