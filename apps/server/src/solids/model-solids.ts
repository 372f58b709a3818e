import { HOUSE_SIZES } from '@muster/art';
import type { ModelSolids, Solid } from 'muster';
import type { Assets } from '../scene.ts';
import { gateSolids, houseSolids, keepSolids, stallSolids, wallSolids, wellSolids } from './buildings.ts';
import { COUNTRY_SOLIDS } from './country.ts';
import { YARD_SOLIDS } from './yard.ts';

/** By the asset's name. */
const SOLIDS: Readonly<Record<string, readonly Solid[]>> = {
  ...COUNTRY_SOLIDS,
  ...YARD_SOLIDS,
  ...Object.fromEntries(HOUSE_SIZES.map((_, variant) => [`house ${variant + 1}`, houseSolids(variant)])),
  wall: wallSolids(),
  gate: gateSolids(),
  keep: keepSolids(),
  well: wellSolids(),
  stall: stallSolids(),
  ball: [{ shape: { kind: 'sphere', radius: 0.5 }, position: { x: 0, y: 0.5, z: 0 } }],
};

/** What the demo's models collide as: shapes made to fit them, or else the hulls that they were baked with. */
export function modelSolidsOf(assets: Assets): ModelSolids[] {
  return Object.entries(assets).flatMap(([name, { index, hulls }]) => {
    const solids = SOLIDS[name] ?? hulls;
    return solids ? { asset: index, solids } : [];
  });
}
