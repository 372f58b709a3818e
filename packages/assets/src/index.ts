export { digestModel } from './digest.ts';
export { createConversion, diskFiles, readModelBytes, readModelFile, writeWholeFile } from './disk.ts';
export { fingerprintBaker } from './fingerprint.ts';
export * from './portable.ts';
export { treeAsJson } from './export/json.ts';
export { treeAsText } from './export/text.ts';
export { type ExportedNode, type ExportedTree, exportTree } from './export/tree.ts';
export type { Subdivided, SubdivideFileOptions } from './subdivide/document.ts';
export { subdivideFile } from './subdivide/file.ts';
