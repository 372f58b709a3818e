import type { Point3, Shape } from '@muster/shared';
import { trianglesOfHull } from '../hull.ts';
import { createPoint, cross, dot, lengthOf, pointAt, scale, subtract } from '../vectors.ts';
import type { Pen } from './pen.ts';

type Hull = Extract<Shape, { kind: 'hull' }>;

const HANDS = [-1, 1];
/** Faces whose normals agree by more than this cosine are one, with no edge between them. */
const FLUSH = 0.9995;

/** Six numbers an edge. */
const hullEdges = new WeakMap<Hull, number[]>();

export function drawBox(pen: Pen, { x, y, z }: Readonly<Point3>): void {
  for (const a of HANDS) {
    for (const b of HANDS) {
      pen.moveTo(-x, a * y, b * z).lineTo(x, a * y, b * z);
      pen.moveTo(a * x, -y, b * z).lineTo(a * x, y, b * z);
      pen.moveTo(a * x, b * y, -z).lineTo(a * x, b * y, z);
    }
  }
}

export function drawCylinder(pen: Pen, radius: number, halfHeight: number): void {
  pen.ring(radius, halfHeight);
  if (halfHeight === 0) return;
  pen.ring(radius, -halfHeight);
  for (const hand of HANDS) {
    pen.moveTo(hand * radius, -halfHeight, 0).lineTo(hand * radius, halfHeight, 0);
    pen.moveTo(0, -halfHeight, hand * radius).lineTo(0, halfHeight, hand * radius);
  }
}

/** A sphere, if it has no straight part. */
export function drawCapsule(pen: Pen, radius: number, halfHeight: number): void {
  drawCylinder(pen, radius, halfHeight);
  for (const hand of HANDS) {
    pen.arch(radius, hand * halfHeight, 0, hand * radius);
    pen.arch(0, hand * halfHeight, radius, hand * radius);
  }
}

export function drawHull(pen: Pen, hull: Hull): void {
  let ends = hullEdges.get(hull);
  if (!ends) hullEdges.set(hull, (ends = findEdges(hull)));
  for (let at = 0; at < ends.length; at += 6) {
    pen.moveTo(ends[at], ends[at + 1], ends[at + 2]).lineTo(ends[at + 3], ends[at + 4], ends[at + 5]);
  }
}

function findEdges({ points }: Hull): number[] {
  const { positions, indices } = trianglesOfHull(points);
  const normals = new Map<string, Point3>();
  const ends: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = Array.from(indices.subarray(at, at + 3), (vertex) => pointAt(positions, vertex));
    const normal = cross(createPoint(), subtract(b, b, a), subtract(c, c, a));
    scale(normal, normal, 1 / lengthOf(normal));
    for (let corner = 0; corner < 3; corner++) {
      const [from, to] = [indices[at + corner], indices[at + ((corner + 1) % 3)]];
      const neighbour = normals.get(`${to} ${from}`);
      normals.set(`${from} ${to}`, normal);
      if (!neighbour || dot(normal, neighbour) > FLUSH) continue;
      ends.push(...positions.subarray(from * 3, from * 3 + 3), ...positions.subarray(to * 3, to * 3 + 3));
    }
  }
  return ends;
}
