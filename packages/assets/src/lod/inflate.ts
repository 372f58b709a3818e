import { type Box, clamp } from '@muster/shared';
import { loadVector } from '../geometry/vectors.ts';
import { findTwins } from '../geometry/vertices.ts';
import { Surface } from './surface.ts';
import { pointOn } from './triangle.ts';

const ROUNDS = 6;
/** In the rounds between, each point keeps pulling on the same triangle. */
const SEARCH_EVERY = 2;
/** A corner stays put as firmly as this many points pull it, so that a stray one cannot carry it off. */
const INERTIA = 0.5;

const point = new Float64Array(3);
const nearest = new Float64Array(3);

/**
 * Flat faces between points of a round limb lie wholly inside it, so a coarse level looks starved. This moves
 * `corners`, three a triangle, until the faces pass through the midst of the `outside` points. None leaves `box`.
 */
export function inflate(corners: Float32Array, outside: Float32Array, box: Box): void {
  // Corners at one place move as one.
  const places = findTwins(corners.length / 3, [corners]);
  const held = new Int32Array(outside.length / 3).fill(-1);
  let surface = new Surface(corners, places);
  for (let round = 0; round < ROUNDS; round++) {
    const pulls = gatherPulls(surface, outside, held, round % SEARCH_EVERY === 0);
    for (let corner = 0; corner < places.length; corner++) {
      const at = places[corner] * 4;
      for (let axis = 0; axis < 3; axis++) {
        const moved = corners[corner * 3 + axis] + pulls[at + axis] / (pulls[at + 3] + INERTIA);
        corners[corner * 3 + axis] = clamp(moved, box.min[axis], box.max[axis]);
      }
    }
    surface = surface.movedTo(corners);
  }
}

/** Four a place: the weighted sum of the ways from the surface to the points that hold it, then the weight. */
function gatherPulls(
  surface: Surface,
  points: Float32Array,
  held: Int32Array,
  search: boolean,
): Float64Array {
  const { positions, indices, shares } = surface;
  const pulls = new Float64Array(indices.length * 4);
  for (let sample = 0; sample < held.length; sample++) {
    if (held[sample] >= 0) surface.triangle = held[sample];
    surface.distanceTo(loadVector(points, sample, point), search ? 0 : Number.MAX_SAFE_INTEGER);
    held[sample] = surface.triangle;
    pointOn(positions, indices, surface.triangle, shares, nearest);
    for (let corner = 0; corner < 3; corner++) {
      const at = indices[surface.triangle * 3 + corner] * 4;
      for (let axis = 0; axis < 3; axis++) pulls[at + axis] += shares[corner] * (point[axis] - nearest[axis]);
      pulls[at + 3] += shares[corner];
    }
  }
  return pulls;
}
