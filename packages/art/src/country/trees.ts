import { vec3n } from 'wgpu-matrix';
import { lerp, smoothstep, TAU, times, type Vec } from '../math.ts';
import { lathe, loft } from '../modelling/loft.ts';
import { lump } from '../modelling/lump.ts';
import { mapUvs, type Paint, place, type Shape } from '../modelling/shape.ts';
import { hash } from '../painting/noise.ts';
import { plain } from '../props/paints.ts';
import { FOUNDATION_DEPTH, writeProp } from '../props/prop.ts';
import { BARK_UV, LEAF_METRES, leavesFinish } from './leaves.ts';

/** Metres. `radius` is that of the trunk at the ground. The crown is above head height. */
export const TREE_SIZE = { radius: 0.4, crownRadius: 2.8, height: 7 } as const;
export const CONIFER_SIZE = { radius: 0.3, crownRadius: 2.3, height: 10 } as const;
export const POPLAR_SIZE = { radius: 0.25, crownRadius: 1.5, height: 10 } as const;
/** Metres. `radius` holds all of it. */
export const BUSH_SIZE = { radius: 1.2, height: 1.5 } as const;

const bark = (hex: number): Paint => ({ ...plain(hex), uv: BARK_UV });
const BARK = bark(0x6d503b);
const NEEDLE_METRES = 1.3;
const GOLDEN_ANGLE = 2.4;

/** A clump of leaves: its bearing from +Z, its distance from the trunk, its height, and its own radius. */
type Clump = readonly [bearing: number, out: number, y: number, radius: number];

function trunk(radius: number, top: number, paint: Paint): Shape {
  return lathe(
    5,
    [
      { y: -FOUNDATION_DEPTH, radius, paint, light: 0.6 },
      { y: 0, radius, light: 0.75 },
      { y: 0.7, radius: radius * 0.66 },
      { y: top, radius: 0, light: 0.4 },
    ],
    { crease: 1.6 },
  );
}

/** Drapes the leaves over a clump from its top, which needs no seam. Only its dark underside is stretched. */
function inLeaves(clump: Shape, stretch: number): Shape {
  return mapUvs(clump, ([x, y, z]) => {
    const out = Math.hypot(x, z);
    const down = (Math.atan2(out, y / stretch) * Math.hypot(out, y)) / LEAF_METRES;
    return out > 0 ? [(x / out) * down, (z / out) * down] : [0, 0];
  });
}

/**
 * Clumps that are lit as one crown: dark underneath and within, and with normals that lean away from its middle.
 * They are smooth, since a wood has thousands and a hard edge triples their vertices.
 */
function crown(clumps: readonly Clump[], colors: readonly number[], top: number, stretch = 1): Shape[] {
  const shapes = clumps.map(([bearing, out, y, radius], index) =>
    place(
      inLeaves(
        lump([radius, radius * stretch, radius], plain(colors[index % colors.length], 1), index),
        stretch,
      ),
      [Math.sin(bearing) * out, y, Math.cos(bearing) * out],
    ),
  );
  const heights = shapes.flatMap(({ points }) => points.map(({ position }) => position[1]));
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return shapes.map((shape, index) => ({
    ...shape,
    points: shape.points.map(({ position: [x, y, z] }) => {
      const [, , middle, radius] = clumps[index];
      const inClump = smoothstep(-0.7, 0.8, (y - middle) / (radius * stretch));
      const height = (y - low) / (high - low);
      return {
        position: [x, lerp(low, top, height), z],
        light: lerp(0.42, 1, inClump) * lerp(0.7, 1, height),
        lean: vec3n.scale(vec3n.normalize([x, (y - lerp(low, high, 0.3)) / stretch ** 2, z]), 0.7),
      };
    }),
  }));
}

/** A broad-leaved tree. The tint shades its leaves, as it does those of the others. */
export function createTreeGlb(): Promise<Uint8Array> {
  const { radius, height } = TREE_SIZE;
  const clumps: Clump[] = [
    [0.2, 1.55, 3.5, 1.35],
    [1.8, 1.45, 3.9, 1.45],
    [3.3, 1.6, 3.4, 1.3],
    [4.9, 1.4, 3.8, 1.5],
    [0.9, 0.85, 5.1, 1.4],
    [3.9, 0.95, 5, 1.35],
    [2.4, 0.2, 5.9, 1.25],
  ];
  return writeProp('Tree', { Tiles: leavesFinish() }, [
    trunk(radius, 5.5, BARK),
    ...crown(clumps, [0x82b84a, 0x74b04a, 0x92c250], height, 0.85),
  ]);
}

/** A tall, narrow tree with pale bark. */
export function createPoplarGlb(): Promise<Uint8Array> {
  const { radius, height } = POPLAR_SIZE;
  const clumps = [1, 1.1, 1.05, 0.95, 0.85, 0.65].map((size, index): Clump => [
    index * GOLDEN_ANGLE,
    0.55 - index * 0.1,
    3.7 + index ** 1.2 * 0.76,
    size,
  ]);
  return writeProp('Poplar', { Tiles: leavesFinish() }, [
    trunk(radius, 7, bark(0xb9b19c)),
    ...crown(clumps, [0xa6c854, 0x94c050], height, 1.75),
  ]);
}

/** In a row, bushes make a hedge. */
export function createBushGlb(): Promise<Uint8Array> {
  const { radius, height } = BUSH_SIZE;
  const clumps: Clump[] = [
    [1.3, 0.5, 0.3, 0.75],
    [4.3, 0.5, 0.35, 0.75],
    [5.9, 0.15, 0.7, 0.8],
  ];
  const shapes = crown(clumps, [0x70aa4c, 0x7eb44b], height);
  const reach = Math.max(
    ...shapes.flatMap(({ points }) => points.map(({ position: [x, , z] }) => Math.hypot(x, z))),
  );
  const fitted = ([x, y, z]: Vec): Vec => [
    (x * radius) / reach,
    y < -0.2 ? -FOUNDATION_DEPTH : y,
    (z * radius) / reach,
  ];
  return writeProp(
    'Bush',
    { Tiles: leavesFinish() },
    shapes.map((shape) => ({
      ...shape,
      points: shape.points.map((point) => ({ ...point, position: fitted(point.position) })),
    })),
  );
}

/** A spruce, in tiers of drooping boughs. */
export function createConiferGlb(): Promise<Uint8Array> {
  const { radius, crownRadius, height } = CONIFER_SIZE;
  const [tierCount, tips] = [6, 7];
  const tiers = times(tierCount, (tier) => {
    const share = tier / (tierCount - 1);
    const [foot, reach] = [lerp(2.3, height - 1.7, share), lerp(crownRadius, 0.65, share)];
    const rise = lerp(2.7, 1.7, share);
    const rim = times(tips * 2, (side) => {
      const isTip = side % 2 === 0;
      const out = reach * (isTip ? lerp(0.85, 1, hash(side, tier)) : 0.66);
      const angle = (side / tips / 2) * TAU + tier * GOLDEN_ANGLE;
      const y = foot + (isTip ? -0.15 * reach * hash(tier, side + 9) : 0.12 * reach);
      return {
        position: [Math.sin(angle) * out, y, Math.cos(angle) * out],
        light: (isTip ? 1 : 0.55) * lerp(0.8, 1, share),
        lean: [Math.sin(angle) * 0.7, 0.9, Math.cos(angle) * 0.7],
      };
    });
    const axis = (y: number, light: number) => rim.map(() => ({ position: [0, y, 0], light }));
    return loft([axis(foot + 0.4, 0.15), rim, axis(foot + rise, lerp(0.25, 0.9, share ** 4))], {
      paint: plain(0x5ea062, 1),
      crease: Math.PI,
    });
  });
  // Laid on from above, small leaves stretch down the steep boughs into needles.
  const needled = tiers.map((tier) => mapUvs(tier, ([x, , z]) => [x / NEEDLE_METRES, z / NEEDLE_METRES]));
  return writeProp('Conifer', { Tiles: leavesFinish() }, [trunk(radius, 6, BARK), ...needled]);
}
