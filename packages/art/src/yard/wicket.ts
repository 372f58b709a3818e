import { times } from '../math.ts';
import { box, stack } from '../modelling/blocks.ts';
import { prism } from '../modelling/loft.ts';
import { place } from '../modelling/shape.ts';
import { FOUNDATION_DEPTH, writeProp } from '../props/prop.ts';
import { beam, DARK_WOOD, IRONWORK, sawn, WOOD, woodFinish } from './wood.ts';

/** Metres, about its centre. Its hinges are on its -X edge. */
export const WICKET_SIZE = { width: 1.8, height: 1.3, depth: 0.12 } as const;
/** Metres. */
export const POST_SIZE = { width: 0.2, height: 1.7, depth: 0.2 } as const;

const PALES = 9;

/** The leaf of a gate: pointed pales that rise towards the middle, with rails and a brace on both sides. */
export function createWicketGlb(): Promise<Uint8Array> {
  const [x, y, z] = [WICKET_SIZE.width / 2, WICKET_SIZE.height / 2, WICKET_SIZE.depth / 2];
  const half = 0.085;
  const pales = times(PALES, (index) => {
    const across = (index / (PALES - 1)) * 2 - 1;
    const top = y - 0.2 * across * across;
    const outline = [
      [-half, -y],
      [half, -y],
      [half, top - 0.08],
      [half / 4, top],
      [-half / 4, top],
      [-half, top - 0.08],
    ];
    return place(sawn(prism(outline, -0.018, 0.018, WOOD), index), [across * (x - half), 0, 0]);
  });
  const [low, high] = [0.2 - y, y - 0.45];
  const rails = [low, high].flatMap((level) => [
    beam([0.01 - x, level], [x - 0.01, level], 0.14, [0.01 - z, z - 0.01], DARK_WOOD),
    box([-x, level - 0.03, -z], [0.55 - x, level + 0.03, z], IRONWORK),
  ]);
  const brace = beam([0.12 - x, low + 0.01], [x - 0.12, high - 0.01], 0.12, [-0.042, 0.042], DARK_WOOD);
  const latch = box([x - 0.2, high - 0.02, -z], [x - 0.06, high + 0.02, z], IRONWORK);
  return writeProp('Wicket', { Wood: woodFinish() }, [...pales, ...rails, brace, latch]);
}

/** A gatepost with an iron cap. */
export function createPostGlb(): Promise<Uint8Array> {
  const { width, height } = POST_SIZE;
  const [outer, inner] = [width / 2, width / 2 - 0.01];
  const shaft = stack(
    [
      [-FOUNDATION_DEPTH, inner, inner, 0.45],
      [0.5, inner, inner],
      [height - 0.15, inner, inner],
    ],
    DARK_WOOD,
  );
  const cap = stack(
    [
      [height - 0.16, outer, outer],
      [height - 0.09, outer, outer],
      [height, 0, 0],
    ],
    IRONWORK,
  );
  const bands = [0.3, 0.95].map((y) => box([-outer, y - 0.03, -outer], [outer, y + 0.03, outer], IRONWORK));
  return writeProp('Post', { Wood: woodFinish() }, [sawn(shaft, 2), cap, ...bands]);
}
