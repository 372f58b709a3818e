import type { Renderer } from '@muster/renderer';
import type { Asset, World } from '@muster/shared';
import { createUseMarker } from './mark-used.ts';
import { ModelCache } from './model-cache.ts';
import { createPlaceholder } from './placeholder.ts';

/** How often the world is searched for the assets in use, in seconds. */
const SEARCH_INTERVAL = 0.25;
/** How long a soft asset outlasts its last user, in seconds, so that one which comes and goes is loaded once. */
const GRACE_SECONDS = 30;
/** The wait doubles with each failure. */
const RETRY_SECONDS = { first: 1, longest: 30 };

export interface AssetStats {
  /** Assets that are drawn as themselves. */
  readonly assetsLoaded: number;
  /** Soft assets that are in use and drawn as placeholders. */
  readonly assetsPending: number;
  /** Models in memory or on their way. Assets of one path share a model. */
  readonly modelsHeld: number;
}

export interface AssetStoreOptions {
  readonly serverUrl: string;
  /** In the order of their `index`. */
  readonly assets: readonly Asset[];
  readonly world: World;
  /** Downloads start at once, while its shaders are still compiling. */
  readonly renderer: Promise<Renderer>;
  /** Gets the share of the hard assets' bytes that has arrived. */
  readonly onProgress?: (share: number) => void;
}

interface Slot {
  readonly asset: Asset;
  /** Names one load, from its start until the asset is released. */
  claim: symbol | undefined;
  loaded: boolean;
  /** Since it last loaded. */
  failures: number;
  retryAt: number;
}

/** Keeps a renderer supplied with the models that a world needs. */
export class AssetStore {
  /** Resolves once every hard asset is in the renderer, and rejects if one cannot be. */
  readonly ready: Promise<void>;

  readonly #renderer: Promise<Renderer>;
  readonly #cache: ModelCache;
  readonly #slots: readonly Slot[];
  readonly #softSlots: readonly Slot[];
  /** By asset. */
  readonly #lastUsed: Float64Array;
  readonly #markUsed: (now: number) => void;
  #searchedAt = -Infinity;

  constructor({ serverUrl, assets, world, renderer, onProgress }: AssetStoreOptions) {
    this.#renderer = renderer;
    this.#cache = new ModelCache(serverUrl);
    this.#slots = assets.map((asset) => ({
      asset,
      claim: undefined,
      loaded: false,
      failures: 0,
      retryAt: 0,
    }));
    this.#softSlots = this.#slots.filter(({ asset }) => asset.reference === 'soft');
    this.#lastUsed = new Float64Array(assets.length).fill(NaN);
    this.#markUsed = createUseMarker(world, this.#lastUsed);
    this.ready = this.#prepareFirstFrame(onProgress);
  }

  stats(): AssetStats {
    return {
      assetsLoaded: this.#slots.filter(({ loaded }) => loaded).length,
      assetsPending: this.#softSlots.filter((slot) => !slot.loaded && this.#isInUse(slot)).length,
      modelsHeld: this.#cache.size,
    };
  }

  /** Call it every frame once `ready`, with any steady clock in seconds. It loads and releases soft assets. */
  update(now: number): void {
    if (this.#softSlots.length === 0 || now - this.#searchedAt < SEARCH_INTERVAL) return;
    this.#searchedAt = now;
    this.#markUsed(now);
    for (let index = 0; index < this.#softSlots.length; index++) {
      const slot = this.#softSlots[index];
      if (!slot.claim && this.#isInUse(slot) && now >= slot.retryAt) {
        this.#loadSoft(slot);
      } else if (slot.claim && now - this.#lastUsed[slot.asset.index] > GRACE_SECONDS) {
        this.#release(slot);
        // Taking the model's place frees its GPU memory.
        this.#showPlaceholder(slot).catch(console.warn);
      }
    }
  }

  /** Calls off every download. The renderer stays the caller's. */
  dispose(): void {
    for (const slot of this.#slots) this.#release(slot);
  }

  /** A placeholder is tiny, so each is there from the start, and no entity is ever unseen. */
  async #prepareFirstFrame(onProgress?: (share: number) => void): Promise<void> {
    const hardSlots = this.#slots.filter(({ asset }) => asset.reference === 'hard');
    const lengths = new Map(hardSlots.map(({ asset }) => [asset.path, asset.byteLength]));
    const total = [...lengths.values()].reduce((sum, length) => sum + length, 0);
    let received = 0;
    await Promise.all([
      this.#renderer,
      ...hardSlots.map((slot) => this.#load(slot, (count) => onProgress?.((received += count) / total))),
      ...this.#softSlots.map((slot) => this.#showPlaceholder(slot)),
    ]);
  }

  #loadSoft(slot: Slot): void {
    this.#load(slot).catch(({ message }: Error) => {
      if (slot.failures === 0) console.warn(`${message} A placeholder stands in until it does.`);
      const wait = Math.min(RETRY_SECONDS.first * 2 ** slot.failures++, RETRY_SECONDS.longest);
      slot.retryAt = this.#searchedAt + wait;
    });
  }

  /** A load that is released on the way ends quietly. */
  async #load(slot: Slot, onBytes?: (count: number) => void): Promise<void> {
    const { index, name, contactShadow } = slot.asset;
    const claim = (slot.claim = Symbol(name));
    try {
      const [model, renderer] = await Promise.all([this.#cache.hold(slot.asset, onBytes), this.#renderer]);
      if (slot.claim === claim) await renderer.addAsset(index, model, { contactShadow });
    } catch (cause) {
      if (slot.claim !== claim) return;
      this.#release(slot);
      const reason = cause instanceof Error ? cause.message.replace(/\.$/, '') : String(cause);
      throw new Error(`The model "${name}" did not load: ${reason}.`, { cause });
    }
    if (slot.claim !== claim) return;
    slot.loaded = true;
    slot.failures = 0;
  }

  async #showPlaceholder({ asset }: Slot): Promise<void> {
    const renderer = await this.#renderer;
    await renderer.addAsset(asset.index, createPlaceholder(asset), { contactShadow: asset.contactShadow });
  }

  #release(slot: Slot): void {
    this.#cache.release(slot.asset);
    slot.claim = undefined;
    slot.loaded = false;
  }

  #isInUse({ asset }: Slot): boolean {
    return this.#lastUsed[asset.index] === this.#searchedAt;
  }
}
