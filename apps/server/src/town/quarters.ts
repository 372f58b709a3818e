import { BARRELS_SIZE, HOUSE_SIZES, STALL_SIZE, WELL_SIZE } from '@muster/art';
import { TAU } from '../maths.ts';
import type { Scenery } from '../scenery.ts';
import { around, cornersOf, type Footprint, type Site, siteFrom, squareAbout } from '../sites.ts';
import { TEAM_COLORS } from '../teams.ts';
import type { Plot, QuarterKind } from './plan.ts';
import { CRAG } from './terrain.ts';
import { crowdsYard, roundYard } from './yard.ts';

/** Metres from the middle of a street to the houses. */
const VERGE = 6;
/** The widest and the deepest that a house is. */
const HOUSE = 8;
/** The least gap between two terraces. */
const LANE = 7;
const ROOF_COLORS = [0xb5482f, 0xc9683a, 0x9c3d30, 0xc9a04e, 0x5f7189, 0x8a5a3c];

/** Two stalls, with their stock between them. */
const PITCH = { width: STALL_SIZE.width * 2 + BARRELS_SIZE.radius * 2, depth: STALL_SIZE.depth };

/** Of a road into a market. */
const MOUTH = { width: 7, depth: 4 };

type Builder = (scenery: Scenery, centre: Site, half: number) => void;

const BUILDERS: Readonly<Record<QuarterKind, Builder>> = {
  /** Terraces around a square, open at the corners. */
  court(scenery, centre, half) {
    const roof = scenery.random.pick(ROOF_COLORS);
    const length = 2 * (half - HOUSE) - LANE;
    for (const side of around(centre, 4))
      buildTerrace(scenery, siteFrom(side, 0, half - HOUSE / 2, TAU / 2), length, roof);
    digWell(scenery, centre);
    scenery.lay('dirt', squareAbout(centre, half - HOUSE), { cover: 0.85 });
    scenery.lay('cobbles', [centre], { width: (half - HOUSE) * 1.3 });
    for (const corner of around(siteFrom(centre, 0, 0, TAU / 8), 4)) wearPath(scenery, corner, 0, half, 3);
    for (const corner of around(siteFrom(centre, 0, 0, TAU / 8), 2))
      scenery.plantTree(siteFrom(corner, 3, half * 1.25), 'poplar');
  },

  /** Houses that stand apart, in a ring around a well. */
  ring(scenery, centre, half) {
    const { random } = scenery;
    const radius = half - HOUSE / 2 - 0.5;
    const count = Math.floor((TAU * (radius - HOUSE / 2)) / (HOUSE + LANE / 2));
    for (const spoke of around(siteFrom(centre, 0, 0, random.between(0, TAU)), count)) {
      buildHouse(scenery, siteFrom(spoke, 0, radius, TAU / 2 + random.between(-0.1, 0.1)));
      wearPath(scenery, siteFrom(spoke, 0, 0, TAU / count / 2), 0, half, 2);
    }
    scenery.lay('dirt', [centre], { width: radius });
    scenery.lay('cobbles', [centre], { width: 7 });
    digWell(scenery, centre);
    for (const corner of around(siteFrom(centre, 0, 0, TAU / 8), 4))
      scenery.plantTree(siteFrom(corner, 0, half * 1.3));
  },

  /** Stalls around an open square, with a house at each corner. */
  market(scenery, centre, half) {
    for (const side of around(centre, 4)) {
      const corner = siteFrom(side, half - HOUSE / 2, half - HOUSE / 2, TAU / 2);
      scenery.buildUnless(crowdsYard(corner, { width: HOUSE, depth: HOUSE }), () =>
        buildHouse(scenery, corner),
      );
      const mouth = siteFrom(side, 0, half + VERGE - 2);
      if (!crowdsYard(mouth, MOUTH)) scenery.lay('cobbles', [centre, mouth], { width: MOUTH.width });
      for (const across of [-0.39, 0.39]) {
        const site = siteFrom(side, across * half, half * 0.6, TAU / 2 + across * 1.3);
        scenery.buildUnless(crowdsYard(site, PITCH), () => pitchStalls(scenery, site));
      }
    }
    scenery.lay('dirt', squareAbout(centre, half * 0.86 + 1.5));
    scenery.lay('cobbles', roundYard(squareAbout(centre, half * 0.86)));
    digWell(scenery, centre);
  },

  /** A watchtower among trees. */
  green(scenery, centre, half) {
    const { random } = scenery;
    scenery.buildTower(centre, 2.6, random.pick(ROOF_COLORS));
    for (const spoke of around(centre, 14))
      scenery.plantTree(
        siteFrom(spoke, 0, half * random.between(0.5, 1)),
        random.pick(['tree', 'tree', 'poplar']),
      );
    scenery.lay('dirt', [centre], { width: half * 0.8, cover: 0.8 });
    for (const spoke of around(siteFrom(centre, 0, 0, TAU / 28), 7)) {
      if (random.next() < 0.7) wearPath(scenery, spoke, 0, half, 1.8);
    }
  },

  crag(scenery, centre, half) {
    scenery.walls.push({ ...centre, halfWidth: 0, halfDepth: 0, radius: CRAG.core, height: 0 });
    for (const spoke of around(centre, 7)) {
      scenery.plantTree(siteFrom(spoke, scenery.random.between(-4, 4), half - 1), 'conifer');
    }
    // The crowd never gets to its top, so nothing there needs a radius.
    for (const spoke of around(centre, 3)) {
      const site = siteFrom(spoke, 0, scenery.random.between(1.5, 4));
      scenery.strew(scenery.assets.conifer, site, { scale: scenery.random.between(0.55, 0.9) });
    }
    for (const spoke of around(centre, 8)) {
      const site = siteFrom(spoke, scenery.random.between(-1, 1), 5);
      const scale = scenery.random.between(0.8, 1.5);
      if (scenery.random.next() < 0.4) scenery.plantBush(site);
      else scenery.strew(scenery.assets.rock, site, { scale, sunk: scale * 0.3 });
    }
    scenery.lay('dirt', [centre], { width: CRAG.radius * 2 + 6, cover: 0.5 });
  },
};

export function buildQuarter(scenery: Scenery, kind: QuarterKind, { x, z, width, depth }: Plot): void {
  const yaw = (Math.floor(scenery.random.next() * 4) * TAU) / 4;
  BUILDERS[kind](scenery, { x, z, yaw }, Math.min(width, depth) / 2 - VERGE);
}

/** From `from` metres along a spoke to the nearest street, with a bend in it. */
function wearPath(scenery: Scenery, spoke: Site, from: number, half: number, width: number): void {
  const to = (half + VERGE) / Math.max(Math.abs(Math.sin(spoke.yaw)), Math.abs(Math.cos(spoke.yaw)));
  const bend = siteFrom(spoke, scenery.random.between(-1, 1), (from + to) / 2);
  scenery.lay('dirt', [siteFrom(spoke, 0, from), bend, siteFrom(spoke, 0, to)], { width });
}

/** Bare ground in front of a building, and shade at its foot. */
function wearYard(scenery: Scenery, site: Site, { width, depth }: Footprint): void {
  scenery.lay('shade', cornersOf(site, { width, depth }), { cover: 0.85 });
  scenery.lay(
    'dirt',
    [-1, 1].map((hand) => siteFrom(site, hand * (width / 2 - 2), depth / 2 + 1)),
    { width: 6, cover: 0.8 },
  );
}

function pitchStalls(scenery: Scenery, site: Site): void {
  const { random, assets } = scenery;
  scenery.block(site, PITCH);
  scenery.strew(assets.barrels, site, { sunk: 0.05 });
  for (const hand of [-1, 1]) {
    const stall = siteFrom(site, (hand * (PITCH.width - STALL_SIZE.width)) / 2, 0);
    scenery.show(assets.stall, stall, { tint: random.pick(TEAM_COLORS) });
  }
}

function buildHouse(scenery: Scenery, site: Site): void {
  const size = showHouse(scenery, site, randomVariant(scenery), scenery.random.pick(ROOF_COLORS));
  scenery.block(site, size);
  wearYard(scenery, site, size);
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
  wearYard(scenery, middle, { width, depth: HOUSE });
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
