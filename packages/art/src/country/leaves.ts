import { lerp, TAU, times } from '../math.ts';
import type { Finish } from '../model-writer.ts';
import { Canvas } from '../painting/canvas.ts';
import { toTone } from '../painting/color.ts';
import { hash } from '../painting/noise.ts';

/** How many metres of a crown the texture covers. */
export const LEAF_METRES = 2.4;
/** The middle of the topmost leaf, which is pale and flat: bark shows this one texel. */
export const BARK_UV = [0.5, 0.5];

const SIDE = 128;
const LEAVES = 420;

let finish: Finish | undefined;

/** Leaves in greys, for a crown's vertices to colour. The deeper a leaf lies, the darker it is. */
export function leavesFinish(): Finish {
  if (finish) return finish;
  const canvas = new Canvas(SIDE, SIDE, () => [0.55, 0.55, 0.55]);
  const leaves = times(LEAVES, (leaf) => [hash(leaf, 1), hash(leaf, 2)]);
  for (const [leaf, [u, v]] of [...leaves, BARK_UV].entries()) {
    const tone = toTone(lerp(0.6, 1, (leaf / LEAVES) ** 0.8), 12);
    const angle = hash(leaf, 3) * TAU;
    for (const along of [-6, -4.5, -3, -1.5, 0, 1.5, 3, 4.5, 6]) {
      const radius = 3.6 * (1 - (along / 6.8) ** 2);
      canvas.dab(u * SIDE + Math.cos(angle) * along, v * SIDE + Math.sin(angle) * along, radius, [
        tone,
        tone,
        tone,
      ]);
    }
  }
  return (finish = { roughness: 1, map: canvas.toPng() });
}
