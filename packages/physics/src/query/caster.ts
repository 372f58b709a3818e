import type { Point3 } from '@muster/shared';
import type { Body } from '../body.ts';
import type { BodyRecord } from '../body-record.ts';
import { responseBetween, type Filter } from '../channels.ts';
import {
  addScaled,
  comparePoints,
  copyPoint,
  createPoint,
  dot,
  lengthOf,
  scale,
  setPoint,
} from '../vectors.ts';
import { Path } from './bounds.ts';
import { Convex, normalOfTriangle } from './convex.ts';
import { CORES_MEET, Gap, measureGap } from './gap.ts';
import type { PartVisitor } from './geometry.ts';
import type { Searchable } from './layers.ts';
import type { Hit } from './types.ts';
import { findWayOut } from './way-out.ts';

/** Metres. An overlap no deeper than this is a touch. */
const TOUCH = 1e-6;
/** Metres. A sweep has arrived when it is this near. */
const ARRIVED = 1e-7;
/** A move that closes in by less than this share of its length runs along the surface. */
const PARALLEL = 1e-9;
/** A flat face takes one advance, and a graze of a round one about 20. */
const MAX_ADVANCES = 48;

/** Sweeps an upright capsule, which may be as thin as a point, and keeps the first thing that it meets. */
export class Caster implements PartVisitor {
  readonly #path = new Path();
  readonly #probe = new Convex(null);
  readonly #gap = new Gap();
  readonly #best = new Gap();
  readonly #face = createPoint();
  readonly #lowest = createPoint();
  #length = 0.5;
  #fraction = 0.5;
  #visited: BodyRecord | null = null;
  #struck: BodyRecord | null = null;

  cast(
    grid: Searchable<BodyRecord>,
    from: Readonly<Point3>,
    delta: Readonly<Point3>,
    radius: number,
    halfHeight: number,
    filter: Filter,
    ignore: Body | undefined,
  ): boolean {
    const path = this.#path.set(from, delta, radius, halfHeight);
    this.#probe.margin = radius;
    this.#probe.halfSize.y = halfHeight;
    this.#length = lengthOf(delta);
    this.#fraction = 1;
    this.#struck = null;
    const count = grid.search(path);
    for (let index = 0; index < count; index++) {
      const entry = grid.found[index];
      const body = entry.item;
      if (body === ignore || responseBetween(filter, body.filter) !== 'block') continue;
      if (!path.meets(entry) || path.enter > this.#fraction) continue;
      this.#visited = body;
      if (!this.#startsUnder(body)) body.geometry.visitParts(path, this);
    }
    return this.#struck !== null;
  }

  writeHit(hit: Hit): void {
    hit.fraction = this.#fraction;
    hit.distance = this.#fraction * this.#length;
    copyPoint(hit.point, this.#best.point);
    copyPoint(hit.normal, this.#best.normal);
    hit.body = this.#struck;
    hit.startedInside = this.depth > 0;
  }

  /** Of the overlap that the latest cast began in, in metres along `normal`. */
  get depth(): number {
    return -this.#best.distance;
  }

  get normal(): Readonly<Point3> {
    return this.#best.normal;
  }

  /**
   * The gap to a convex part is a convex function of the way travelled. So advancing to the plane that touches the
   * part's nearest point never goes too far, and a move that does not close in never will.
   */
  visit(part: Convex): void {
    const { from, delta } = this.#path;
    const probe = this.#probe;
    const gap = this.#gap;
    copyPoint(probe.position, from);
    setPoint(gap.normal, 0, 1, 0);
    if (!measureGap(probe, part, gap)) findWayOut(probe, part, gap);
    if (gap.distance < -TOUCH) return this.#offer(0);
    let fraction = 0;
    for (let advance = 0; advance < MAX_ADVANCES; advance++) {
      const closing = -dot(gap.normal, delta);
      if (closing <= PARALLEL * this.#length) return;
      if (gap.distance <= ARRIVED) break;
      fraction += gap.distance / closing;
      if (fraction > this.#fraction) return;
      addScaled(probe.position, from, delta, fraction);
      if (!this.#measureAgain(part)) break;
    }
    gap.distance = 0;
    if (probe.margin === 0 && !part.shape) this.#takeFaceNormal(part);
    this.#offer(fraction);
  }

  /** False if a ray has reached the surface, where it has no direction to it. The last plane's normal then holds. */
  #measureAgain(part: Convex): boolean {
    const probe = this.#probe;
    const gap = this.#gap;
    const { x, y, z } = gap.normal;
    if (measureGap(probe, part, gap) && gap.distance + probe.margin + part.margin > ARRIVED) return true;
    setPoint(gap.normal, x, y, z);
    probe.support(gap.normal, -1, gap.point);
    return false;
  }

  /** A ray that lands on the edge between two triangles, as on a terrain's grid line, is given one's own normal. */
  #takeFaceNormal(triangle: Convex): void {
    const face = normalOfTriangle(triangle, this.#face);
    const closing = -dot(scale(face, face, 1 / lengthOf(face)), this.#path.delta);
    if (Math.abs(closing) > PARALLEL * this.#length) scale(this.#gap.normal, face, Math.sign(closing));
  }

  #startsUnder({ geometry }: BodyRecord): boolean {
    if (!geometry.depthUnder) return false;
    const { from } = this.#path;
    const lowest = setPoint(this.#lowest, from.x, from.y - this.#probe.halfSize.y, from.z);
    const depth = geometry.depthUnder(lowest);
    if (depth <= CORES_MEET) return false;
    this.#gap.distance = -depth - this.#probe.margin;
    setPoint(this.#gap.normal, 0, 1, 0);
    setPoint(this.#gap.point, lowest.x, lowest.y + depth, lowest.z);
    this.#offer(0);
    return true;
  }

  /** Ties go by geometry alone, so that the order in which bodies were added never shows. */
  #offer(fraction: number): void {
    const gap = this.#gap;
    const best = this.#best;
    if (this.#struck) {
      const order =
        fraction - this.#fraction ||
        gap.distance - best.distance ||
        dot(gap.normal, this.#path.delta) - dot(best.normal, this.#path.delta) ||
        comparePoints(best.normal, gap.normal) ||
        comparePoints(best.point, gap.point) ||
        comparePoints(this.#struck.position, this.#visited!.position);
      if (order >= 0) return;
    }
    this.#fraction = fraction;
    this.#struck = this.#visited;
    best.distance = gap.distance;
    copyPoint(best.normal, gap.normal);
    copyPoint(best.point, gap.point);
  }
}
