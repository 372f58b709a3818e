import { TAU, type Vec3 } from '@muster/shared';
import { boxOf, sizeOf } from '../geometry/measure.ts';
import type { Original } from './original.ts';

/** The side of a photograph, in pixels. */
export const SIDE = 80;
const VIEWS = 18;
/** In radians. A game's camera mostly looks level or down. */
const ELEVATIONS = { lowest: -0.25, highest: 1.1 };
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** A camera with no perspective. Its axes are scaled to pixels. */
export interface View {
  /** An index into the original's `poses`. */
  readonly pose: number;
  readonly centre: Vec3;
  readonly axes: readonly [right: Vec3, up: Vec3, back: Vec3];
}

export interface Photograph {
  /** For each pixel, the nearest triangle, or -1. */
  readonly triangles: Int32Array;
  /** Two a pixel: the shares of that triangle's second and third corners. */
  readonly shares: Float32Array;
  /** For each pixel, 1 if it shows the front of its triangle, or -1. */
  readonly sides: Int8Array;
}

/** Views from all round, which take the poses in turn. */
export function chooseViews({ poses }: Original): View[] {
  const boxes = poses.map(({ surface }) => boxOf(surface.positions));
  return Array.from({ length: VIEWS }, (_, index) => {
    const pose = index % poses.length;
    const { min, max } = boxes[pose];
    const yaw = index * GOLDEN * TAU;
    const pitch = ELEVATIONS.lowest + ((index + 0.5) / VIEWS) * (ELEVATIONS.highest - ELEVATIONS.lowest);
    const [sin, cos, rise, run] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
    const right: Vec3 = [cos, 0, -sin];
    const up: Vec3 = [-sin * rise, run, -cos * rise];
    const size = sizeOf(boxes[pose]);
    const span = (axis: Vec3) => size.reduce((sum, side, at) => sum + side * Math.abs(axis[at]), 0);
    const scale = SIDE / (Math.max(span(right), span(up)) || 1);
    const scaled = ([x, y, z]: Vec3): Vec3 => [x * scale, y * scale, z * scale];
    return {
      pose,
      centre: [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2, (min[2] + max[2]) / 2],
      axes: [scaled(right), scaled(up), scaled([sin * run, rise, cos * run])],
    };
  });
}

const depths = new Float32Array(SIDE * SIDE);

/** `isTwoSided` has 1 for each triangle whose back is drawn too. */
export function photograph(
  view: View,
  positions: Float32Array,
  indices: Uint32Array,
  isTwoSided: ArrayLike<number>,
): Photograph {
  const points = project(view, positions);
  const triangles = new Int32Array(SIDE * SIDE).fill(-1);
  const shares = new Float32Array(SIDE * SIDE * 2);
  const sides = new Int8Array(SIDE * SIDE);
  depths.fill(-Infinity);
  for (let triangle = 0; triangle < indices.length / 3; triangle++) {
    const a = indices[triangle * 3] * 3;
    const b = indices[triangle * 3 + 1] * 3;
    const c = indices[triangle * 3 + 2] * 3;
    const ax = points[a];
    const ay = points[a + 1];
    const ux = points[b] - ax;
    const uy = points[b + 1] - ay;
    const vx = points[c] - ax;
    const vy = points[c + 1] - ay;
    const determinant = ux * vy - uy * vx;
    if (!(determinant > 0 || (determinant < 0 && isTwoSided[triangle]))) continue;
    const left = Math.max(Math.ceil(ax + Math.min(0, ux, vx)), 0);
    const right = Math.min(ax + Math.max(0, ux, vx), SIDE - 1);
    const top = Math.min(ay + Math.max(0, uy, vy), SIDE - 1);
    for (let y = Math.max(Math.ceil(ay + Math.min(0, uy, vy)), 0); y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const s = ((x - ax) * vy - (y - ay) * vx) / determinant;
        const t = (ux * (y - ay) - uy * (x - ax)) / determinant;
        if (s < 0 || t < 0 || s + t > 1) continue;
        const depth = (1 - s - t) * points[a + 2] + s * points[b + 2] + t * points[c + 2];
        const pixel = y * SIDE + x;
        if (depth <= depths[pixel]) continue;
        depths[pixel] = depth;
        triangles[pixel] = triangle;
        shares[pixel * 2] = s;
        shares[pixel * 2 + 1] = t;
        sides[pixel] = Math.sign(determinant);
      }
    }
  }
  return { triangles, shares, sides };
}

function project({ centre, axes }: View, positions: Float32Array): Float32Array {
  const points = new Float32Array(positions.length);
  for (const [axis, [x, y, z]] of axes.entries()) {
    const offset = (SIDE - 1) / 2 - x * centre[0] - y * centre[1] - z * centre[2];
    for (let at = 0; at < positions.length; at += 3)
      points[at + axis] = x * positions[at] + y * positions[at + 1] + z * positions[at + 2] + offset;
  }
  return points;
}
