import { type Asset, createLevel, type Level, type LevelProp as Prop, type Path, type Random } from 'muster';
import { TAU } from '../maths.ts';
import type { Assets } from '../scene.ts';
import { modelSolidsOf } from '../solids/model-solids.ts';
import { TEAM_COLORS } from '../teams.ts';

const TOWERS = 100;
const BALLS = 100;
/** The ground is this many plots a side. The outer ones get a tower each, and the rest are the square. */
const PLOTS = 13;
/** The open middle of the level, as a share of its side. */
const SQUARE_RADIUS = 0.33;
/** Room for a character to pass between any two props, in metres. */
const ALLEY = 1.3;
/** Metres across. */
const PAVING = 13;

export function layOutLevel(size: number, assets: Assets, random: Random): Level {
  const { tower, ball } = assets;
  const props = placeTowers(size, tower, random);
  while (props.length < TOWERS + BALLS) {
    const reach = size / 2 - 2;
    const [x, z] = [random.between(-reach, reach), random.between(-reach, reach)];
    const candidate = createProp(ball, x, z, random.between(0.7, 1.6), random);
    if (props.every((prop) => gapBetween(prop, candidate) > ALLEY)) props.push(candidate);
  }
  const spawnAreas = [
    { name: 'square', x: 0, z: 0, radius: size * SQUARE_RADIUS },
    { name: 'ground', x: 0, z: 0, radius: size / 2 },
  ];
  return createLevel({ size, props, modelSolids: modelSolidsOf(assets), spawnAreas, paths: layPaths(size) });
}

/** A paved circle, and a track from it towards each side. */
function layPaths(size: number): Path[] {
  const reach = size * SQUARE_RADIUS;
  return [
    { surface: 'cobbles', points: [[0, 0]], width: PAVING },
    { surface: 'dirt', points: [[0, 0]], width: PAVING + 3, cover: 0.8 },
    {
      surface: 'dirt',
      points: [
        [-reach, 0],
        [reach, 0],
      ],
      width: 3,
    },
    {
      surface: 'dirt',
      points: [
        [0, -reach],
        [0, reach],
      ],
      width: 3,
    },
  ];
}

function placeTowers(size: number, tower: Asset, random: Random): Prop[] {
  const plotSize = size / PLOTS;
  const centreOf = (line: number): number => (line + 0.5) * plotSize - size / 2;
  const plots = Array.from({ length: PLOTS ** 2 }, (_, plot) => ({
    x: centreOf(plot % PLOTS),
    z: centreOf(Math.floor(plot / PLOTS)),
  }));
  const outermostFirst = plots.toSorted((a, b) => b.x ** 2 + b.z ** 2 - (a.x ** 2 + a.z ** 2));
  const maxRadius = (plotSize - ALLEY) / 2;

  return outermostFirst.slice(0, TOWERS).map(({ x, z }) => {
    const scale = Math.min(random.between(0.7, 1.25), maxRadius / tower.footprint);
    const play = maxRadius - tower.footprint * scale;
    const prop = createProp(
      tower,
      x + random.between(-play, play),
      z + random.between(-play, play),
      scale,
      random,
    );
    // Doors face the square.
    return { ...prop, yaw: Math.atan2(-x, -z) + random.between(-0.4, 0.4) };
  });
}

function createProp(asset: Asset, x: number, z: number, scale: number, random: Random): Prop {
  const yaw = random.between(0, TAU);
  return {
    asset: asset.index,
    x,
    y: 0,
    z,
    yaw,
    scale,
    tint: random.pick(TEAM_COLORS),
    radius: asset.footprint * scale,
  };
}

function gapBetween(a: Prop, b: Prop): number {
  return Math.hypot(a.x - b.x, a.z - b.z) - a.radius - b.radius;
}
