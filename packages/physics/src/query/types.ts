import type { Point3 } from '@muster/shared';
import type { Body } from '../body.ts';
import { createPoint } from '../vectors.ts';

/** What a ray or a sweep met. */
export interface Hit {
  /** How much of the move is free, from 0 to 1. */
  fraction: number;
  /** The same in metres. */
  distance: number;
  /** On the surface. */
  readonly point: Point3;
  /** Away from the surface. At an edge or a corner it points from there to the swept shape's axis. */
  readonly normal: Point3;
  /** Null until something is hit. */
  body: Body | null;
  /** The shape began in an overlap, whichever way it moves. `fraction` is then 0, and `normal` is the way out. */
  startedInside: boolean;
}

/** A hit for queries to write to. Reuse it. */
export function createHit(): Hit {
  return {
    fraction: 1,
    distance: 0,
    point: createPoint(),
    normal: createPoint(),
    body: null,
    startedInside: false,
  };
}

/**
 * Only what blocks `channel` stops a sweep. A sweep returns whether it hit, and writes `hit` only if so. A capsule is
 * upright, and `halfHeight` is that of its straight part.
 */
export interface CollisionQuery {
  castRay(from: Readonly<Point3>, delta: Readonly<Point3>, channel: string, hit: Hit, ignore?: Body): boolean;
  sweepSphere(
    from: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    channel: string,
    hit: Hit,
    ignore?: Body,
  ): boolean;
  sweepCapsule(
    centre: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    channel: string,
    hit: Hit,
    ignore?: Body,
  ): boolean;
  /** Writes the move that frees a capsule from its deepest overlap, or returns false if it is free. */
  depenetrateCapsule(
    centre: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    channel: string,
    out: Point3,
    ignore?: Body,
  ): boolean;
}

/** A ray has no radius, and a sphere no half height. The objects are the caller's: copy what you keep. */
export interface Sweep {
  readonly from: Readonly<Point3>;
  readonly delta: Readonly<Point3>;
  readonly radius: number;
  readonly halfHeight: number;
  readonly channel: string;
  readonly hit: Readonly<Hit> | null;
}
