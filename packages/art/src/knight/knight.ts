import type { Node, vec3, vec4 } from '@gltf-transform/core';
import { mat4n, vec3n } from 'wgpu-matrix';
import { ModelWriter } from '../model-writer.ts';
import { tessellate } from '../modelling/tessellate.ts';
import { perform, writeClip } from './animate.ts';
import { crouch } from './clips/crouch.ts';
import { death } from './clips/death.ts';
import { fall } from './clips/fall.ts';
import { hit } from './clips/hit.ts';
import { idle } from './clips/idle.ts';
import { jump } from './clips/jump.ts';
import { land } from './clips/land.ts';
import { run } from './clips/run.ts';
import { slash } from './clips/slash.ts';
import { sneak } from './clips/sneak.ts';
import { sprint } from './clips/sprint.ts';
import { overarmThrow } from './clips/throw.ts';
import { walk } from './clips/walk.ts';
import { FINISHES } from './paints.ts';
import { CROSSINGS } from './parkour/crossings.ts';
import { helmet } from './parts/helmet.ts';
import { limbs } from './parts/limbs.ts';
import { torso } from './parts/torso.ts';
import { shield, SHIELD_MOUNT, sword, SWORD_MOUNT } from './parts/weapons.ts';
import type { Rig } from './rig.ts';
import { JOINTS, SIDES } from './skeleton.ts';

/** A skinned knight, 1.8 m tall, with a clip for every role and for crossing obstacles. */
export function createKnightGlb(): Promise<Uint8Array> {
  const writer = new ModelWriter('Knight', FINISHES);
  const clips = [
    idle,
    walk,
    run,
    slash,
    hit,
    death,
    jump,
    fall,
    land,
    crouch,
    sneak,
    sprint,
    overarmThrow,
    ...CROSSINGS,
  ];
  const performances = clips.map(perform);
  const root = writer.node('Root');
  const nodes = writeSkeleton(writer, root, performances[0][0]);
  clips.forEach((clip, index) => writeClip(writer, root, nodes, clip, performances[index]));

  const inverseBinds = Object.values(JOINTS).map(({ position }) => mat4n.translation(vec3n.negate(position)));
  const skin = writer.document
    .createSkin('Knight')
    .setSkeleton(nodes.Hips)
    .setInverseBindMatrices(writer.floats('MAT4', inverseBinds));
  for (const node of Object.values(nodes)) skin.addJoint(node);
  const body = tessellate([...helmet(), ...torso(), ...SIDES.flatMap(limbs)]);
  writer
    .node('Body')
    .setMesh(writer.mesh('Body', body, Object.keys(JOINTS)))
    .setSkin(skin);

  const weapons = [
    { name: 'Sword', hand: nodes.RightHand, shapes: sword(), ...SWORD_MOUNT },
    { name: 'Shield', hand: nodes.LeftHand, shapes: shield(), ...SHIELD_MOUNT },
  ];
  for (const { name, hand, shapes, translation, rotation } of weapons) {
    writer
      .node(name, hand)
      .setMesh(writer.mesh(name, tessellate(shapes)))
      .setTranslation(translation as vec3)
      .setRotation(rotation as vec4);
  }
  return writer.toGlb();
}

// A host names a bake after this, so every kind that is a knight shares one.
createKnightGlb.modelName = 'knight';

/** The nodes rest in `stance` and not in the bind pose, so that the knight looks right with no clip playing. */
function writeSkeleton(writer: ModelWriter, root: Node, stance: Rig): Record<string, Node> {
  const nodes: Record<string, Node> = {};
  for (const [name, { parent, position }] of Object.entries(JOINTS)) {
    const translation = parent
      ? vec3n.subtract(position, JOINTS[parent].position)
      : stance.joints[name].position;
    nodes[name] = writer
      .node(name, parent ? nodes[parent] : root)
      .setTranslation(translation as vec3)
      .setRotation(stance.localRotation(name) as vec4);
  }
  return nodes;
}
