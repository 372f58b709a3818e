import { type Asset, type BakedModel, readBakedModel, urlOn } from '@muster/shared';

interface Entry {
  readonly model: Promise<BakedModel>;
  readonly holders: Set<Asset>;
  readonly download: AbortController;
}

/** One download and one decoded model for each path, kept for as long as any asset holds it. */
export class ModelCache {
  readonly #serverUrl: string;
  readonly #entries = new Map<string, Entry>();

  constructor(serverUrl: string) {
    this.#serverUrl = serverUrl;
  }

  /** How many models are here or on their way. */
  get size(): number {
    return this.#entries.size;
  }

  /** `onBytes` gets the length of each chunk, if it is this call that starts the download. */
  hold(asset: Asset, onBytes?: (count: number) => void): Promise<BakedModel> {
    let entry = this.#entries.get(asset.path);
    if (!entry) {
      const download = new AbortController();
      const model = downloadModel(urlOn(this.#serverUrl, asset.path), download.signal, onBytes);
      entry = { model, holders: new Set(), download };
      this.#entries.set(asset.path, entry);
    }
    entry.holders.add(asset);
    return entry.model;
  }

  release(asset: Asset): void {
    const entry = this.#entries.get(asset.path);
    if (!entry?.holders.delete(asset) || entry.holders.size > 0) return;
    entry.download.abort();
    this.#entries.delete(asset.path);
  }
}

async function downloadModel(
  url: URL,
  signal: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<BakedModel> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes?.(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return readBakedModel(new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer()));
}
