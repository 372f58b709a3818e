import { ModelRenderer, type Row, shadeForTint } from '@muster/shared';
import { checkCharacter, type Crowd } from './crowd.ts';

/**
 * Colours a character in every tab, with 0xRRGGBB in sRGB: its team-coloured parts, or the whole of a model that has
 * none. White gives it its own colours back.
 */
export function setTint(crowd: Crowd, row: Row, tint: number): void {
  checkCharacter(crowd, row);
  if (!Number.isInteger(tint)) {
    throw new RangeError(`A tint is a whole number such as 0x40c040, not ${JSON.stringify(tint)}`);
  }
  const { world, assets, models } = crowd;
  const shade = assets[models.asset[row]].hasTeamColors === false ? shadeForTint(tint) : undefined;
  world.set(world.entities[row], ModelRenderer, { tint, shade });
}
