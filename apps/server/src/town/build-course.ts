import { type CoursePiece, createCourseGlb, createLowWallGlb, LOW_WALL_SIZE } from '@muster/art';
import type { AssetDefinition } from 'muster/server';
import type { Scenery } from '../scenery.ts';
import { cornersOf, siteFrom } from '../sites.ts';
import { COURSE } from './course.ts';
import { LOW_WALLS, YARD_ANNEX } from './yard.ts';

/** About the middle of the annex. */
export const COURSE_PIECES: readonly CoursePiece[] = COURSE.flatMap(({ pieces }) =>
  pieces.map((piece) => ({ ...piece, x: piece.x - YARD_ANNEX.x, z: piece.z - YARD_ANNEX.z })),
);

export const COURSE_MODELS: Readonly<Record<string, AssetDefinition>> = {
  course: { source: () => createCourseGlb(COURSE_PIECES), kind: 'model', lods: false },
  'low wall': { source: createLowWallGlb, kind: 'model' },
};

/** The players' course, and the low walls that the crowd crosses. It draws no random numbers. */
export function buildCourse(scenery: Scenery): void {
  scenery.show(scenery.assets.course, YARD_ANNEX);
  for (const piece of COURSE.flatMap(({ pieces }) => pieces)) {
    if (piece.bottom === 0) scenery.lay('shade', cornersOf(piece, piece), { cover: 0.6 });
  }
  for (const wall of LOW_WALLS) {
    scenery.block(wall, wall);
    for (let across = LOW_WALL_SIZE.width / 2; across < wall.width; across += LOW_WALL_SIZE.width) {
      scenery.show(scenery.assets['low wall'], siteFrom(wall, across - wall.width / 2, 0));
    }
  }
}
