import { lerp, times, turn } from '../math.ts';
import { box, projectUvs, stack } from '../modelling/blocks.ts';
import { lathe, loft, prism, slab } from '../modelling/loft.ts';
import { place } from '../modelling/shape.ts';
import {
  CANVAS,
  CLOTH,
  DARKNESS,
  GOLD,
  IRON,
  plain,
  PLANKS,
  STONE,
  stoneFinish,
  TILE,
  tilesFinish,
} from '../props/paints.ts';
import { around, FOUNDATION_DEPTH, moved, UNTEXTURED, writeProp } from '../props/prop.ts';

/** Metres. `radius` is that of the stone ring. */
export const WELL_SIZE = { radius: 1.1, height: 3.1 } as const;
/** Metres: `width` along X and `depth` along Z, to the outside of the posts. The awning juts out, above head height. */
export const STALL_SIZE = { width: 3, depth: 2, height: 2.9 } as const;
/** Metres. `radius` holds all of it, whichever way it turns. */
export const CART_SIZE = { radius: 1.2, height: 2.2 } as const;
/** Metres. `radius` is that of the pole. */
export const BANNER_SIZE = { radius: 0.07, height: 7 } as const;

/** A stone well under a tiled roof. */
export function createWellGlb(): Promise<Uint8Array> {
  const { radius, height } = WELL_SIZE;
  const ring = lathe(
    8,
    [
      { y: -FOUNDATION_DEPTH, radius, paint: STONE, light: 0.4 },
      { y: 0.9, radius },
      { y: 0.9, radius: radius - 0.3 },
      { y: 0.45, radius: radius - 0.3, light: 0.4, paint: plain(0x27506e) },
      { y: 0.45, radius: 0 },
    ],
    { crease: 0.1 },
  );
  const roof = stack(
    [
      [2.2, 1.3, 0.95, 0.8],
      [height, 1, 0],
    ],
    TILE,
  );
  const bucket = lathe(6, [
    { y: 1.05, radius: 0.14, paint: PLANKS[0] },
    { y: 1.35, radius: 0.19 },
  ]);
  return writeProp('Well', { Stone: stoneFinish(), Tiles: tilesFinish() }, [
    projectUvs(ring, 2.2),
    projectUvs(roof, 1.3),
    ...around(2, [box([0.84, 0.85, -0.08], [1, 2.25, 0.08], PLANKS[1])]),
    box([-1.1, 1.7, -0.06], [1.1, 1.82, 0.06], PLANKS[0]),
    box([-0.015, 1.3, -0.015], [0.015, 1.7, 0.015], CANVAS),
    bucket,
  ]);
}

/** A market stall with its counter towards +Z. The tint colours the stripes of its awning. */
export function createStallGlb(): Promise<Uint8Array> {
  const { width, depth, height } = STALL_SIZE;
  const [x, z] = [width / 2, depth / 2];
  const rows = [
    [-z - 0.25, height - 0.45],
    [-0.2, height],
    [z + 0.4, height - 0.65],
  ].map(([along, y]) => times(6, (edge) => ({ position: [(edge / 2.5 - 1) * (x + 0.15), y, along] })));
  const awning = slab(rows, ([across, y, along]) => [across, y - 0.12, along], {
    paint: (_, side) => (side % 2 ? CANVAS : CLOTH),
    crease: 0.1,
  });
  const posts = [-x, x - 0.12].flatMap((left) => [
    box([left, -FOUNDATION_DEPTH, -z], [left + 0.12, height - 0.4, 0.12 - z], PLANKS[1]),
    box([left, -FOUNDATION_DEPTH, z - 0.12], [left + 0.12, height - 0.5, z], PLANKS[1]),
  ]);
  const counter = stack(
    [
      [-FOUNDATION_DEPTH, x - 0.08, 0.5, 0.3],
      [0.8, x - 0.08, 0.5],
      [0.92, x - 0.02, 0.58],
    ],
    PLANKS[0],
    plain(0xc49a62),
  );
  const wares = [0xc8402f, 0x86b03c, 0xe8a232].flatMap((color, index) =>
    moved(
      [
        stack(
          [
            [0.92, 0.38, 0.4, 0.6],
            [1.2, 0.2, 0.2],
          ],
          plain(color),
        ),
      ],
      (index - 1) * 0.9,
      0,
      0,
    ),
  );
  return writeProp('Stall', UNTEXTURED, [awning, ...posts, ...moved([counter, ...wares], 0, 0, z - 0.6)]);
}

/** A covered wagon that rolls towards +Z. It stands on its wheels, with no foundation. The tint colours its stripes. */
export function createCartGlb(): Promise<Uint8Array> {
  const hoop = (z: number, size: number) =>
    [
      [-0.56, 0],
      [-0.66, 0.55],
      [-0.4, 1],
      [0, 1.15],
      [0.4, 1],
      [0.66, 0.55],
      [0.56, 0],
    ].map(([x, y]) => [x * size, CART_SIZE.height - 1.15 + y * size, z]);
  const hoops = [
    [-0.98, 1],
    [-0.55, 0.95],
    [0.2, 0.95],
    [0.63, 1],
  ];
  const cover = loft(
    hoops.map(([z, size]) => hoop(z, size).map((position) => ({ position }))),
    { paint: (band) => (band === 1 ? CLOTH : CANVAS) },
  );
  const mouth = prism(hoop(0, 0.72), -0.99, 0.64, DARKNESS);
  const wheel = lathe(
    8,
    [
      { y: 0, radius: 0.42, paint: IRON },
      { y: 0.1, radius: 0.42, paint: plain(0xc49a62) },
      { y: 0.16, radius: 0 },
    ],
    { crease: 0.9 },
  );
  const wheels = [-0.5, 0.5].map((z) => place(wheel, [0.58, 0.42, z], turn(0, 0, -Math.PI / 2)));
  return writeProp('Cart', UNTEXTURED, [
    stack(
      [
        [0.45, 0.5, 0.9, 0.5],
        [1.06, 0.58, 1.03],
      ],
      PLANKS[0],
    ),
    box([-0.5, 1.06, 0.7], [0.5, 1.2, 1], PLANKS[1]),
    cover,
    mouth,
    ...around(2, wheels),
  ]);
}

/** A rally flag that flies towards +X, above the heads of a crowd. The tint colours its cloth. */
export function createBannerGlb(): Promise<Uint8Array> {
  const { radius, height } = BANNER_SIZE;
  const pole = lathe(
    5,
    [
      { y: -FOUNDATION_DEPTH, radius, paint: PLANKS[1] },
      { y: height - 0.55, radius, paint: GOLD },
      { y: height - 0.4, radius: 0.17 },
      { y: height, radius: 0 },
    ],
    { crease: 1.3 },
  );
  const rows = times(8, (step) => {
    const along = step / 7;
    return [-1, -0.75, 0, 0.75, 1].map((across) => {
      // The middle falls short of the edges, which makes a swallowtail.
      const x = along * (2.3 + Math.abs(across) * 0.8);
      const y = height - 1.55 + across * lerp(0.9, 0.65, along) - x * x * 0.03;
      return { position: [x, y, Math.sin(x * 2.8 + across * 0.5) * 0.3 * Math.sqrt(along)] };
    });
  });
  const flag = slab(rows, ([x, y, z]) => [x, y, z - 0.03], {
    paint: (_, side) => (side % 5 === 0 || side % 5 === 3 ? GOLD : CLOTH),
  });
  return writeProp('Banner', UNTEXTURED, [pole, flag]);
}
