// `muster/assets`: reads and bakes glTF, in Node.
export {
  bakeModelFile,
  type Inspection,
  inspectModelFile,
  interpolatePose,
  type ModelFileOptions,
  type ModelSource,
  readModelFile,
  sampleClip,
  writeBakedModel,
} from '@muster/assets';
