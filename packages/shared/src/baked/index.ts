export { BAKED_FORMAT, BAKED_FORMAT_URL, type BakedHeader, bytesOfFrames } from './format.ts';
export * from './model.ts';
export * from './plain-mesh.ts';
export { isBakedModel, readBakedModel } from './read.ts';
export * from './skeleton.ts';
export * from './skinning.ts';
export * from './sphere.ts';
export * from './transforms.ts';
