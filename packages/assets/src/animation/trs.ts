import {
  clamp,
  FLOATS_PER_TRS,
  InputError,
  type Pose,
  restPose,
  TRS_OFFSET,
  TRS_WIDTH,
} from '@muster/shared';
import { quatd } from 'wgpu-matrix';
import type { SourceChannel, SourceClip, SourceNode } from '../source.ts';

/** Each pose holds ten numbers a node: its local translation, rotation quaternion and scale, in the file's units. */
export interface SampledClip {
  /** Seconds. */
  readonly duration: number;
  /** Evenly spaced from the clip's first instant to its last, both included. */
  readonly poses: readonly Pose[];
}

/** Of all of a clip's poses, which then take 512 MB. */
const MOST_SAMPLED_FLOATS = 2 ** 26;

type Floats = Float32Array | Float64Array;

const rotationA = quatd.create();
const rotationB = quatd.create();

/** The fewest samples that are at most `1 / fps` apart. */
export function sampleCount(duration: number, fps: number): number {
  // Key times are single precision, so a whole number of frames can come out a hair over.
  return duration > 0 ? Math.max(Math.ceil(duration * fps - 1e-3), 1) + 1 : 1;
}

/** The time of one of `count` samples that are evenly spaced over a clip. */
export function sampleTime({ start, duration }: SourceClip, sample: number, count: number): number {
  return start + (duration * sample) / Math.max(count - 1, 1);
}

/** Samples a clip of a model that has these `nodes` into whole poses, at most `1 / fps` seconds apart. */
export function sampleClip(nodes: readonly SourceNode[], clip: SourceClip, fps: number): SampledClip {
  if (!(fps > 0)) throw new InputError(`The fps to sample a clip at must be above 0, not ${fps}.`);
  const rest = restPose(nodes);
  const count = sampleCount(clip.duration, fps);
  if (count * rest.length > MOST_SAMPLED_FLOATS) {
    throw new InputError(
      `At ${fps} fps, the poses of clip "${clip.name}" would take over 512 MB. Lower the fps.`,
    );
  }
  const poses = Array.from({ length: count }, (_, sample) =>
    evaluateChannels(clip.channels, sampleTime(clip, sample, count), rest.slice()),
  );
  return { duration: clip.duration, poses };
}

/** The pose `time` seconds into the clip, or at its nearest end: lerp between samples, and slerp for rotations. */
export function interpolatePose(
  { duration, poses }: SampledClip,
  time: number,
  out: Pose = poses[0].slice(),
): Pose {
  const last = poses.length - 1;
  const position = duration > 0 ? clamp(time / duration, 0, 1) * last : 0;
  const from = poses[Math.floor(position)];
  const to = poses[Math.ceil(position)];
  const ratio = position % 1;
  for (let at = 0; at < out.length; at++) out[at] = from[at] + (to[at] - from[at]) * ratio;
  for (let at: number = TRS_OFFSET.rotation; at < out.length; at += FLOATS_PER_TRS) {
    slerp(from, at, to, at, ratio, out, at);
  }
  return out;
}

/** Changes only what `channels` animate. */
export function evaluateChannels(channels: readonly SourceChannel[], time: number, pose: Pose): Pose {
  for (const channel of channels) {
    evaluateChannel(channel, time, pose, channel.node * FLOATS_PER_TRS + TRS_OFFSET[channel.path]);
  }
  return pose;
}

/** Writes the channel's 3 or 4 values at `time` to `out`, from `at` on. */
export function evaluateChannel(channel: SourceChannel, time: number, out: Floats, at: number): void {
  const { times, values, path, interpolation } = channel;
  const width = TRS_WIDTH[path];
  const key = keyAtOrBefore(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'STEP' ? Math.max(time - times[key], 0) / span : 0;

  if (interpolation === 'CUBICSPLINE') {
    for (let lane = 0; lane < width; lane++) {
      const from = (key * 3 + 1) * width + lane;
      const to = (next * 3 + 1) * width + lane;
      const tangents = (1 - t) * values[from + width] - t * values[to - width];
      out[at + lane] =
        values[from] + (values[to] - values[from]) * t * t * (3 - 2 * t) + span * t * (1 - t) * tangents;
    }
    if (path === 'rotation') storeRotation(loadRotation(out, at, rotationA), out, at);
  } else if (path === 'rotation') {
    slerp(values, key * 4, values, next * 4, t, out, at);
  } else {
    for (let lane = 0; lane < 3; lane++) {
      out[at + lane] = values[key * 3 + lane] * (1 - t) + values[next * 3 + lane] * t;
    }
  }
}

/** The first key, if `time` comes before them all. */
function keyAtOrBefore(times: Float32Array, time: number): number {
  // A sample that is meant to be on a key can miss it by a rounding error.
  const reach = time + Math.abs(time) * 3e-7;
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= reach) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A quaternion of no length is taken as no rotation. */
function loadRotation(values: Floats, at: number, out: Float64Array): Float64Array {
  quatd.set(values[at], values[at + 1], values[at + 2], values[at + 3], out);
  return quatd.normalize(out, out);
}

function storeRotation(rotation: Float64Array, out: Floats, at: number): void {
  for (let lane = 0; lane < 4; lane++) out[at + lane] = rotation[lane];
}

function slerp(from: Floats, fromAt: number, to: Floats, toAt: number, t: number, out: Floats, at: number) {
  quatd.slerp(loadRotation(from, fromAt, rotationA), loadRotation(to, toAt, rotationB), t, rotationA);
  storeRotation(quatd.normalize(rotationA, rotationA), out, at);
}
