import type { Asset, BakedModel } from '@muster/shared';
import { sha256 } from './sha256.ts';

/** A smaller image is not worth a request of its own. */
const LEAST_BYTES = 2048;

export interface ModelFile extends Pick<BakedModel, 'images'> {
  readonly bytes: Uint8Array;
}

export interface SharedImages {
  readonly pieces: Asset['pieces'];
  /** What `pieces` names, by path. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** A path holds the hash of its bytes, so a browser may keep it for ever. */
export function pathOfModelFile(bytes: Uint8Array): string {
  return `/models/${sha256(bytes).slice(0, 24)}`;
}

/** Cuts out of each baked file the images that another holds too, so that a browser downloads each once. */
export function shareImages(files: readonly ModelFile[]): SharedImages[] {
  const images = files.map((file) => {
    const large = file.images.filter(({ bytes }) => bytes.length >= LEAST_BYTES);
    return new Map(large.map(({ bytes }) => [pathOfModelFile(bytes), bytes]));
  });
  const paths = files.map(({ bytes }) => pathOfModelFile(bytes));
  return files.map(({ bytes: file }, index) => {
    const isElsewhere = (image: string): boolean =>
      images.some((held, other) => paths[other] !== paths[index] && held.has(image));
    return cutOut(file, new Map([...images[index]].filter(([image]) => isElsewhere(image))));
  });
}

/** The images are in the file's order. */
function cutOut(file: Uint8Array, images: ReadonlyMap<string, Uint8Array>): SharedImages {
  if (images.size === 0) return { pieces: undefined, files: images };
  const whole = Buffer.from(file.buffer, file.byteOffset, file.length);
  const kept: Uint8Array[] = [];
  let end = 0;
  const shared = Array.from(images, ([path, bytes]) => {
    const at = whole.indexOf(bytes, end);
    kept.push(whole.subarray(end, at));
    end = at + bytes.length;
    return { path, at };
  });
  const rest = Buffer.concat([...kept, whole.subarray(end)]);
  const path = pathOfModelFile(rest);
  return { pieces: { rest: path, shared }, files: new Map([[path, rest], ...images]) };
}
