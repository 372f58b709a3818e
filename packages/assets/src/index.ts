export { interpolatePose, type Pose, sampleClip, type SampledClip } from './animation/trs.ts';
export { createSphere, SPHERE_ATLAS, sphereDirection, type SphereOptions } from './geometry/sphere.ts';
export { type Geometry, subdivide, type SubdivideOptions } from './geometry/subdivide.ts';
export { bakeModel, type BakeOptions, type BakeResult } from './bake/bake.ts';
export { readModelBytes, readModelFile } from './import/read.ts';
export { FLOATS_PER_TRS, type ModelSource, type SourceClip, type SourceNode } from './source.ts';
export { writeBakedModel } from './write.ts';
export { writeWholeFile } from './disk.ts';
