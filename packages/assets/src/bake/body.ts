import { FLOATS_PER_MATRIX, frameOf, type RiggedModel, skinPositions, type Vec3 } from '@muster/shared';
import { boxOf } from '../geometry/measure.ts';
import { gatherVertices } from '../geometry/vertices.ts';
import { scatterOver } from './scatter.ts';

/** This many vertices stand for a denser mesh. */
const MOST_VERTICES = 6000;

/** A point that a bone carries, among the model's vertices. */
export interface Marker {
  readonly bone: number;
  readonly point: Vec3;
}

/** The vertices that one bone moves more than any other does. */
export interface BodyPart {
  readonly bone: number;
  readonly points: readonly Vec3[];
  /** The same points while the model stands. */
  readonly standing: readonly Vec3[];
  /** The middle of `standing`. */
  readonly middle: Vec3;
}

/** A standing model, cut up by its bones. Lengths are from the middle of its lowest level. */
export interface Body {
  readonly parts: readonly BodyPart[];
  readonly height: number;
}

export function surveyBody({ vertices: all, matrices, boneCount, clips, roles }: RiggedModel): Body {
  const vertices = gatherVertices(all, scatterOver(all.count, MOST_VERTICES));
  const placed = skinPositions(vertices, frameOf(matrices, boneCount, clips[roles.idle ?? 0].firstFrame));
  const { min, max } = boxOf(placed);
  const byBone = new Map<number, { points: Vec3[]; standing: Vec3[] }>();
  for (let vertex = 0; vertex < vertices.count; vertex++) {
    const weights = vertices.weights.subarray(vertex * 4, vertex * 4 + 4);
    const bone = vertices.joints[vertex * 4 + weights.indexOf(Math.max(...weights))];
    const part = byBone.get(bone) ?? { points: [], standing: [] };
    byBone.set(bone, part);
    const at = vertex * 3;
    part.points.push([vertices.positions[at], vertices.positions[at + 1], vertices.positions[at + 2]]);
    part.standing.push([placed[at], placed[at + 1] - min[1], placed[at + 2]]);
  }
  const parts = Array.from(byBone, ([bone, part]) => ({ bone, ...part, middle: meanOf(part.standing) }));
  return { parts, height: max[1] - min[1] };
}

export function meanOf(points: readonly Vec3[]): Vec3 {
  const along = (axis: number) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [along(0), along(1), along(2)];
}

/** Where a marker is drawn at a place among the baked frames, which may lie between two. */
export function placeMarker(
  { matrices, boneCount }: RiggedModel,
  { bone, point }: Marker,
  frame: number,
): Vec3 {
  const at = (whole: number, axis: number): number => {
    const row = (whole * boneCount + bone) * FLOATS_PER_MATRIX + axis * 4;
    return point.reduce((sum, value, lane) => sum + value * matrices[row + lane], matrices[row + 3]);
  };
  const along = (axis: number): number => {
    const before = at(Math.floor(frame), axis);
    return before + (at(Math.ceil(frame), axis) - before) * (frame % 1);
  };
  return [along(0), along(1), along(2)];
}
