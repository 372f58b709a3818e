import { times } from '../math.ts';
import { box, projectUvs, stack } from '../modelling/blocks.ts';
import { loft, prism } from '../modelling/loft.ts';
import { type Shape, warp } from '../modelling/shape.ts';
import { archOutline, banner, door, pennant } from '../tower/fittings.ts';
import {
  DARKNESS,
  DRESSED_STONE,
  FOOTING,
  IRON,
  STONE,
  stoneFinish,
  TILE,
  tilesFinish,
} from '../props/paints.ts';
import { around, FOUNDATION_DEPTH, moved, writeProp } from '../props/prop.ts';

/** Metres: `width` along X and `depth` along Z. */
export const WALL_SIZE = { width: 8, depth: 1.6, height: 5.2 } as const;
/** Metres. The opening is in the middle, and a solid tower of the whole depth fills the width on each side of it. */
export const GATE_SIZE = { width: 16, depth: 5, height: 10.4, openingWidth: 8, openingHeight: 5.6 } as const;
/** Metres. It shares the gate's origin. */
export const PORTCULLIS_SIZE = {
  width: GATE_SIZE.openingWidth,
  depth: 0.3,
  height: GATE_SIZE.openingHeight,
} as const;
/** Metres. The corner turrets reach this square, and the walls between them stand just inside it. */
export const KEEP_SIZE = { width: 16, depth: 16, height: 18 } as const;

/** A whole number of repeats to a wall, so that courses run on from one section to the next. */
const METRES_PER_REPEAT = WALL_SIZE.width / 3;
const MERLON = { height: 0.8, thickness: 0.4 };

const coursed = (shapes: Shape[]): Shape[] => shapes.map((shape) => projectUvs(shape, METRES_PER_REPEAT));
const scaled = (shapes: Shape[], factor: number): Shape[] =>
  shapes.map((shape) => warp(shape, (position) => position.map((value) => value * factor)));

/** A row along X, whose outer faces are at `z` and whose tops are at `top`. */
function merlons(count: number, length: number, top: number, z: number): Shape[] {
  const pitch = length / count;
  return times(count, (index) => {
    const x = (index + 0.5) * pitch - length / 2;
    return box(
      [x - pitch * 0.3, top - MERLON.height, z - MERLON.thickness],
      [x + pitch * 0.3, top, z],
      STONE,
    );
  });
}

/** A square tower on a plinth, whose head juts out as far as the plinth does. */
function squareTower(halfWidth: number, halfDepth: number, top: number): Shape {
  const [width, depth] = [halfWidth - 0.25, halfDepth - 0.25];
  return stack(
    [
      [-FOUNDATION_DEPTH, halfWidth, halfDepth, 0.45],
      [0.9, halfWidth, halfDepth, 0.9],
      [1.3, width, depth, 0.85],
      [top - 3, width, depth],
      [top - 1.5, width, depth, 0.55],
      [top - 1.1, halfWidth, halfDepth, 0.85],
      [top, halfWidth, halfDepth],
    ],
    FOOTING,
    FOOTING,
    STONE,
  );
}

/** Plainer than the round tower's, since a castle has dozens. */
function slit(): Shape[] {
  return [
    prism(archOutline(0.38, 1.2, 2), -0.05, 0.06, DRESSED_STONE[0]),
    box([-0.15, 0.18, 0], [0.15, 1.25, 0.09], DARKNESS),
  ];
}

/** A section of curtain wall along X, the same from both sides. Sections tile end to end. */
export function createWallGlb(): Promise<Uint8Array> {
  const { width, depth, height } = WALL_SIZE;
  const [end, face, walk] = [width / 2, depth / 2, height - MERLON.height];
  const body = stack(
    [
      [-FOUNDATION_DEPTH, end, face, 0.45],
      [0.7, end, face, 0.9],
      [1, end, face - 0.16, 0.85],
      [2.6, end, face - 0.16],
      [walk - 0.9, end, face - 0.16, 0.6],
      [walk - 0.65, end, face, 0.85],
      [walk, end, face],
    ],
    FOOTING,
    FOOTING,
    STONE,
  );
  return writeProp(
    'Wall',
    { Stone: stoneFinish() },
    coursed([body, ...around(2, merlons(4, width, height, face))]),
  );
}

/** The span over the opening: a shallow arch, faced with dressed stones. */
function gateArch(face: number, top: number): Shape[] {
  const { openingWidth, openingHeight } = GATE_SIZE;
  const soffit = times(8, (joint) => {
    const across = joint / 3.5 - 1;
    return [across * (openingWidth / 2 + 0.25), openingHeight - 1.6 * across * across];
  });
  const span = (z: number, drop: number, topAt: (y: number) => number) =>
    soffit.map(([x, y]) => [
      { position: [x, y - drop, -z], light: 0.8 },
      { position: [x, y - drop, z], light: 0.8 },
      { position: [x, topAt(y), z] },
      { position: [x, topAt(y), -z] },
    ]);
  return [
    loft(
      span(face, -0.3, () => top),
      { paint: STONE, crease: 0.1 },
    ),
    loft(
      span(face + 0.1, 0, (y) => y + 0.7),
      { paint: (stone) => DRESSED_STONE[stone % 2], crease: 0.1 },
    ),
  ];
}

/** A gatehouse along X, the same from both sides. The way through runs along Z, and has no floor. */
export function createGateGlb(): Promise<Uint8Array> {
  const { width, depth, height, openingWidth } = GATE_SIZE;
  const [half, face, walk] = [(width - openingWidth) / 4, depth / 2, height - MERLON.height];
  const corner = (x: number): Shape =>
    box([x * (half - 1.3), walk, face - 1.6], [x * half, height, face], STONE);
  const tower = [
    squareTower(half, face, walk),
    ...around(2, [corner(1), corner(-1), ...moved(slit(), 0, 4.6, face - 0.25)]),
  ];
  // The towers are narrower than their plinths, which would leave a slot beside a wall.
  const wallFace = WALL_SIZE.depth / 2;
  const joint = box(
    [width / 2 - 0.3, 0.9, -wallFace],
    [width / 2, WALL_SIZE.height - MERLON.height, wallFace],
    STONE,
  );
  const spanFace = face - 0.8;
  const shapes = [
    ...gateArch(spanFace, 8),
    ...around(2, [
      ...moved(tower, width / 2 - half, 0, 0),
      joint,
      ...merlons(4, openingWidth, 8 + MERLON.height, spanFace),
      ...moved(scaled(banner(), 0.95), 0, 7.95, spanFace + 0.16),
    ]),
  ];
  return writeProp('Gate', { Stone: stoneFinish(), Tiles: tilesFinish() }, coursed(shapes));
}

/** An iron grid that closes the gate's opening. */
export function createPortcullisGlb(): Promise<Uint8Array> {
  const { width, depth, height } = PORTCULLIS_SIZE;
  const bar = 0.18;
  const uprights = times(12, (index) => {
    const x = (index / 11) * (width - bar) - width / 2;
    return box([x, -FOUNDATION_DEPTH, -0.08], [x + bar, height, 0.08], IRON);
  });
  const rails = times(6, (index) => {
    const y = 0.6 + index * 0.88;
    return box([-width / 2, y, -depth / 2], [width / 2, y + bar, depth / 2], IRON);
  });
  return writeProp('Portcullis', { Tiles: { roughness: 0.6 } }, [...uprights, ...rails]);
}

/** A square keep with a roofed turret at each corner, and its door towards +Z. */
export function createKeepGlb(): Promise<Uint8Array> {
  const { width, height } = KEEP_SIZE;
  const [turretHalf, eaves, walk] = [2, 14.4, 11.6];
  const half = width / 2 - 0.55;
  const face = half - 0.25;
  const spire = stack(
    [
      [eaves, turretHalf, turretHalf, 0.8],
      [eaves + 1.1, 1.1, 1.1],
      [height, 0, 0],
    ],
    TILE,
  );
  const turret = [
    squareTower(turretHalf, turretHalf, eaves),
    spire,
    ...[0, Math.PI / 2].flatMap((yaw) => moved(moved(slit(), 0, 9.4, turretHalf - 0.25), 0, 0, 0, yaw)),
  ];
  const hallRoof = stack(
    [
      [walk, half - 2, half - 2, 0.7],
      [walk + 4.2, 0, 0],
    ],
    TILE,
  );
  const flagpole = box([-0.05, walk + 4, -0.05], [0.05, height, 0.05], IRON);
  const side = [
    ...moved(turret, width / 2 - turretHalf, 0, width / 2 - turretHalf),
    ...merlons(4, width - turretHalf * 4, walk + MERLON.height, half),
    ...[-2.5, 2.5].flatMap((x) => moved(slit(), x, 6.4, face)),
    ...moved(scaled(banner(), 2.2), 0, 9.6, face + 0.14),
  ];
  const shapes = [
    squareTower(half, half, walk),
    hallRoof,
    flagpole,
    ...moved(scaled(pennant(), 2.6), 0, height - 0.5, 0, 0.4),
    ...moved(scaled(door(), 1.8), 0, 0, half + 0.1),
    ...around(4, side),
  ];
  return writeProp('Keep', { Stone: stoneFinish(), Tiles: tilesFinish() }, coursed(shapes));
}
