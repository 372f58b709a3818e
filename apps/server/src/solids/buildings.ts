import {
  FOUNDATION_DEPTH,
  GATE_SIZE,
  HOUSE_SIZES,
  KEEP_SIZE,
  STALL_SIZE,
  WALL_SIZE,
  WELL_SIZE,
} from '@muster/art';
import type { Solid } from 'muster';
import type { Vec3 } from '../maths.ts';
import { box, hull, moved, rings, slab, tiers } from './shapes.ts';

const FOOT = -FOUNDATION_DEPTH;
const HANDS = [-1, 1];
/** Metres, by variant: the height of the walls, and how far the upper storey juts out. */
const STOREYS = [
  { eaves: 3, jetty: 0 },
  { eaves: 5.5, jetty: 0.3 },
  { eaves: 5.5, jetty: 0 },
];
const OVERHANG = 0.35;

export function houseSolids(variant: number): Solid[] {
  const { width, depth, height } = HOUSE_SIZES[variant];
  const { eaves, jetty } = STOREYS[variant];
  const [x, z] = [width / 2 + jetty, depth / 2 + jetty];
  const [roofX, roofZ, ridge] = [x + OVERHANG, z + OVERHANG, height - 0.4];
  const isLong = width > depth;
  return [
    slab(width / 2, depth / 2, FOOT, eaves),
    ...(jetty > 0 ? [slab(x, z, STOREYS[0].eaves, eaves)] : []),
    tiers([eaves - 0.25, roofX, roofZ], isLong ? [ridge, roofX, 0] : [ridge, 0, roofZ]),
    moved(slab(0.45, 0.45, eaves, height), isLong ? -2.15 : 1, isLong ? -1 : -2.15),
  ];
}

/** Merlons are too close together for anyone to pass, so a row of them is one parapet. */
export function wallSolids(): Solid[] {
  const { width, depth, height } = WALL_SIZE;
  return [slab(width / 2, depth / 2, FOOT, height)];
}

export function gateSolids(): Solid[] {
  const { width, depth, height, openingWidth, openingHeight } = GATE_SIZE;
  const [pier, reach, face] = [(width - openingWidth) / 4, openingWidth / 2 + 0.25, depth / 2 - 0.7];
  const joints = [-1, -5 / 7, -3 / 7, -1 / 7, 1 / 7, 3 / 7, 5 / 7, 1];
  const edgeAt = (across: number): Vec3[] =>
    [openingHeight - 1.6 * across ** 2, 8.8].flatMap((y) =>
      HANDS.map((hand): Vec3 => [across * reach, y, hand * face]),
    );
  return [
    ...HANDS.map((hand) => moved(slab(pier, depth / 2, FOOT, height), hand * (width / 2 - pier), 0)),
    ...joints.slice(1).map((joint, index) => hull([...edgeAt(joints[index]), ...edgeAt(joint)])),
  ];
}

export function keepSolids(): Solid[] {
  const { width, height } = KEEP_SIZE;
  const [half, turret, walk, eaves] = [width / 2 - 0.55, 2, 11.6, 14.4];
  const tower = [slab(turret, turret, FOOT, eaves), tiers([eaves, turret, turret], [height, 0, 0])];
  const corner = width / 2 - turret;
  return [
    slab(half, half, FOOT, walk + 0.8),
    tiers([walk, half - 2, half - 2], [walk + 4.2, 0, 0]),
    ...HANDS.flatMap((x) => HANDS.flatMap((z) => tower.map((part) => moved(part, x * corner, z * corner)))),
  ];
}

export function wellSolids(): Solid[] {
  const { radius, height } = WELL_SIZE;
  return [
    rings(8, [FOOT, radius], [0.9, radius]),
    slab(1, 0.08, 0.9, 2.2),
    tiers([2.2, 1.3, 0.95], [height, 1, 0]),
  ];
}

/** The front posts stand in the counter's corners, and the wares on it. */
export function stallSolids(): Solid[] {
  const { width, depth, height } = STALL_SIZE;
  const [x, z] = [width / 2, depth / 2];
  const awning: Vec3[] = HANDS.flatMap((hand): Vec3[] => [
    [hand * (x + 0.15), height - 0.55, -z - 0.25],
    [hand * (x + 0.15), height, -0.2],
    [hand * (x + 0.15), height - 0.75, z + 0.4],
  ]);
  const post = slab(0.06, 0.06, FOOT, height - 0.5);
  return [
    box([-x, FOOT, z - 1.15], [x, 1, z]),
    hull(awning),
    ...HANDS.flatMap((across) => HANDS.map((along) => moved(post, across * (x - 0.06), along * (z - 0.06)))),
  ];
}
