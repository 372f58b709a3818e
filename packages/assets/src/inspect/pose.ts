import {
  type BoneFrame,
  type Box,
  clamp,
  frameOf,
  placementMatrix,
  Poser,
  REST_FRAME,
  type RiggedModel,
  riseAt,
  rootMotionAt,
  skinPositions,
  withSkin,
} from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { transformPoints } from '../geometry/transform.ts';
import { subdivideSphere } from '../bake/sphere.ts';
import { boxOf } from '../geometry/measure.ts';
import { countUp, gatherVertices } from '../geometry/vertices.ts';

export interface Instant {
  /** An index into the model's clips. */
  readonly clip: number;
  /** In the seconds of the clip's file. Outside the clip, its nearest end holds. */
  readonly time: number;
}

/**
 * A baked model's full-detail vertices, skinned as the shader skins them, then taken back to its file's units
 * with the root motion put back. With no `instant`, they are in the rest pose.
 */
export function poseInFileUnits(model: RiggedModel, instant?: Instant): Float32Array {
  const { skeleton } = model;
  const toFile = mat4d.inverse(placementMatrix(skeleton.placement));
  let frame: BoneFrame;
  if (instant) {
    const clip = model.clips[instant.clip];
    const played = instant.time - skeleton.clipStarts[instant.clip];
    const phase = clip.duration > 0 ? clamp(played / clip.duration, 0, 1) : 0;
    const { x, z } = rootMotionAt(clip, phase, { x: 0, z: 0 });
    mat4d.translate(toFile, [x, riseAt(clip, phase), z], toFile);
    frame = blendFrames(model, clip.firstFrame + phase * (clip.frameCount - 1));
  } else {
    frame = new Poser(skeleton).pose(REST_FRAME).skin();
  }
  return transformPoints(skinFullDetail(model, frame), toFile);
}

/** The box of the idle clip's first frame, as it is drawn. A model's own bounds also cover its leaps and falls. */
export function measureStanding(model: RiggedModel): Box {
  if (model.kind !== 'animated') return model.bounds;
  return boxOf(skinFullDetail(model, blendFrames(model, model.clips[model.roles.idle ?? 0].firstFrame)));
}

function blendFrames({ matrices, boneCount }: RiggedModel, position: number): BoneFrame {
  const next = frameOf(matrices, boneCount, Math.ceil(position));
  return frameOf(matrices, boneCount, Math.floor(position)).map(
    (value, at) => value + (next[at] - value) * (position % 1),
  );
}

/** Coarse levels have vertices of their own, which are left out. */
function skinFullDetail({ vertices, indices, lods, sphere }: RiggedModel, frame: BoneFrame): Float32Array {
  if (sphere)
    return skinPositions(
      subdivideSphere({ vertices, indices }, sphere, sphere.errors.length - 1).vertices,
      frame,
    );
  const used = new Uint8Array(vertices.count);
  for (const { firstIndex, indexCount } of lods[0].sections) {
    for (let at = firstIndex; at < firstIndex + indexCount; at++) used[indices[at]] = 1;
  }
  const order = countUp(vertices.count).filter((vertex) => used[vertex]);
  return skinPositions(gatherVertices(withSkin(vertices), order), frame);
}
