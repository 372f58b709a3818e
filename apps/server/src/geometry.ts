import { type Crowd, distanceTo } from 'muster/server';

export function distanceBetween(crowd: Crowd, row: number, other: number): number {
  return distanceTo(crowd, row, crowd.transforms.x[other], crowd.transforms.z[other]);
}

/** The yaw at which one character faces another. */
export function bearingOf({ transforms: { x, z } }: Crowd, row: number, other: number): number {
  return Math.atan2(x[other] - x[row], z[other] - z[row]);
}
