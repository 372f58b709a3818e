import {
  clamp,
  type Clip,
  countFrames,
  type ModelPlacement,
  Poser,
  REST_FRAME,
  type Skeleton,
  type Track,
  TRS_WIDTH,
} from '@muster/shared';
import { restOf } from '../animation/channels.ts';
import { evaluateChannel, sampleCount, sampleTime } from '../animation/trs.ts';
import { diagonalOf } from '../geometry/measure.ts';
import type { ModelSource, SourceChannel, SourceClip } from '../source.ts';
import { type BoneBoxes, boundsOfFrames, largestShift, measureBoneBoxes } from './bone-boxes.ts';
import { checkFrames, framesFit } from './limits.ts';
import type { Rig } from './rig.ts';

const USUAL_FPS = 30;
/** A quick clip gets up to this many times the usual frames. */
const MOST_MULTIPLE = 4;
/** How far a blend of two frames may stray from the true pose, as a share of the model's diagonal. */
const BLEND_TOLERANCE = 0.006;

export const UNPLACED: ModelPlacement = { offset: [0, 0, 0], scale: 1, yaw: 0 };

/** A skeleton and the clips whose frames its tracks hold. */
export interface Motion {
  readonly skeleton: Skeleton;
  readonly clips: readonly Clip[];
}

/** In the file's own units, and with no travel taken out. With no `fps`, each clip gets the rate that it needs. */
export function sampleMotion(
  source: ModelSource,
  rig: Rig,
  clips: readonly SourceClip[],
  fps?: number,
): Motion {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const counts = clips.map(({ duration }) => sampleCount(duration, fps ?? USUAL_FPS));
  checkFrames(source, rig, clips, sum(counts));
  if (fps !== undefined || !framesFit(source, rig, sum(counts) * 2))
    return sample(source, rig, clips, counts);

  const boxes = measureBoneBoxes(rig.mesh.vertices, rig.bones.length);
  const finer = clips.map((clip, index) => {
    const withMiddles = counts[index] * 2 - 1;
    const error = measureBlendError(sample(source, rig, [clip], [withMiddles]), boxes);
    // The error of a chord falls with the square of its length.
    const multiple = clamp(Math.ceil(Math.sqrt(error / BLEND_TOLERANCE)) || 1, 1, MOST_MULTIPLE);
    return (counts[index] - 1) * multiple + 1;
  });
  return sample(source, rig, clips, framesFit(source, rig, sum(finer)) ? finer : counts);
}

/** The same motion with the STEP keys of its gaits blended, since feet that hold and then jump have no speed. */
export function withoutSteps(
  source: ModelSource,
  rig: Rig,
  clips: readonly SourceClip[],
  motion: Motion,
  isGait: (clip: number) => boolean,
): Motion {
  const isStepped = ({ interpolation, times }: SourceChannel): boolean =>
    interpolation === 'STEP' && times.length > 2;
  if (!clips.some(({ channels }, clip) => isGait(clip) && channels.some(isStepped))) return motion;
  const blend = (channel: SourceChannel): SourceChannel =>
    isStepped(channel) ? { ...channel, interpolation: 'LINEAR' } : channel;
  const blended = clips.map((clip, index) =>
    isGait(index) ? { ...clip, channels: clip.channels.map(blend) } : clip,
  );
  return sample(
    source,
    rig,
    blended,
    motion.clips.map(({ frameCount }) => frameCount),
  );
}

function sample({ nodes }: ModelSource, rig: Rig, sources: readonly SourceClip[], counts: number[]): Motion {
  let end = 0;
  const clips = sources.map(({ name, duration, events }, index) => {
    const frameCount = counts[index];
    const firstFrame = (end += frameCount) - frameCount;
    return { name, duration, firstFrame, frameCount, groundSpeed: 0, ...(events && { events }) };
  });

  const tracks = new Map<string, Track>();
  for (const [index, source] of sources.entries()) {
    const { firstFrame, frameCount } = clips[index];
    for (const channel of source.channels) {
      const { node, path } = channel;
      const track = tracks.get(node + path) ?? { node, path, values: repeat(restOf(nodes[node], path), end) };
      tracks.set(node + path, track);
      for (let frame = 0; frame < frameCount; frame++) {
        const at = (firstFrame + frame) * TRS_WIDTH[path];
        evaluateChannel(channel, sampleTime(source, frame, frameCount), track.values, at);
      }
    }
  }
  const skeleton = {
    nodes,
    bones: rig.bones.map(({ node, inverseBind }) => ({ node, inverseBind: [...inverseBind] })),
    tracks: [...tracks.values()],
    clipStarts: sources.map(({ start }) => start),
    placement: UNPLACED,
  };
  return { skeleton, clips };
}

function repeat(value: readonly number[], count: number): Float32Array {
  const values = new Float32Array(value.length * count);
  values.set(value);
  for (let filled = value.length; filled < values.length; filled *= 2) values.copyWithin(filled, 0, filled);
  return values;
}

/** How far each odd frame is from the blend of its neighbours, as a share of the model's diagonal. */
function measureBlendError({ skeleton, clips }: Motion, boxes: BoneBoxes): number {
  const poser = new Poser(skeleton);
  const middle = poser.pose(REST_FRAME).skin();
  const diagonal = diagonalOf(boundsOfFrames(boxes, middle));
  let [before, after] = [poser.pose(0).skin(), poser.skin()];
  let largest = 0;
  for (let frame = 1; frame < countFrames(clips); frame += 2) {
    poser.pose(frame).skin(middle);
    poser.pose(frame + 1).skin(after);
    for (let at = 0; at < middle.length; at++) middle[at] -= (before[at] + after[at]) / 2;
    largest = Math.max(largest, largestShift(boxes, middle));
    [before, after] = [after, before];
  }
  return largest / diagonal;
}
