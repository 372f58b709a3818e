import type { Point3 } from '@muster/shared';
import { rapier } from '../rapier.ts';
import { describeCollider } from '../shapes.ts';
import {
  addScaled,
  copyPoint,
  createPoint,
  cross,
  dot,
  lengthOf,
  NO_ROTATION,
  ORIGIN,
  rotate,
  scale,
  setPoint,
  subtract,
  UP,
} from '../vectors.ts';
import type { Convex } from './convex.ts';
import { CORES_MEET, type Gap } from './gap.ts';

const AXES: readonly Readonly<Point3>[] = [UP, { x: 1, y: 0, z: 0 }, { x: 0, y: 0, z: 1 }];
const edges = [createPoint(), createPoint(), createPoint()];
const direction = createPoint();
const unit = createPoint();
const onProbe = createPoint();
const onPart = createPoint();

/**
 * Finds the shortest way out for an upright capsule whose core is inside a part. It is among the directions that are
 * tried, and the depth along each is exact, so even a poor one frees the capsule.
 */
export function findWayOut(probe: Convex, part: Convex, gap: Gap): void {
  gap.distance = -Infinity;
  const { shape, points } = part;
  if (shape) {
    for (const [index, axis] of AXES.entries())
      tryBothWays(probe, part, rotate(edges[index], axis, part.rotation), gap);
  } else if (points) {
    for (const [index, edge] of edges.entries()) {
      const from = index * 3;
      const to = (from + 3) % 9;
      setPoint(
        edge,
        points[to] - points[from],
        points[to + 1] - points[from + 1],
        points[to + 2] - points[from + 2],
      );
    }
    tryBothWays(probe, part, cross(direction, edges[0], edges[1]), gap);
  }
  for (const edge of edges) tryBothWays(probe, part, cross(direction, edge, UP), gap);
  tryBothWays(probe, part, UP, gap);
  if (shape && shape.kind !== 'box') {
    const offset = subtract(createPoint(), probe.position, part.position);
    tryBothWays(probe, part, addScaled(direction, offset, edges[0], -dot(offset, edges[0])), gap);
    const capsule = new (rapier().Capsule)(probe.halfSize.y, Math.max(probe.margin, 0.01));
    const contact = describeCollider(shape).shape.contactShape(
      ORIGIN,
      part.rotation,
      capsule,
      offset,
      NO_ROTATION,
      0,
    );
    if (contact) tryBothWays(probe, part, contact.normal1, gap);
  }
  addScaled(gap.point, probe.support(gap.normal, -1, onProbe), gap.normal, -gap.distance - probe.margin);
}

function tryBothWays(probe: Convex, part: Convex, along: Readonly<Point3>, gap: Gap): void {
  const length = lengthOf(along);
  if (!(length > CORES_MEET)) return;
  // Upward first, which then wins a tie.
  scale(unit, along, (along.y < 0 ? -1 : 1) / length);
  for (let side = 0; side < 2; side++) {
    subtract(onProbe, probe.support(unit, -1, onProbe), part.support(unit, 1, onPart));
    const distance = dot(onProbe, unit) - probe.margin - part.margin;
    if (distance > gap.distance + 2 * CORES_MEET) {
      gap.distance = distance;
      copyPoint(gap.normal, unit);
    }
    scale(unit, unit, -1);
  }
}
