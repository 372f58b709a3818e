import { GATE_SIZE, KEEP_SIZE, WALL_SIZE } from '@muster/art';
import { TAU } from '../maths.ts';
import type { Scenery } from '../scenery.ts';
import { type Site, siteFrom, squareAbout } from '../sites.ts';
import { TEAM_COLORS } from '../teams.ts';
import { CASTLE_PLOT } from './plan.ts';

const SECTIONS = 2;
/** Metres from the keep's centre to the middle of each curtain wall. */
export const CURTAIN = GATE_SIZE.width / 2 + SECTIONS * WALL_SIZE.width;
export const CASTLE_COLOR = TEAM_COLORS[1];
const TOWER_RADIUS = 3.6;

/** The middle of the castle, facing each of its sides in turn. The first is the front. */
export const SIDES: readonly Site[] = [0, 1, 2, 3].map((side) => ({ x: 0, z: 0, yaw: (side * TAU) / 4 }));
export const FRONT_GATE = siteFrom(SIDES[0], 0, CURTAIN);

/** A keep in a square of walls, with a gate in each side and a tower at each corner. */
export function buildCastle(scenery: Scenery): void {
  const { keep, wall, gate } = scenery.assets;
  const tint = CASTLE_COLOR;
  scenery.show(keep, SIDES[0], { tint });
  scenery.block(SIDES[0], KEEP_SIZE);
  scenery.lay('dirt', squareAbout(SIDES[0], CURTAIN), { cover: 0.7 });
  scenery.lay('cobbles', squareAbout(SIDES[0], KEEP_SIZE.width / 2 + 4));
  scenery.lay('shade', squareAbout(SIDES[0], KEEP_SIZE.width / 2 + 0.5), { cover: 0.7 });

  const pier = { width: (GATE_SIZE.width - GATE_SIZE.openingWidth) / 2, depth: GATE_SIZE.depth };
  const curtain = { width: SECTIONS * WALL_SIZE.width, depth: WALL_SIZE.depth };
  for (const side of SIDES) {
    const at = (across: number): Site => siteFrom(side, across, CURTAIN);
    scenery.show(gate, at(0), { tint });
    const road = [side, siteFrom(side, 0, CASTLE_PLOT / 2)];
    scenery.lay('dirt', road, { width: GATE_SIZE.openingWidth + 1.5 });
    scenery.lay('cobbles', road, { width: GATE_SIZE.openingWidth - 1 });
    scenery.lay('shade', [at(-CURTAIN), at(CURTAIN)], { width: WALL_SIZE.depth + 1, cover: 0.6 });
    scenery.buildTower(siteFrom(side, CURTAIN, CURTAIN, TAU / 8), TOWER_RADIUS, tint);
    for (const hand of [-1, 1]) {
      scenery.block(at((hand * (GATE_SIZE.width - pier.width)) / 2), pier);
      scenery.block(at(hand * (CURTAIN - curtain.width / 2)), curtain);
      for (let section = 0; section < SECTIONS; section++) {
        scenery.show(wall, at(hand * (CURTAIN - (section + 0.5) * WALL_SIZE.width)));
      }
    }
  }
}
