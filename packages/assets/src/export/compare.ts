import { FLOATS_PER_TRS, type Pose, TRS_OFFSET, type TrsPath } from '@muster/shared';
import { evaluateChannel, interpolatePose } from '../animation/trs.ts';
import type { SourceChannel } from '../source.ts';
import type { Samples } from './samples.ts';

/** How far a value may wander, as a share of its size or of 1, and still be an exporter's rounding. */
const NOISE = 1e-5;
const CUBIC_PROBES = { perKey: 32, perSample: 8 };

export interface Peak {
  /** A distance in the parent's units, an angle in radians, or the largest difference along an axis of scale. */
  readonly value: number;
  readonly time: number;
}

const exact: Pose = new Float64Array(FLOATS_PER_TRS);
const estimate: Pose = new Float64Array(FLOATS_PER_TRS);

/** Whether one part of two single-node poses differs by more than rounding. */
export function differ(path: TrsPath, a: Pose, b: Pose): boolean {
  const at = TRS_OFFSET[path];
  const size = path === 'rotation' ? 1 : Math.hypot(a[at], a[at + 1], a[at + 2]);
  return difference(path, a, b) > NOISE * Math.max(size, 1);
}

export function changes(channel: SourceChannel): boolean {
  const { path, times } = channel;
  evaluateChannel(channel, times[0], estimate, TRS_OFFSET[path]);
  let changed = false;
  probe(channel, 0, (time) => {
    if (changed) return;
    evaluateChannel(channel, time, exact, TRS_OFFSET[path]);
    changed = differ(path, estimate, exact);
  });
  return changed;
}

/** Where lerp or slerp between the samples is furthest from the channel. */
export function largestError(channel: SourceChannel, { start, fps, times, values }: Samples): Peak {
  const peak = { value: 0, time: start };
  const poses = [new Float64Array(FLOATS_PER_TRS), new Float64Array(FLOATS_PER_TRS)];
  const interval = { duration: 0, poses };
  probe(channel, fps, (time) => {
    const from = Math.max(Math.min(Math.floor((time - start) * fps), times.length - 2), 0);
    const to = Math.min(from + 1, times.length - 1);
    for (let lane = 0; lane < FLOATS_PER_TRS; lane++) {
      poses[0][lane] = values[from * FLOATS_PER_TRS + lane];
      poses[1][lane] = values[to * FLOATS_PER_TRS + lane];
    }
    interval.duration = times[to] - times[from];
    interpolatePose(interval, time - times[from], estimate);
    evaluateChannel(channel, time, exact, TRS_OFFSET[channel.path]);
    const error = difference(channel.path, exact, estimate);
    if (error <= peak.value) return;
    peak.value = error;
    peak.time = time;
  });
  return peak;
}

/** Visits every key, the instant before each jump, and points along each cubic curve. */
function probe({ times, interpolation }: SourceChannel, fps: number, visit: (time: number) => void): void {
  visit(times[0]);
  for (let key = 1; key < times.length; key++) {
    const span = times[key] - times[key - 1];
    if (interpolation === 'CUBICSPLINE') {
      const steps = Math.max(CUBIC_PROBES.perKey, Math.ceil(span * fps * CUBIC_PROBES.perSample));
      for (let step = 1; step < steps; step++) visit(times[key - 1] + (span * step) / steps);
    }
    if (interpolation === 'STEP' || times[key] === times[key + 1]) {
      // Further back than the rounding that `evaluateChannel` forgives.
      visit(Math.max(times[key] - (Math.abs(times[key]) + span) * 5e-7, times[key - 1]));
    }
    visit(times[key]);
  }
}

function difference(path: TrsPath, a: Pose, b: Pose): number {
  const at = TRS_OFFSET[path];
  if (path === 'rotation') return angleBetween(a, b, at);
  const x = Math.abs(a[at] - b[at]);
  const y = Math.abs(a[at + 1] - b[at + 1]);
  const z = Math.abs(a[at + 2] - b[at + 2]);
  return path === 'scale' ? Math.max(x, y, z) : Math.hypot(x, y, z);
}

/** Unlike the arc cosine of a dot product, this is exact for small angles. `q` and `-q` are one rotation. */
function angleBetween(a: Pose, b: Pose, at: number): number {
  let apart = 0;
  let together = 0;
  for (let lane = at; lane < at + 4; lane++) {
    apart += (a[lane] - b[lane]) ** 2;
    together += (a[lane] + b[lane]) ** 2;
  }
  return 4 * Math.atan2(Math.sqrt(Math.min(apart, together)), Math.sqrt(Math.max(apart, together)));
}
