export { BAKED_FORMAT, type BakedHeader } from './format.ts';
export * from './model.ts';
export { readBakedModel } from './read.ts';
