export { BAKED_FORMAT, type BakedHeader, bytesOfFrames } from './format.ts';
export * from './model.ts';
export { isBakedModel, readBakedModel } from './read.ts';
export * from './skeleton.ts';
export * from './transforms.ts';
