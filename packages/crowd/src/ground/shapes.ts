import { grown, type Wall } from '@muster/shared';

/** `stride` comes first for the reason that `BODY` gives. */
const SHAPE = { stride: 8, x: 0, z: 1, cos: 2, sin: 3, halfWidth: 4, halfDepth: 5, radius: 6 } as const;

// Questions and answers travel in objects that are reused, since V8 boxes each fraction that it passes to a call.

/** A point, and what was found about its nearest wall. */
export class Probe {
  x = 0.5;
  z = 0.5;
  /** Negative inside the wall. */
  distance = 0.5;
  /** The direction away from it. */
  normalX = 0.5;
  normalZ = 0.5;
}

/** A disc that moves from a point by a vector. */
export class Sweep {
  x = 0.5;
  z = 0.5;
  byX = 0.5;
  byZ = 0.5;
  radius = 0.5;
}

/** The geometry of walls, packed by id. Every distance here is exact. */
export class Shapes {
  readonly #probe = new Probe();
  #data = new Float32Array(0);

  set(id: number, { x, z, yaw, halfWidth, halfDepth, radius }: Wall): void {
    this.#data = grown(this.#data, (id + 1) * SHAPE.stride);
    this.#data.set([x, z, Math.cos(yaw), Math.sin(yaw), halfWidth, halfDepth, radius], id * SHAPE.stride);
  }

  /** Puts the shape's distance and normal in the probe, if it is nearer than the distance that is there. */
  measure(id: number, probe: Probe): void {
    const { x, z } = probe;
    const data = this.#data;
    const at = id * SHAPE.stride;
    const cos = data[at + SHAPE.cos];
    const sin = data[at + SHAPE.sin];
    const fromX = x - data[at + SHAPE.x];
    const fromZ = z - data[at + SHAPE.z];
    const localX = fromX * cos - fromZ * sin;
    const localZ = fromX * sin + fromZ * cos;
    const pastX = Math.abs(localX) - data[at + SHAPE.halfWidth];
    const pastZ = Math.abs(localZ) - data[at + SHAPE.halfDepth];

    let distance = Math.max(pastX, pastZ);
    let outX = pastX > pastZ ? 1 : 0;
    let outZ = 1 - outX;
    if (pastX > 0 && pastZ > 0) {
      distance = Math.sqrt(pastX * pastX + pastZ * pastZ);
      outX = pastX / distance;
      outZ = pastZ / distance;
    }
    distance -= data[at + SHAPE.radius];
    if (distance >= probe.distance) return;
    probe.distance = distance;
    if (localX < 0) outX = -outX;
    if (localZ < 0) outZ = -outZ;
    probe.normalX = outX * cos + outZ * sin;
    probe.normalZ = outZ * cos - outX * sin;
  }

  /** A probe of one shape alone. The next call overwrites it. */
  probe(id: number, x: number, z: number): Readonly<Probe> {
    const probe = this.#probe;
    probe.x = x;
    probe.z = z;
    probe.distance = Infinity;
    this.measure(id, probe);
    return probe;
  }

  blocks(id: number, { x, z, byX, byZ, radius }: Sweep): boolean {
    const data = this.#data;
    const at = id * SHAPE.stride;
    const cos = data[at + SHAPE.cos];
    const sin = data[at + SHAPE.sin];
    const halfWidth = data[at + SHAPE.halfWidth];
    const halfDepth = data[at + SHAPE.halfDepth];
    const reach = data[at + SHAPE.radius] + radius;
    // The sweep's middle and half of its length, in the shape's frame.
    const fromX = x + byX / 2 - data[at + SHAPE.x];
    const fromZ = z + byZ / 2 - data[at + SHAPE.z];
    const midX = fromX * cos - fromZ * sin;
    const midZ = fromX * sin + fromZ * cos;
    const halfX = (byX * cos - byZ * sin) / 2;
    const halfZ = (byX * sin + byZ * cos) / 2;

    // The gaps along the three axes that can separate a segment from a rectangle.
    const gapX = Math.abs(midX) - Math.abs(halfX) - halfWidth;
    const gapZ = Math.abs(midZ) - Math.abs(halfZ) - halfDepth;
    if (gapX >= reach || gapZ >= reach) return false;
    const halfSquared = halfX * halfX + halfZ * halfZ;
    const gapAcross =
      Math.abs(midX * halfZ - midZ * halfX) - halfWidth * Math.abs(halfZ) - halfDepth * Math.abs(halfX);
    if (gapAcross > 0 && gapAcross * gapAcross >= reach * reach * halfSquared) return false;
    if (gapX <= 0 && gapZ <= 0 && gapAcross <= 0) return true;

    // They are apart, so the nearest pair of points includes an end or a corner.
    for (let end = -1; end <= 1; end += 2) {
      const pastX = Math.max(0, Math.abs(midX + end * halfX) - halfWidth);
      const pastZ = Math.max(0, Math.abs(midZ + end * halfZ) - halfDepth);
      if (pastX * pastX + pastZ * pastZ < reach * reach) return true;
    }
    for (let corner = 0; corner < 4; corner++) {
      const toX = (corner & 1 ? halfWidth : -halfWidth) - midX;
      const toZ = (corner & 2 ? halfDepth : -halfDepth) - midZ;
      const across = toX * halfZ - toZ * halfX;
      const isAbreast = Math.abs(toX * halfX + toZ * halfZ) < halfSquared;
      if (isAbreast && across * across < reach * reach * halfSquared) return true;
    }
    return false;
  }
}

/** How far a wall reaches from its centre, in metres. */
export function extentOf({ halfWidth, halfDepth, radius }: Wall): number {
  return Math.hypot(halfWidth, halfDepth) + radius;
}
