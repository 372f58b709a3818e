import { HOUSE_SIZES, STALL_SIZE, WELL_SIZE } from '@muster/art';
import { TAU } from '@muster/shared';
import { type Scenery, type Site, siteFrom } from '../scenery.ts';
import { TEAM_COLORS } from '../teams.ts';
import type { Plot, QuarterKind } from './plan.ts';
import { CRAG } from './terrain.ts';

/** Metres from the middle of a street to the houses. */
const VERGE = 6;
/** The widest and the deepest that a house is. */
const HOUSE = 8;
/** The least gap between two terraces. */
const LANE = 7;
const ROOF_COLORS = [0xb5482f, 0xc9683a, 0x9c3d30, 0xc9a04e, 0x5f7189, 0x8a5a3c];

type Builder = (scenery: Scenery, centre: Site, half: number) => void;

const BUILDERS: Readonly<Record<QuarterKind, Builder>> = {
  /** Terraces around a square, open at the corners. */
  court(scenery, centre, half) {
    const roof = scenery.random.pick(ROOF_COLORS);
    const length = 2 * (half - HOUSE) - LANE;
    for (const side of around(centre, 4))
      buildTerrace(scenery, siteFrom(side, 0, half - HOUSE / 2, TAU / 2), length, roof);
    digWell(scenery, centre);
    for (const corner of around(siteFrom(centre, 0, 0, TAU / 8), 2))
      scenery.plantTree(siteFrom(corner, 0, half * 1.2));
  },

  /** Houses that stand apart, in a ring around a well. */
  ring(scenery, centre, half) {
    const { random } = scenery;
    const radius = half - HOUSE / 2 - 0.5;
    const count = Math.floor((TAU * (radius - HOUSE / 2)) / (HOUSE + LANE / 2));
    for (const spoke of around(siteFrom(centre, 0, 0, random.between(0, TAU)), count)) {
      const site = siteFrom(spoke, 0, radius, TAU / 2 + random.between(-0.1, 0.1));
      scenery.block(site, showHouse(scenery, site, randomVariant(scenery), random.pick(ROOF_COLORS)));
    }
    digWell(scenery, centre);
    for (const corner of around(siteFrom(centre, 0, 0, TAU / 8), 4))
      scenery.plantTree(siteFrom(corner, 0, half * 1.3));
  },

  /** Stalls around an open square, with a house at each corner. */
  market(scenery, centre, half) {
    const { random, assets } = scenery;
    for (const side of around(centre, 4)) {
      const corner = siteFrom(side, half - HOUSE / 2, half - HOUSE / 2, TAU / 2);
      scenery.block(corner, showHouse(scenery, corner, randomVariant(scenery), random.pick(ROOF_COLORS)));
      for (const across of [-0.36, 0, 0.36]) {
        const site = siteFrom(side, across * half, half * 0.68, TAU / 2 + across);
        scenery.show(assets.stall, site, { tint: random.pick(TEAM_COLORS) });
        scenery.block(site, STALL_SIZE);
      }
    }
    digWell(scenery, centre);
  },

  /** A watchtower among trees. */
  green(scenery, centre, half) {
    const { random } = scenery;
    scenery.buildTower(centre, 2.6, random.pick(ROOF_COLORS));
    for (const spoke of around(centre, 14))
      scenery.plantTree(siteFrom(spoke, 0, half * random.between(0.5, 1)));
  },

  crag(scenery, centre, half) {
    scenery.walls.push({ ...centre, halfWidth: 0, halfDepth: 0, radius: CRAG.core });
    for (const spoke of around(centre, 7)) {
      scenery.plantTree(siteFrom(spoke, scenery.random.between(-4, 4), half - 1));
    }
  },
};

export function buildQuarter(scenery: Scenery, kind: QuarterKind, { x, z, width, depth }: Plot): void {
  const yaw = (Math.floor(scenery.random.next() * 4) * TAU) / 4;
  BUILDERS[kind](scenery, { x, z, yaw }, Math.min(width, depth) / 2 - VERGE);
}

/** The same place, turned evenly. */
function around(centre: Site, count: number): Site[] {
  return Array.from({ length: count }, (_, index) => siteFrom(centre, 0, 0, (index / count) * TAU));
}

/** As many houses as fit in `length` metres, wall to wall. */
function buildTerrace(scenery: Scenery, middle: Site, length: number, roof: number): void {
  const variants: number[] = [];
  let width = 0;
  for (
    let next = randomVariant(scenery);
    width + HOUSE_SIZES[next].width <= length;
    next = randomVariant(scenery)
  ) {
    variants.push(next);
    width += HOUSE_SIZES[next].width;
  }
  let across = -width / 2;
  for (const variant of variants) {
    const size = HOUSE_SIZES[variant];
    const site = siteFrom(middle, across + size.width / 2, (HOUSE - size.depth) / 2);
    const tint = scenery.random.next() < 0.6 ? roof : scenery.random.pick(ROOF_COLORS);
    showHouse(scenery, site, variant, tint);
    across += size.width;
  }
  // One wall for the lot gives paths four corners to weigh, and not a dozen.
  scenery.block(middle, { width, depth: HOUSE });
}

function randomVariant({ random }: Scenery): number {
  return Math.floor(random.next() * HOUSE_SIZES.length);
}

function showHouse(
  scenery: Scenery,
  site: Site,
  variant: number,
  tint: number,
): (typeof HOUSE_SIZES)[number] {
  scenery.show(scenery.assets[`house ${variant + 1}`], site, { tint });
  return HOUSE_SIZES[variant];
}

function digWell(scenery: Scenery, site: Site): void {
  scenery.show(scenery.assets.well, site, { tint: ROOF_COLORS[0], radius: WELL_SIZE.radius });
}
