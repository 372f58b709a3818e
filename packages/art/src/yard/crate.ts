import { turn } from '../math.ts';
import type { Finish } from '../model-writer.ts';
import { loft, rectangle } from '../modelling/loft.ts';
import { mapUvs, place, type Shape } from '../modelling/shape.ts';
import { srgb } from '../painting/color.ts';
import { paintRelief, type Relief } from '../painting/relief.ts';
import { around, writeProp } from '../props/prop.ts';
import { paintBoard, PINE, WOOD } from './wood.ts';

/** Metres, about its centre. */
export const CRATE_SIZE = { width: 0.8, height: 0.8, depth: 0.8 } as const;
/** Metres, about its centre. It is one side of a crate, with its outside towards +Z. */
export const PLANK_SIZE = { width: CRATE_SIZE.width, height: CRATE_SIZE.height, depth: 0.08 } as const;

const HALF = CRATE_SIZE.width / 2;
/** The width of the frame's rails and of the brace. */
const RAIL = 0.1;
const INNER = HALF - RAIL;
/** How far the boards lie behind the frame. */
const RECESS = 0.035;
const OAK = srgb(0x9c6a3e);
const IRON = srgb(0x4a4e58);

/** A side from the front, in metres from its middle. */
function paintSide(x: number, y: number): Relief {
  const [near, far] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
  if (far > HALF - RAIL * 0.72 && near > HALF - RAIL * 1.7) {
    const fromRivet = Math.hypot(far - (HALF - RAIL * 0.36), near - (HALF - RAIL * 1.3));
    return fromRivet < 0.014 ? { color: srgb(0x8d929c), height: 0.014 } : { color: IRON, height: 0.009 };
  }
  if (Math.abs(y) > INNER) return paintBoard(y > 0 ? 5 : 6, (Math.abs(y) - INNER) / RAIL, x * 0.6, OAK);
  if (Math.abs(x) > INNER) return paintBoard(x > 0 ? 7 : 8, (Math.abs(x) - INNER) / RAIL, y * 0.6, OAK);
  const offBrace = (x - y) / Math.SQRT2 / RAIL;
  if (Math.abs(offBrace) < 0.5) return paintBoard(9, offBrace + 0.5, (x + y) * 0.4, OAK);
  const up = (y / INNER + 1) * 2;
  return paintBoard(Math.floor(up), up % 1, x * 0.6, PINE);
}

let finish: Finish | undefined;
const crateFinish = (): Finish =>
  (finish ??= {
    roughness: 0.85,
    ...paintRelief([192, 192], [2 * HALF, 2 * HALF], (u, v) =>
      paintSide((u - 0.5) * 2 * HALF, (0.5 - v) * 2 * HALF),
    ),
  });

/** A side whose outside is at `front` along Z. A mitred one meets its neighbours with nothing showing. */
function side(front: number, isMitred: boolean): Shape[] {
  const { depth } = PLANK_SIZE;
  const ring = (half: number, z: number, light = 1) =>
    rectangle(-half, -half, half, half).map(([x, y]) => ({ position: [x, y, front + z], light }));
  const panel = loft(
    [
      ring(isMitred ? HALF - depth : HALF, -depth),
      ring(HALF, 0),
      ring(INNER + 0.006, 0),
      ring(INNER + 0.001, -RECESS, 0.9),
    ],
    { paint: WOOD, crease: 0.1 },
  );
  const outline = (width: number, z: number) => {
    const short = INNER - width / Math.SQRT2;
    return [
      [-INNER, -INNER],
      [-short, -INNER],
      [INNER, short],
      [INNER, INNER],
      [short, INNER],
      [-INNER, -short],
    ].map(([x, y]) => ({ position: [x, y, front + z] }));
  };
  const brace = loft([outline(RAIL, -RECESS), outline(RAIL * 0.8, -0.008)], { paint: WOOD, crease: 0.1 });
  return [panel, brace].map((shape) =>
    mapUvs(shape, ([x, y, z]) => {
      // The picture shrinks towards the back, so that the edges show the frame and the back shows the boards.
      const size = front - z > RECESS * 1.5 ? (2 * HALF * HALF) / INNER : 2 * HALF;
      return [0.5 + x / size, 0.5 - y / size];
    }),
  );
}

export function createCrateGlb(): Promise<Uint8Array> {
  const front = side(HALF, true);
  const ends = [-1, 1].flatMap((way) =>
    front.map((shape) => place(shape, [0, 0, 0], turn((way * Math.PI) / 2))),
  );
  return writeProp('Crate', { Wood: crateFinish() }, [...around(4, front), ...ends]);
}

/** What a crate breaks into. */
export function createPlankGlb(): Promise<Uint8Array> {
  return writeProp('Plank', { Wood: crateFinish() }, side(PLANK_SIZE.depth / 2, false));
}
