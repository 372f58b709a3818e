import type { TriangleMesh } from '@muster/shared';
import { type Floors, HEADROOM, STEP_HEIGHT } from './floors.ts';
import { forEachCrossing } from './grid.ts';

/** What a cell counts for when the largest surface is chosen. A roof is as large as the rooms under it. */
const WORTH = { ground: 1, raised: 0.1, buried: 0.005 };
/** Metres. Faces this close are one on the other. */
const TOUCHING = 0.002;

/** By floor. */
export interface Survey {
  /** Of the triangle itself, where voxels are up to a cell too high. */
  readonly heights: Float32Array;
  readonly worth: Float32Array;
}

/** Looks up and down from each floor, at the triangles as they are wound. */
export function surveyFloors(floors: Floors, triangles: TriangleMesh): Survey {
  const { count, firstIn, heights: tops, grid } = floors;
  const depth = Math.max(STEP_HEIGHT, grid.cell * 1.5);
  const heights = new Float32Array(count).fill(-Infinity);
  const ceilings = new Float32Array(count).fill(Infinity);
  const isBuried = new Uint8Array(count);
  const isRaised = new Uint8Array(count);

  forEachCrossing(triangles, grid, (column, height, facesUp) => {
    for (let floor = firstIn[column]; floor < firstIn[column + 1]; floor++) {
      const above = height - tops[floor];
      if (above > TOUCHING) {
        // From inside a solid, the first thing overhead is the back of its top.
        const nearer = ceilings[floor] - height;
        if (nearer > TOUCHING || (facesUp && nearer > -TOUCHING)) isBuried[floor] = Number(facesUp);
        if (nearer > 0) ceilings[floor] = height;
      } else if (above > -depth) {
        heights[floor] = Math.max(heights[floor], height);
      } else if (above < -HEADROOM && facesUp) {
        isRaised[floor] = 1;
      }
    }
  });

  return {
    heights: heights.map((height, floor) => (height > -Infinity ? height : tops[floor])),
    worth: tops.map((_, floor) => {
      if (isBuried[floor]) return WORTH.buried;
      return isRaised[floor] ? WORTH.raised : WORTH.ground;
    }),
  };
}
