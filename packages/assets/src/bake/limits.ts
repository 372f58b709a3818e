import { BAKED_FORMAT, bytesOfFrames, InputError } from '@muster/shared';
import { boxOf, triangleAreas } from '../geometry/measure.ts';
import { formatCount, formatMegabytes } from '../limits.ts';
import type { ModelSource, SourceClip } from '../source.ts';
import type { Figure } from './fit.ts';
import type { Rig } from './rig.ts';

/** Joints are stored in 16 bits. */
const MOST_BONES = 65536;
/** Beyond this many units from the origin, 32-bit floats are about a hundredth apart or more. */
const FAR = 1e5;

export function checkBones({ name }: ModelSource, { bones }: Rig): void {
  if (bones.length <= MOST_BONES) return;
  throw new InputError(
    `${name}: It has ${formatCount(bones.length)} bones or parts, and the limit is ${formatCount(MOST_BONES)}.`,
  );
}

export function framesFit({ nodes }: ModelSource, { bones }: Rig, frameCount: number): boolean {
  return bytesOfFrames(frameCount, nodes.length, bones.length) <= BAKED_FORMAT.mostFrameBytes;
}

export function checkFrames(
  source: ModelSource,
  rig: Rig,
  clips: readonly SourceClip[],
  frames: number,
): void {
  if (framesFit(source, rig, frames)) return;
  const bytes = bytesOfFrames(frames, source.nodes.length, rig.bones.length);
  const longest = clips.reduce((a, b) => (b.duration > a.duration ? b : a));
  throw new InputError(
    `${source.name}: A bake of ${formatCount(frames)} frames would take ${formatMegabytes(bytes)}, and the limit is ` +
      `${formatMegabytes(BAKED_FORMAT.mostFrameBytes)}. Lower the fps, or bake fewer or shorter clips: ` +
      `"${longest.name}" lasts ${Number(longest.duration.toPrecision(4))} s.`,
  );
}

export function checkFinite({ name }: ModelSource, lists: readonly ArrayLike<number>[]): void {
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      if (Number.isFinite(list[at])) continue;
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

export function hasArea(positions: Float32Array, indices: Uint32Array): boolean {
  return triangleAreas(positions, indices).some((area) => area > 0);
}
