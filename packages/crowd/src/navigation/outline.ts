import type { Wall } from '@muster/shared';

export interface OutlinePoint {
  readonly x: number;
  readonly z: number;
  /** The unit direction away from the wall. */
  readonly outX: number;
  readonly outZ: number;
}

/** How far a rounded corner's points may lie outside the curve, in metres. */
const MAX_BULGE = 0.2;
const MAX_POINTS_A_CORNER = 64;

/** The points of a polygon that keeps `berth` metres from a wall, with no side longer than `longestSide`. */
export function outlineOf(wall: Wall, berth: number, longestSide: number): OutlinePoint[] {
  const { halfWidth, halfDepth } = wall;
  const radius = wall.radius + berth;
  let perCorner = 1;
  const reachOf = (): number => radius / Math.cos(Math.PI / 4 / perCorner);
  while (reachOf() - radius > MAX_BULGE && perCorner < MAX_POINTS_A_CORNER) perCorner++;

  const corners = Array.from({ length: perCorner * 4 }, (_, index) => {
    const angle = ((index + 0.5) * Math.PI) / 2 / perCorner;
    const [outX, outZ] = [Math.cos(angle), Math.sin(angle)];
    const x = Math.sign(outX) * halfWidth + outX * reachOf();
    return { x, z: Math.sign(outZ) * halfDepth + outZ * reachOf(), outX, outZ };
  });
  const points = corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    const [alongX, alongZ] = [next.x - corner.x, next.z - corner.z];
    const length = Math.hypot(alongX, alongZ);
    const pieces = Math.ceil(length / longestSide);
    const between = Array.from({ length: pieces - 1 }, (_, piece) => ({
      x: corner.x + (alongX * (piece + 1)) / pieces,
      z: corner.z + (alongZ * (piece + 1)) / pieces,
      outX: alongZ / length,
      outZ: -alongX / length,
    }));
    return [corner, ...between];
  });

  const [cos, sin] = [Math.cos(wall.yaw), Math.sin(wall.yaw)];
  return points.map(({ x, z, outX, outZ }) => ({
    x: wall.x + x * cos + z * sin,
    z: wall.z + z * cos - x * sin,
    outX: outX * cos + outZ * sin,
    outZ: outZ * cos - outX * sin,
  }));
}
