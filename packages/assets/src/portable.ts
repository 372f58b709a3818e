// Everything here runs in a browser too.
export { interpolatePose, sampleClip, type SampledClip } from './animation/trs.ts';
export { bakeModel, type BakeResult } from './bake/bake.ts';
export { describeRoles } from './bake/casting.ts';
export { findClip } from './bake/find-clip.ts';
export type { Fit } from './bake/fit.ts';
export { type BakeOptions, defaultBakeOptions } from './bake/options.ts';
export { isConfigPath, readJsonFile } from './config/read.ts';
export type { ModelFiles } from './files.ts';
export { createSphere, SPHERE_ATLAS, sphereDirection } from './geometry/sphere.ts';
export { type Geometry, subdivide } from './geometry/subdivide.ts';
export { type Inspection, inspectModel } from './inspect/inspect.ts';
export { measureStanding, poseInFileUnits } from './inspect/pose.ts';
export { type BakeSummary, summarizeBake } from './inspect/summary.ts';
export { type OpenModel, openModel } from './open.ts';
export { prepareModel } from './prepare.ts';
export type { ModelSource } from './source.ts';
export { writeBakedModel } from './write.ts';
