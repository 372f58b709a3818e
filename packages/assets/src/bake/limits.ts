import { FLOATS_PER_MATRIX, InputError } from '@muster/shared';
import { sampleCount } from '../animation/trs.ts';
import { boxOf, triangleAreas } from '../geometry/measure.ts';
import { FLOATS_PER_TRS, type ModelSource } from '../source.ts';
import type { Figure } from './fit.ts';
import type { Rig } from './rig.ts';
import type { Casting } from './roles.ts';

/** Joints are stored in 16 bits. */
const MOST_BONES = 65536;
const MOST_MATRIX_BYTES = 2 ** 30;
/** For one clip, since each clip's poses are dropped once they are matrices. */
const MOST_POSE_BYTES = 2 ** 28;
/** Roughly what a sample's typed arrays cost beyond their contents. */
const SAMPLE_OVERHEAD_BYTES = 400;
/** Beyond this many units from the origin, 32-bit floats are about a hundredth apart or more. */
const FAR = 1e5;

export function checkSize(
  { name, nodes }: ModelSource,
  { bones }: Rig,
  { clips }: Casting,
  fps: number,
): void {
  if (bones.length > MOST_BONES) {
    throw new InputError(`${name}: It has ${bones.length} bones or parts, and the limit is ${MOST_BONES}.`);
  }
  const poseBytes = nodes.length * FLOATS_PER_TRS * Float64Array.BYTES_PER_ELEMENT + SAMPLE_OVERHEAD_BYTES;
  const long = clips.find((clip) => sampleCount(clip.duration, fps) * poseBytes > MOST_POSE_BYTES);
  if (long) {
    throw new InputError(
      `${name}: Clip "${long.name}" lasts ${Number(long.duration.toPrecision(4))} s, and sampling ${nodes.length} nodes ` +
        `at ${fps} fps would take over 256 MiB. Lower the fps, or shorten the clip.`,
    );
  }
  const frameCount = clips.reduce((sum, clip) => sum + sampleCount(clip.duration, fps), 0);
  if (frameCount * bones.length * FLOATS_PER_MATRIX * 4 > MOST_MATRIX_BYTES) {
    throw new InputError(
      `${name}: ${frameCount} frames of ${bones.length} bones would take over 1 GiB. Lower the fps, or shorten the clips.`,
    );
  }
}
export function checkFinite({ name }: ModelSource, lists: readonly Iterable<number>[]): void {
  for (const list of lists) {
    for (const value of list) {
      if (Number.isFinite(value)) continue;
      throw new InputError(
        `${name}: It is too large for 32-bit numbers. Check its nodes' and clips' scales and positions.`,
      );
    }
  }
}

export function checkFittable(source: ModelSource, { positions, indices }: Figure): void {
  checkFinite(source, [positions]);
  if (hasArea(positions, indices)) return;
  const { min, max } = boxOf(positions);
  const distance = Math.max(...[...min, ...max].map(Math.abs));
  const roundedAway =
    distance > FAR && source.parts.some((part) => hasArea(part.vertices.positions, part.indices));
  throw new InputError(
    roundedAway
      ? `${source.name}: At ${distance.toPrecision(2)} units, it is too far from the origin to keep its shape. Move it nearer.`
      : `${source.name}: It has no size when it stands, so it cannot be fitted.`,
  );
}

function hasArea(positions: Float32Array, indices: Uint32Array): boolean {
  return triangleAreas(positions, indices).some((area) => area > 0);
}
