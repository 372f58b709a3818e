import { type RiggedModel, TRS_WIDTH, withSkin } from '@muster/shared';
import { withoutGuesses } from '../bake/strike.ts';
import { lengthOfTravel } from '../bake/traversals.ts';
import { weld } from '../geometry/vertices.ts';
import { type ModelSource, type SourceClip, UNMOVED } from '../source.ts';

/** A baked model as a source again, in its first file's units. Its parts are one mesh, and its keys are its frames. */
export function importBaked(model: RiggedModel, name: string): ModelSource {
  const { skeleton, materials, images } = model;
  // A last node holds the mesh, and stands for the origin.
  const holder = skeleton.nodes.length;
  const nodes = [...skeleton.nodes, { name: 'baked mesh', parent: -1, rest: UNMOVED }];
  const skin = {
    joints: skeleton.bones.map(({ node }) => (node < 0 ? holder : node)),
    inverseBinds: skeleton.bones.map(({ inverseBind }) => Float64Array.from(inverseBind)),
  };
  const vertices = withSkin(model.vertices);
  const parts = model.lods[0].sections.map(({ material, firstIndex, indexCount }) => ({
    ...weld({ vertices, indices: model.indices.subarray(firstIndex, firstIndex + indexCount) }),
    node: holder,
    skin,
    material,
  }));
  const joints = model.kind === 'animated' ? [...new Set(skin.joints)] : [];
  const clips = model.clips.map((_, clip) => importFrames(model, clip));
  return { name, nodes, joints, parts, materials, images, clips, warnings: [] };
}

function importFrames({ clips, skeleton }: RiggedModel, clip: number): SourceClip {
  const { name, duration, firstFrame, frameCount, traversal } = clips[clip];
  const start = skeleton.clipStarts[clip];
  const step = duration / Math.max(frameCount - 1, 1);
  const times = Float32Array.from({ length: frameCount }, (_, frame) => start + frame * step);
  const channels = skeleton.tracks.map(({ node, path, values }) => ({
    node,
    path,
    interpolation: 'LINEAR' as const,
    times,
    values: values.subarray(firstFrame * TRS_WIDTH[path], (firstFrame + frameCount) * TRS_WIDTH[path]),
  }));
  const imported = { name, start, duration, channels, events: withoutGuesses(clips[clip]).events };
  if (!traversal) return imported;
  const { entry, contacts, obstacle } = traversal;
  return {
    ...imported,
    traversal: { marks: { entry, contacts, obstacle }, travel: lengthOfTravel(clips[clip]) },
  };
}
