export { digestModel } from './digest.ts';
export { diskFiles, readModelBytes, readModelFile, writeWholeFile } from './disk.ts';
export { fingerprintBaker } from './fingerprint.ts';
export * from './portable.ts';
