import type { Finish } from '../model-writer.ts';
import type { Paint } from '../modelling/shape.ts';
import { linear } from '../painting/color.ts';
import { paintStone, paintTiles, PLAIN_UV } from './textures.ts';

// Most of a town's props have these, so each is painted once.
let stone: Finish | undefined;
let tiles: Finish | undefined;
export const stoneFinish = (): Finish => (stone ??= { roughness: 0.95, ...paintStone() });
export const tilesFinish = (): Finish => (tiles ??= { roughness: 0.75, ...paintTiles() });

export const STONE: Paint = { material: 'Stone', color: [1, 1, 1] };
export const FOOTING: Paint = { material: 'Stone', color: linear(0xcfd2cc) };

export const plain = (hex: number, team = 0): Paint => ({
  material: 'Tiles',
  color: linear(hex),
  team,
  uv: PLAIN_UV,
});
export const TILE: Paint = { material: 'Tiles', color: [0.9, 0.9, 0.9], team: 1 };
export const CLOTH = plain(0xffffff, 1);
export const CANVAS = plain(0xf1e9d6);
export const GOLD = plain(0xffcb52);
export const IRON = plain(0x41454e);
export const DARKNESS = plain(0x1d2233);
export const PLANKS = [plain(0x96633a), plain(0x82532f)];
export const DRESSED_STONE = [plain(0xe9e1d0), plain(0xcfc8b9)];
