import { type Asset, type BakedModel, readBakedModel } from '@muster/shared';
import { ModelDownloader } from './model-downloader.ts';

interface Entry {
  readonly model: Promise<BakedModel>;
  readonly holders: Set<Asset>;
  readonly download: AbortController;
}

/** One download and one decoded model for each path, kept for as long as any asset holds it. */
export class ModelCache {
  readonly #downloader: ModelDownloader;
  readonly #entries = new Map<string, Entry>();

  constructor(serverUrl: string) {
    this.#downloader = new ModelDownloader(serverUrl);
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
      const model = this.#downloader.download(asset, download.signal, onBytes).then(readBakedModel);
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
