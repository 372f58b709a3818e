import { type Asset, urlOn } from '@muster/shared';

type OnBytes = (count: number) => void;

interface SharedDownload {
  readonly bytes: Promise<Uint8Array>;
  readonly stop: AbortController;
  users: number;
}

/** Fetches baked files. An image that several of them hold comes once. */
export class ModelDownloader {
  readonly #serverUrl: string;
  /** Only those that a model waits for, by path. Later the browser's cache has them. */
  readonly #shared = new Map<string, SharedDownload>();

  constructor(serverUrl: string) {
    this.#serverUrl = serverUrl;
  }

  /** The counts that `onBytes` gets add up to the asset's `byteLength`. */
  async download(asset: Asset, signal: AbortSignal, onBytes?: OnBytes): Promise<Uint8Array> {
    if (!asset.pieces) return this.#fetch(asset.path, signal, onBytes);
    const { shared } = asset.pieces;
    const over = new AbortController();
    const wanted = AbortSignal.any([signal, over.signal]);
    const [rest, ...images] = await Promise.all([
      this.#fetch(asset.pieces.rest, wanted, onBytes),
      ...shared.map(async ({ path }) => {
        const image = await this.#share(path, wanted);
        onBytes?.(image.length);
        return image;
      }),
    ]).finally(() => over.abort());

    const file = new Uint8Array(asset.byteLength);
    let [end, taken] = [0, 0];
    for (const [index, { at }] of shared.entries()) {
      file.set(rest.subarray(taken, (taken += at - end)), end);
      file.set(images[index], at);
      end = at + images[index].length;
    }
    file.set(rest.subarray(taken), end);
    return file;
  }

  #share(path: string, wanted: AbortSignal): Promise<Uint8Array> {
    const stop = new AbortController();
    const download = this.#shared.get(path) ?? { bytes: this.#fetch(path, stop.signal), stop, users: 0 };
    this.#shared.set(path, download);
    download.users++;
    const leave = (): void => {
      if (--download.users > 0) return;
      download.stop.abort();
      this.#shared.delete(path);
    };
    wanted.addEventListener('abort', leave, { once: true });
    return download.bytes;
  }

  async #fetch(path: string, signal: AbortSignal, onBytes?: OnBytes): Promise<Uint8Array> {
    const response = await fetch(urlOn(this.#serverUrl, path), { signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        onBytes?.(chunk.length);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  }
}
