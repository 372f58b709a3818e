import { Camera, castAtGround, type Terrain } from '@muster/shared';
import type { CameraRig } from './rig.ts';

/** The ground seen at a point of the picture, which is given from its middle, in halves of its height. */
export function groundUnder(
  { x, y, z, yaw, pitch }: CameraRig,
  terrain: Terrain,
  right: number,
  up: number,
): { x: number; z: number } | null {
  const spread = Math.tan(Camera.fields.fieldOfView.initial / 2);
  const aside = right * spread;
  const ahead = Math.cos(pitch) - Math.sin(pitch) * up * spread;
  const hit = castAtGround(
    terrain,
    [x, y, z],
    [
      Math.cos(yaw) * aside - Math.sin(yaw) * ahead,
      Math.sin(pitch) + Math.cos(pitch) * up * spread,
      -Math.sin(yaw) * aside - Math.cos(yaw) * ahead,
    ],
  );
  return hit && { x: hit[0], z: hit[2] };
}
