import type { Finish } from '../model-writer.ts';
import type { Paint } from '../modelling/shape.ts';
import { linear } from '../painting/color.ts';

export const FINISHES: Readonly<Record<string, Finish>> = {
  Metal: { roughness: 0.45, metalness: 0.5 },
  Cloth: { roughness: 0.9 },
};

export const STEEL: Paint = { material: 'Metal', color: linear(0xb0bccf) };
export const BLADE: Paint = { material: 'Metal', color: linear(0xeef3fa) };
export const DARK_STEEL: Paint = { material: 'Metal', color: linear(0x7d8798) };
export const MAIL: Paint = { material: 'Metal', color: linear(0x4d5566) };
export const GOLD: Paint = { material: 'Metal', color: linear(0xf2b943) };
export const DARKNESS: Paint = { material: 'Cloth', color: linear(0x0e1018) };
export const LEATHER: Paint = { material: 'Cloth', color: linear(0x6e4529) };
export const DARK_LEATHER: Paint = { material: 'Cloth', color: linear(0x3f2a1e) };
export const IVORY: Paint = { material: 'Cloth', color: linear(0xf7efda) };
export const LIVERY: Paint = { material: 'Cloth', color: linear(0xf2f2f2), team: 1 };
