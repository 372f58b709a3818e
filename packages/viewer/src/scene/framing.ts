import { CameraRig } from '@muster/browser';
import type { BakedModel, Box } from '@muster/shared';
import { vec3 } from 'wgpu-matrix';

export const FIELD_OF_VIEW = 0.7;
/** How far the eye may go, in radii of the model. */
const REACH = 400;
const MIN_RADIUS = 0.01;

/** The sphere that the camera is suited to, in metres. */
export interface Framing {
  readonly center: Float32Array;
  /** Width, height and depth. */
  readonly size: Float32Array;
  readonly radius: number;
  readonly floorHeight: number;
  /** The side of the floor's squares: a power of ten. */
  readonly square: number;
}

export function frameModel({ kind }: BakedModel, standing: Box): Framing {
  const [min, max] = [[...standing.min], [...standing.max]];
  const radius = Math.max(vec3.distance(min, max) / 2, MIN_RADIUS);
  return {
    center: vec3.midpoint(min, max),
    size: vec3.subtract(max, min),
    radius,
    square: 10 ** Math.floor(Math.log10(radius * 3)),
    floorHeight: kind === 'animated' ? 0 : min[1],
  };
}

/** Looks at the model from the front and a little aside, with all of it in a picture of this shape. */
export function createCamera(
  { center: [focusX, focusHeight, focusZ], radius }: Framing,
  aspect: number,
): CameraRig {
  const halfAngle = Math.atan(Math.tan(FIELD_OF_VIEW / 2) * Math.min(aspect, 1));
  const vantage = { focusX, focusZ, yaw: 0.5, pitch: -0.25, distance: (radius * 1.1) / Math.sin(halfAngle) };
  const reach = radius * REACH + Math.hypot(focusX, focusHeight, focusZ);
  const handling = { focusHeight, minHeight: -reach, minDistance: radius / 10, panPlane: 'screen' } as const;
  return new CameraRig(vantage, reach, handling);
}
