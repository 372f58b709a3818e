import { createHash } from 'node:crypto';
import { bakeModel, readModelBytes, readModelFile, writeBakedModel } from '@muster/assets';
import type { Asset } from '@muster/shared';
import type { AssetDefinition } from './game.ts';

export interface BakedAsset {
  readonly asset: Asset;
  readonly bytes: Uint8Array;
}

/** A model's path holds the hash of its bytes, so a browser may keep it for ever. */
export async function bakeAssets(
  definitions: Readonly<Record<string, AssetDefinition>>,
  log: Pick<Console, 'info' | 'warn'>,
): Promise<BakedAsset[]> {
  const baked: BakedAsset[] = [];
  for (const [name, definition] of Object.entries(definitions)) {
    const { source, contactShadow = true, reference = 'hard', ...options } = definition;
    const file =
      typeof source === 'string' ? await readModelFile(source) : await readModelBytes(await source(), name);
    if (typeof source === 'string') log.info(`Baking ${source}`);
    const { model, warnings } = await bakeModel(file, options);
    for (const warning of warnings) log.warn(`${name}: ${warning}`);

    const bytes = writeBakedModel(model);
    const path = `/models/${createHash('sha256').update(bytes).digest('hex').slice(0, 24)}`;
    const { kind, bounds, footprint, clips, roles } = model;
    const index = baked.length;
    const asset = {
      index,
      name,
      kind,
      reference,
      bounds,
      footprint,
      clips,
      roles,
      contactShadow,
      path,
      byteLength: bytes.length,
    };
    baked.push({ asset, bytes });
  }
  return baked;
}
