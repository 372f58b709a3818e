import { FLOATS_PER_MATRIX } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import type { Matrix } from '../animation/world.ts';
import { boxOf, quantile, sizeOf, triangleAreas } from '../geometry/measure.ts';
import { type Frame, loadMatrix, storeMatrix } from './skinning.ts';

export interface Fit {
  /** The most that the standing model may measure from bottom to top, in metres. */
  readonly height: number;
  /** The most that it may measure along X and along Z, in metres. */
  readonly width: number;
}

/** Scale first, then turn about +Y, then move. */
export interface Placement {
  readonly scale: number;
  readonly turnAndMove: Matrix;
}

/** The standing model. */
export interface Figure {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  /** A character is measured by the bulk of its surface, so that a sword held out does not count. */
  readonly isCharacter: boolean;
}

const BULK = 0.9;

export function fitFigure(figure: Figure, fit: Fit, yaw: number): Placement {
  const box = boxOf(figure.positions);
  const [width, height, depth] = sizeOf(box);
  const scale = Math.min(fit.height / height, fit.width / Math.max(width, depth));
  const [x, z] = figure.isCharacter
    ? middleOfSurface(figure)
    : [0, 2].map((axis) => (box.min[axis] + box.max[axis]) / 2);
  const offset = [x, box.min[1], z].map((value) => -value * scale);
  return { scale, turnAndMove: mat4d.translate(mat4d.rotationY(yaw), offset) };
}

/** The scale goes into the vertices, which keeps the matrices free of it. */
export function applyPlacement(
  placement: Placement,
  positions: Float32Array,
  frames: readonly Frame[],
): void {
  for (let at = 0; at < positions.length; at++) positions[at] *= placement.scale;
  const matrix = mat4d.create();
  for (const frame of frames) {
    for (let bone = 0; bone * FLOATS_PER_MATRIX < frame.length; bone++) {
      loadMatrix(frame, bone, matrix);
      for (let at = 12; at < 15; at++) matrix[at] *= placement.scale;
      storeMatrix(mat4d.multiply(placement.turnAndMove, matrix, matrix), frame, bone);
    }
  }
}

export function measureFootprint(figure: Figure): number {
  const { positions, indices } = figure;
  const radiusAt = (at: number) => Math.hypot(positions[at], positions[at + 2]);
  if (figure.isCharacter) {
    const radii = new Float32Array(indices.length / 3).map((_, triangle) => {
      const at = triangle * 3;
      return Math.max(
        radiusAt(indices[at] * 3),
        radiusAt(indices[at + 1] * 3),
        radiusAt(indices[at + 2] * 3),
      );
    });
    return quantile(radii, BULK, triangleAreas(positions, indices));
  }
  // Eaves and treetops are in nobody's way.
  const { min, max } = boxOf(positions);
  const halfway = min[1] + (max[1] - min[1]) * 0.501;
  let radius = 0;
  for (let at = 0; at < positions.length; at += 3) {
    if (positions[at + 1] <= halfway) radius = Math.max(radius, radiusAt(at));
  }
  return radius;
}

/** Its X and Z. */
function middleOfSurface(figure: Figure): number[] {
  const areas = triangleAreas(figure.positions, figure.indices);
  const total = areas.reduce((sum, area) => sum + area, 0);
  return [0, 2].map((axis) => {
    const centres = triangleCentres(figure, axis);
    return areas.reduce((sum, area, triangle) => sum + area * centres[triangle], 0) / total;
  });
}

function triangleCentres({ positions, indices }: Figure, axis: number): Float32Array {
  const centres = new Float32Array(indices.length / 3);
  for (let at = 0; at < indices.length; at++)
    centres[Math.floor(at / 3)] += positions[indices[at] * 3 + axis] / 3;
  return centres;
}
