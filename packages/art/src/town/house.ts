import { box, projectUvs, stack } from '../modelling/blocks.ts';
import { loft, prism, slab } from '../modelling/loft.ts';
import { mapUvs, type Paint, type Shape } from '../modelling/shape.ts';
import { archOutline } from '../tower/fittings.ts';
import { PLANKS, TILE, tilesFinish } from '../props/paints.ts';
import { DOOR, paintJoinery, RUBBLE, uvIn, WINDOW } from './joinery.ts';
import { around, FOUNDATION_DEPTH, moved, writeProp } from '../props/prop.ts';
import { FRAME, paintTimberFrame } from './timber.ts';

/**
 * Metres, by variant: the footing's `width` along X and `depth` along Z, and the height of the chimney.
 * Eaves and upper storeys jut out by up to 0.8 m, above head height.
 */
export const HOUSE_SIZES = [
  { width: 6, depth: 8, height: 6.8 },
  { width: 6, depth: 8, height: 9.6 },
  { width: 8, depth: 6, height: 8.6 },
] as const;

const STYLES = [
  { storeys: 1, jetty: 0, plaster: 0xf3e7c9, timber: 0x6b4527 },
  { storeys: 2, jetty: 0.35, plaster: 0xf7f3ea, timber: 0x45342b },
  { storeys: 2, jetty: 0, plaster: 0xf0d29a, timber: 0x70402c },
];

export interface HouseOptions {
  /** An index into `HOUSE_SIZES`: a cottage, a jettied town house or a long inn. Default 0. */
  readonly variant?: number;
}

const FLOOR = 0.5;
const EAVES = 0.4;
const TIMBER: Paint = { material: 'Timber', color: [1, 1, 1] };
const JOINERY: Paint = { material: 'Joinery', color: [1, 1, 1] };
const SHUTTER: Paint = { ...JOINERY, team: 1 };

/** Faces the sides of an upright box with rubble, from `bottom` to `top`. */
function inRubble(shape: Shape, bottom: number, top: number): Shape {
  return mapUvs(shape, ([x, y, z]) => uvIn(RUBBLE, x + z, ((y - bottom) / (top - bottom)) * RUBBLE.height));
}

/** Leaded panes between open shutters, with the sill at y = 0. */
function shutteredWindow(): Shape[] {
  const plan = [
    [-0.8, -0.02],
    [-0.8, 0.08],
    [-0.4, 0.04],
    [0.4, 0.04],
    [0.8, 0.08],
    [0.8, -0.02],
  ];
  const rings = [0, WINDOW.height].map((y) => plan.map(([x, z]) => ({ position: [x, y, z] })));
  const casement = loft(rings, { paint: (_, side) => (side === 2 ? JOINERY : SHUTTER), crease: 0.1 });
  return [mapUvs(casement, ([x, y]) => uvIn(WINDOW, x, y))];
}

/** Gables and tiles over walls that end at y = 0, with the ridge along Z. */
function pitchedRoof(halfSpan: number, halfLength: number, rise: number): Shape[] {
  const gables = prism(
    [
      [-halfSpan, 0],
      [halfSpan, 0],
      [0, rise],
    ],
    -halfLength,
    halfLength,
    TIMBER,
  );
  const [reach, drop] = [halfSpan + EAVES, (EAVES * rise) / halfSpan];
  const rows = [-1, 1].map((end) =>
    [
      [-reach, -drop],
      [0, rise],
      [reach, -drop],
    ].map(([x, y]) => ({
      position: [x, y + 0.2, end * (halfLength + EAVES)],
      light: x ? 0.8 : 1,
    })),
  );
  const tiles = slab(rows, ([x, y, z]) => [x, y - 0.22, z], {
    paint: (_, side) => (side < 2 ? TILE : PLANKS[1]),
    crease: 0.1,
  });
  return [projectUvs(gables, FRAME.width, FRAME.height), projectUvs(tiles, 2.2)];
}

/** A timber-framed house with its door towards +Z. The tint colours its roof and shutters. */
export async function createHouseGlb({ variant = 0 }: HouseOptions = {}): Promise<Uint8Array> {
  if (!(variant in STYLES)) {
    throw new RangeError(
      `A house's variant must be a whole number from 0 to ${STYLES.length - 1}, not ${variant}`,
    );
  }
  const { width, depth, height } = HOUSE_SIZES[variant];
  const { storeys, jetty, plaster, timber } = STYLES[variant];
  // Everything but the footing is built up from the floor, where the timber frame starts.
  const shapes: Shape[] = [];
  let [x, z] = [0, 0];
  for (let storey = 0; storey < storeys; storey++) {
    const y = storey * FRAME.height;
    [x, z] = [width / 2 - 0.05 + storey * jetty, depth / 2 - 0.05 + storey * jetty];
    const walls = stack(
      [
        [y, x, z],
        [y + FRAME.height, x, z, 0.75],
      ],
      TIMBER,
    );
    const casement = (along: number, out: number): Shape[] => moved(shutteredWindow(), along, y + 1.05, out);
    shapes.push(
      projectUvs(walls, FRAME.width, FRAME.height),
      // One window fewer at the back keeps a house so simple that a bake leaves it whole at any distance.
      ...(storey ? around(2, casement(0, z)) : casement(1.5, z)),
      ...around(2, moved(casement(storey ? 1.5 : -1.5, x), 0, 0, 0, Math.PI / 2)),
    );
  }
  const [eaves, top] = [storeys * FRAME.height, height - FLOOR];
  const ridgeYaw = width > depth ? Math.PI / 2 : 0;
  const stackTop = top - eaves;
  const stackFoot = stackTop - 2.7;
  const door = prism(archOutline(DOOR.width / 2, DOOR.height - DOOR.width / 2, 3), -0.1, 0.04, JOINERY);
  const roof = [
    ...pitchedRoof(Math.min(x, z), Math.max(x, z), stackTop - 0.6),
    inRubble(box([0.6, stackFoot, -2.6], [1.4, stackTop, -1.7], JOINERY), stackFoot, stackTop),
  ];
  shapes.push(
    ...moved(roof, 0, eaves, 0, ridgeYaw),
    ...moved([mapUvs(door, ([across, y]) => uvIn(DOOR, across, y))], -1.5, -FLOOR, depth / 2),
  );
  const footing = stack(
    [
      [-FOUNDATION_DEPTH, width / 2, depth / 2, 0.3],
      [FLOOR, width / 2, depth / 2],
    ],
    JOINERY,
  );
  const finishes = {
    Timber: { roughness: 0.95, ...paintTimberFrame(plaster, timber) },
    Tiles: tilesFinish(),
    Joinery: { roughness: 0.95, ...paintJoinery() },
  };
  return writeProp('House', finishes, [
    inRubble(footing, -FOUNDATION_DEPTH, FLOOR),
    ...moved(shapes, 0, FLOOR, 0),
  ]);
}
