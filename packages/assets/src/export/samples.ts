import { FLOATS_PER_TRS, type Pose, TRS_OFFSET } from '@muster/shared';
import { evaluateChannel, sampleCount } from '../animation/trs.ts';
import type { SourceChannel } from '../source.ts';

/** From the first key of some channels to their last, in the file's seconds. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One node's local TRS, every `1 / fps` from the start, and at the end. */
export interface Samples extends Span {
  readonly fps: number;
  readonly times: Float64Array;
  /** `FLOATS_PER_TRS` a sample. */
  readonly values: Float64Array;
}

export function spanOf(channels: readonly SourceChannel[]): Span {
  return {
    start: Math.min(...channels.map(({ times }) => times[0])),
    end: Math.max(...channels.map(({ times }) => times[times.length - 1])),
  };
}

export function countSamples({ start, end }: Span, fps: number): number {
  return sampleCount(end - start, fps);
}

/** `still` gives the values that no channel drives. */
export function sampleNode(still: Pose, channels: readonly SourceChannel[], fps: number): Samples {
  const span = spanOf(channels);
  const count = countSamples(span, fps);
  const times = new Float64Array(count).map((_, sample) => span.start + sample / fps);
  times[count - 1] = span.end;
  const values = new Float64Array(count * FLOATS_PER_TRS);
  for (let sample = 0, at = 0; sample < count; sample++, at += FLOATS_PER_TRS) {
    values.set(still, at);
    for (const channel of channels)
      evaluateChannel(channel, times[sample], values, at + TRS_OFFSET[channel.path]);
  }
  return { ...span, fps, times, values };
}
