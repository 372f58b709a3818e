import type { AssetDefinition } from '@muster/host';
import { defineCharacterAsset } from './character-asset.ts';
import type { CharacterKind, StaticProp } from './definition.ts';
import { sourceOf } from './file-path.ts';

/** Enough to follow a tower's taper, or a tree's trunk and crown. */
const HULLS = 4;

/** An asset for each kind of character and each prop, under its name. Only the first kind holds up a first frame. */
export function defineAssets(
  kinds: Readonly<Record<string, CharacterKind>>,
  props: Readonly<Record<string, StaticProp>>,
): Record<string, AssetDefinition> {
  const assets: Record<string, AssetDefinition> = {};
  for (const [index, [name, kind]] of Object.entries(kinds).entries()) {
    assets[name] = defineCharacterAsset({ ...kind, reference: index === 0 ? 'hard' : 'soft' });
  }
  for (const [name, { source, height, solid = true }] of Object.entries(props)) {
    assets[name] = {
      source: sourceOf(source),
      kind: 'model',
      fit: height === undefined ? undefined : { height },
      hulls: solid ? HULLS : undefined,
    };
  }
  return assets;
}
