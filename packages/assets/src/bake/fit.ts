import type { ModelPlacement } from '@muster/shared';
import { boxOf, quantile, sizeOf, triangleAreas } from '../geometry/measure.ts';

/** How large a bake makes a model. */
export type Fit =
  | {
      /** The most that the standing model may measure from bottom to top, in metres. */
      readonly height: number;
      /** The most that it may measure along X and along Z, in metres. Default: any. */
      readonly width?: number;
    }
  | {
      /** Metres to one of the file's units. */
      readonly scale: number;
    };

/** The standing model. */
export interface Figure {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  /** A character is measured by the bulk of its surface, so that a sword held out does not count. */
  readonly isCharacter: boolean;
}

const BULK = 0.9;

export function fitFigure(figure: Figure, fit: Fit, yaw: number): ModelPlacement {
  const box = boxOf(figure.positions);
  const [width, height, depth] = sizeOf(box);
  const scale =
    'scale' in fit
      ? fit.scale
      : Math.min(fit.height / height, (fit.width ?? Infinity) / Math.max(width, depth));
  const [x, z] = figure.isCharacter
    ? middleOfSurface(figure)
    : [0, 2].map((axis) => (box.min[axis] + box.max[axis]) / 2);
  return { offset: [0 - x, 0 - box.min[1], 0 - z], scale, yaw };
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
