import { createBallGlb, createGroundGlb, createKnightGlb, createTowerGlb } from '@muster/art';
import { bakeModel, type BakeResult, readModelBytes, readModelFile } from '@muster/assets';
import type { AssetKind } from '@muster/shared';

const BUILT_IN = new Map<string, () => Promise<Uint8Array>>([
  ['knight', createKnightGlb],
  ['tower', createTowerGlb],
  ['ball', createBallGlb],
  ['ground', createGroundGlb],
]);

/** `subject` is a built-in model's name or a path. Without a `kind`, a model with clips is animated. */
export async function loadModel(subject: string, kind?: AssetKind): Promise<BakeResult> {
  const create = BUILT_IN.get(subject);
  const source = create ? await readModelBytes(await create(), subject) : await readModelFile(subject);
  return bakeModel(source, {
    kind: kind ?? (source.clips.length > 0 ? 'animated' : 'model'),
    // A file may be in any units, and stand anywhere.
    fit: create ? undefined : { height: 1.8, width: 2.5 },
  });
}
