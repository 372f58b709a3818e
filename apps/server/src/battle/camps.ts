import { BARRELS_SIZE, TENT_SIZE } from '@muster/art';
import { TAU } from '../maths.ts';
import type { Scenery } from '../scenery.ts';
import { around, siteFrom } from '../sites.ts';
import { TEAM_COLORS } from '../teams.ts';

/** Metres behind the rear: to the towers, to the middle of each ring of tents, and to the end of the camp. */
const TOWERS = 4;
const TENTS = 17;
export const CAMP_DEPTH = 28;
const RING = { radius: 7, tents: 6 };

/** Behind each army, a tower and a banner by turns, and behind each banner or lone tower a ring of tents. */
export function pitchCamps(scenery: Scenery, lanes: readonly number[], rear: number): void {
  const { assets, random } = scenery;
  for (const [team, side] of [-1, 1].entries()) {
    const tint = TEAM_COLORS[team];
    const ends = [lanes[0] - 6, lanes.at(-1)! + 6].map((x) => ({ x, z: side * (rear + TOWERS) }));
    scenery.lay('dirt', ends, { width: 12, cover: 0.75 });
    for (const [lane, x] of lanes.entries()) {
      const site = { x, z: side * (rear + TOWERS), yaw: team * Math.PI };
      if (lane % 2 === 0) scenery.buildTower(site, 3, tint);
      else scenery.show(assets.banner, site, { tint, scale: 1.5 });
      if (lane % 2 === 0 && lanes.length > 1) continue;

      const hearth = { x, z: side * (rear + TENTS), yaw: random.between(0, TAU) };
      scenery.lay('dirt', [hearth], { width: RING.radius * 2.4, cover: 0.8 });
      scenery.strew(assets.barrels, hearth, { radius: BARRELS_SIZE.radius });
      for (const spoke of around(hearth, RING.tents)) {
        const scale = random.between(0.95, 1.25);
        scenery.show(assets.tent, siteFrom(spoke, 0, RING.radius, TAU / 2), {
          tint,
          scale,
          radius: TENT_SIZE.radius * scale,
        });
      }
    }
  }
}
