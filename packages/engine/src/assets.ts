// `muster/assets`: reads and bakes glTF, in Node.
export { readModelFile } from '@muster/assets';
