import { times } from '../math.ts';
import type { Finish } from '../model-writer.ts';
import { box, projectUvs, stack } from '../modelling/blocks.ts';
import { mapUvs, type Paint, type Shape } from '../modelling/shape.ts';
import { linear, mix, srgb, toTone } from '../painting/color.ts';
import { paintRelief } from '../painting/relief.ts';
import { FOOTING, STONE, stoneFinish } from '../props/paints.ts';
import { FOUNDATION_DEPTH, moved, writeProp } from '../props/prop.ts';
import { inkAt } from './lettering.ts';
import { BOARDS, DARK_WOOD, IRONWORK, WOOD, woodFinish } from './wood.ts';
import { coursed, weathered } from './terrace.ts';

/** Metres. */
export const LOW_WALL_SIZE = { width: 4, height: 0.85, depth: 0.35 } as const;

/** An upright box, in metres. It is approached along its +Z. */
export interface CoursePiece {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
  readonly width: number;
  readonly depth: number;
  /** Zero stands it on a foundation. */
  readonly bottom: number;
  readonly top: number;
  /** 'ledged' is masonry with a gilded edge, and 'spiked' is masonry with iron spikes. */
  readonly look: 'ledged' | 'spiked' | 'timber';
  /** On its front: up to 15 letters and spaces, on red if it `isWarning` and else on green. Default none. */
  readonly sign?: { readonly text: string; readonly isWarning: boolean };
}

type Sign = NonNullable<CoursePiece['sign']>;

const COPING = { thickness: 0.09, border: 0.12, nosing: 0.02 };
const GILDED: Paint = { material: 'Stone', color: linear(0xffc94a) };
const SIGN = { width: 1.9, height: 0.28, letter: 0.115, texels: [384, 56], highest: 1.5 };
const SIGN_COLORS = { go: srgb(0x24603f), warning: srgb(0x9c2b22), ink: srgb(0xf6ecd0) };
const SPIKE = { pitch: 0.2, height: 0.22, half: 0.03 };

/** A whole course as one model, so that its pieces share their textures. */
export function createCourseGlb(pieces: readonly CoursePiece[]): Promise<Uint8Array> {
  const signs = pieces.flatMap(({ sign }) => sign ?? []);
  const shapes = pieces.flatMap((piece) => {
    const sign = piece.sign ? [hangSign(piece, signs.indexOf(piece.sign), signs.length)] : [];
    return moved([...build(piece), ...sign], piece.x, 0, piece.z, piece.yaw);
  });
  const finishes = {
    Stone: stoneFinish(),
    Wood: woodFinish(),
    ...(signs.length > 0 && { Signs: paintSigns(signs) }),
  };
  return writeProp('Course', finishes, shapes);
}

export function createLowWallGlb(): Promise<Uint8Array> {
  const { width, height, depth } = LOW_WALL_SIZE;
  const shapes = build({ width, depth, bottom: 0, top: height, look: 'ledged' });
  return writeProp('Low wall', { Stone: stoneFinish() }, shapes);
}

function build({ width, depth, bottom, top, look }: Omit<CoursePiece, 'x' | 'z' | 'yaw'>): Shape[] {
  const [x, z, foot] = [width / 2, depth / 2, bottom || -FOUNDATION_DEPTH];
  if (look === 'timber') {
    const boards = box([-x, foot, -z], [x, top, z], Math.min(x, z) < BOARDS.width ? DARK_WOOD : WOOD);
    return [projectUvs(boards, BOARDS.count * BOARDS.width, BOARDS.length)];
  }
  const [under, wallX, wallZ] = [top - COPING.thickness, x - COPING.nosing, z - COPING.nosing];
  const wall = weathered(box([-wallX, foot, -wallZ], [wallX, under, wallZ], FOOTING));
  if (look === 'spiked')
    return [...[wall, box([-x, under, -z], [x, top, z], FOOTING)].map(coursed), ...spikes(width, top)];

  const [inX, inZ] = [x - COPING.border, z - COPING.border];
  const coping =
    inZ < COPING.border
      ? [box([-x, under, -z], [x, top, z], GILDED)]
      : [
          box([-inX, under, -inZ], [inX, top, inZ], STONE),
          box([-x, under, -z], [x, top, -inZ], GILDED),
          box([-x, under, inZ], [x, top, z], GILDED),
          box([-x, under, -inZ], [-inX, top, inZ], GILDED),
          box([inX, under, -inZ], [x, top, inZ], GILDED),
        ];
  return [wall, ...coping].map(coursed);
}

function spikes(width: number, top: number): Shape[] {
  const { pitch, height, half } = SPIKE;
  const count = Math.floor(width / pitch);
  const spike = stack(
    [
      [top, half, half],
      [top + height, 0, 0],
    ],
    IRONWORK,
  );
  return times(count, (index) => moved([spike], (index - (count - 1) / 2) * pitch, 0, 0)).flat();
}

/** It shows one `row` of the signs' texture. */
function hangSign({ depth, bottom, top }: CoursePiece, row: number, rows: number): Shape {
  const { width, height } = SIGN;
  const high = Math.min(top - COPING.thickness - 0.1, bottom + SIGN.highest);
  const paint: Paint = { material: 'Signs', color: [1, 1, 1] };
  const board = box(
    [-width / 2, high - height, -depth / 2 - 0.01],
    [width / 2, high, COPING.nosing - depth / 2],
    paint,
  );
  return mapUvs(board, ([x, y]) => [
    0.5 - (x / width) * 0.99,
    (row + 0.02 + ((high - y) / height) * 0.96) / rows,
  ]);
}

function paintSigns(signs: readonly Sign[]): Finish {
  const { width, height, letter, texels } = SIGN;
  const maps = paintRelief([texels[0], texels[1] * signs.length], [width, height * signs.length], (u, v) => {
    const { text, isWarning } = signs[Math.floor(v * signs.length) % signs.length];
    const [across, up] = [(u - 0.5) * width, (0.5 - ((v * signs.length) % 1)) * height];
    const ink = toTone(inkAt(text, across / letter, up / letter), 6);
    return { color: mix(isWarning ? SIGN_COLORS.warning : SIGN_COLORS.go, SIGN_COLORS.ink, ink), height: 0 };
  });
  return { roughness: 0.8, ...maps };
}
