import { vec3n } from 'wgpu-matrix';
import type { Quat, Vec } from '../math.ts';
import type { Color } from '../painting/color.ts';

export interface Paint {
  /** The name of one of the model's materials. */
  readonly material: string;
  readonly color: Color;
  /** How much of the instance's tint it takes, from 0 to 1. Default 0. */
  readonly team?: number;
  /** The one texel that a face with no UVs of its own shows. Default (0, 0). */
  readonly uv?: Vec;
}

/** Weights by joint name: at most four, summing to 1. */
export type Skin = Readonly<Record<string, number>>;

export interface Point {
  readonly position: Vec;
  /** Multiplies the paint, to darken creases. Default 1. */
  readonly light?: number;
  /** Added to its normals, so that many small shapes are lit as one large one. Moving a shape does not turn it. */
  readonly lean?: Vec;
  readonly skin?: Skin;
}

export interface Face {
  /** Three indices into the shape's points, counter-clockwise. */
  readonly corners: readonly number[];
  readonly paint: Paint;
  readonly uvs?: readonly Vec[];
}

/** A closed surface. Its faces share points, even where their paints differ. */
export interface Shape {
  readonly points: readonly Point[];
  readonly faces: readonly Face[];
  /** Faces that meet at more than this many radians keep a hard edge. */
  readonly crease: number;
}

/** Turns a shape right side out, so that nothing which builds or mirrors one need mind its winding. */
export function faceOutward(shape: Shape): Shape {
  let volume = 0;
  for (const { corners } of shape.faces) {
    const [a, b, c] = corners.map((corner) => shape.points[corner].position);
    volume += vec3n.dot(a, vec3n.cross(b, c));
  }
  if (volume >= 0) return shape;
  const faces = shape.faces.map(({ corners, paint, uvs }) => ({
    corners: corners.toReversed(),
    paint,
    uvs: uvs?.toReversed(),
  }));
  return { ...shape, faces };
}

export function warp(shape: Shape, move: (position: Vec) => Vec): Shape {
  const points = shape.points.map((point) => ({ ...point, position: move(point.position) }));
  return faceOutward({ ...shape, points });
}

/** Rotates, then moves. */
export function place(shape: Shape, offset: Vec, rotation: Quat = [0, 0, 0, 1]): Shape {
  return warp(shape, (position) => vec3n.add(vec3n.transformQuat(position, rotation), offset));
}

/** Gives each corner the UV of its position. */
export function mapUvs(shape: Shape, uvAt: (position: Vec) => Vec): Shape {
  const uvs = shape.points.map(({ position }) => uvAt(position));
  return {
    ...shape,
    faces: shape.faces.map((face) => ({ ...face, uvs: face.corners.map((at) => uvs[at]) })),
  };
}

export function bind(shape: Shape, skin: Skin | ((position: Vec) => Skin)): Shape {
  const points = shape.points.map((point) => ({
    ...point,
    skin: typeof skin === 'function' ? skin(point.position) : skin,
  }));
  return { ...shape, points };
}
