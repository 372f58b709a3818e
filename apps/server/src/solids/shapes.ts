import type { Solid } from 'muster';
import { rotationOfYaw, TAU, type Vec3 } from '../maths.ts';

/** Between two opposite corners. */
export function box([left, bottom, back]: Vec3, [right, top, front]: Vec3): Solid {
  return {
    shape: { kind: 'box', halfSize: { x: (right - left) / 2, y: (top - bottom) / 2, z: (front - back) / 2 } },
    position: { x: (left + right) / 2, y: (bottom + top) / 2, z: (back + front) / 2 },
  };
}

/** A box about the Y axis. */
export function slab(halfWidth: number, halfDepth: number, bottom: number, top: number): Solid {
  return box([-halfWidth, bottom, -halfDepth], [halfWidth, top, halfDepth]);
}

/** Upright, from the lowest point to the highest. */
export function capsule(radius: number, bottom: number, top: number): Solid {
  return {
    shape: { kind: 'capsule', radius, halfHeight: (top - bottom) / 2 - radius },
    position: { x: 0, y: (bottom + top) / 2, z: 0 },
  };
}

export function hull(points: readonly Vec3[]): Solid {
  return { shape: { kind: 'hull', points: points.flat() }, position: { x: 0, y: 0, z: 0 } };
}

/** The hull of level rectangles about the Y axis. */
export function tiers(...all: (readonly [y: number, halfWidth: number, halfDepth: number])[]): Solid {
  const ends = (half: number): number[] => (half === 0 ? [0] : [-half, half]);
  return hull(
    all.flatMap(([y, width, depth]) => ends(width).flatMap((x) => ends(depth).map((z): Vec3 => [x, y, z]))),
  );
}

/** The hull of level rings about the Y axis. */
export function rings(sides: number, ...all: (readonly [y: number, radius: number])[]): Solid {
  return hull(
    all.flatMap(([y, radius]) =>
      Array.from({ length: radius === 0 ? 1 : sides }, (_, side): Vec3 => {
        const angle = (side / sides) * TAU;
        return [Math.sin(angle) * radius, y, Math.cos(angle) * radius];
      }),
    ),
  );
}

/** Turns an unturned solid about its own middle, and moves it over the ground. */
export function moved({ shape, position }: Solid, x: number, z: number, yaw = 0): Solid {
  return {
    shape,
    position: { x: position.x + x, y: position.y, z: position.z + z },
    ...(yaw !== 0 && { rotation: rotationOfYaw(yaw) }),
  };
}
