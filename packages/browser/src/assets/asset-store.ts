import type { Renderer } from '@muster/renderer';
import type { Asset, BakedModel, World } from '@muster/shared';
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
  /** Gets the share of the hard assets' bytes that has arrived. */
  readonly onProgress?: (share: number) => void;
}

interface Slot {
  readonly asset: Asset;
  /** Names one load, from its start until the asset is released. */
  claim: symbol | undefined;
  /** Kept for the next renderer. */
  model: BakedModel | undefined;
  loaded: boolean;
  /** Since it last loaded. */
  failures: number;
  retryAt: number;
}

/** Keeps renderers supplied with the models that a world needs. */
export class AssetStore {
  readonly #cache: ModelCache;
  readonly #slots: readonly Slot[];
  readonly #softSlots: readonly Slot[];
  /** By asset. */
  readonly #lastUsed: Float64Array;
  readonly #markUsed: (now: number) => void;
  readonly #onProgress: AssetStoreOptions['onProgress'];
  #hardModels: Promise<unknown> | undefined;
  /** Those that are not yet retired. There are two while one takes over from another. */
  readonly #renderers = new Set<Renderer>();
  #searchedAt = -Infinity;

  constructor({ serverUrl, assets, world, onProgress }: AssetStoreOptions) {
    this.#onProgress = onProgress;
    this.#cache = new ModelCache(serverUrl);
    this.#slots = assets.map((asset) => ({
      asset,
      claim: undefined,
      model: undefined,
      loaded: false,
      failures: 0,
      retryAt: 0,
    }));
    this.#softSlots = this.#slots.filter(({ asset }) => asset.reference === 'soft');
    this.#lastUsed = new Float64Array(assets.length).fill(NaN);
    this.#markUsed = createUseMarker(world, this.#lastUsed);
  }

  /**
   * Gives a renderer every model that is here, and the others as they come, until `retired` aborts. The first call
   * downloads the hard assets, while the renderer's shaders compile, and rejects if one does not load.
   */
  async supply(starting: Promise<Renderer>, retired: AbortSignal): Promise<void> {
    const [renderer] = await Promise.all([starting, (this.#hardModels ??= this.#downloadHard())]);
    retired.throwIfAborted();
    this.#renderers.add(renderer);
    retired.addEventListener('abort', () => this.#renderers.delete(renderer));
    await Promise.all(
      this.#slots.map(async (slot) => {
        // A placeholder is tiny, so each is there from the start, and no entity is ever unseen.
        const { asset, model, claim } = slot;
        try {
          await this.#upload(renderer, slot);
          if (model && slot.claim === claim) slot.loaded = true;
        } catch (cause) {
          if (asset.reference === 'hard') throw failureOf(asset, cause);
          this.#putOff(slot, cause);
        }
      }),
    );
  }

  stats(): AssetStats {
    return {
      assetsLoaded: this.#slots.filter(({ loaded }) => loaded).length,
      assetsPending: this.#softSlots.filter((slot) => !slot.loaded && this.#isInUse(slot)).length,
      modelsHeld: this.#cache.size,
    };
  }

  /** Call it every frame, with any steady clock in seconds. It loads and releases soft assets. */
  update(now: number): void {
    if (this.#softSlots.length === 0 || now - this.#searchedAt < SEARCH_INTERVAL) return;
    this.#searchedAt = now;
    this.#markUsed(now);
    for (let index = 0; index < this.#softSlots.length; index++) {
      const slot = this.#softSlots[index];
      if (!slot.claim && this.#isInUse(slot) && now >= slot.retryAt) {
        void this.#loadSoft(slot);
      } else if (slot.claim && now - this.#lastUsed[slot.asset.index] > GRACE_SECONDS) {
        this.#revertToPlaceholder(slot);
      }
    }
  }

  /** Calls off every download. The renderers stay the caller's. */
  dispose(): void {
    for (const slot of this.#slots) this.#release(slot);
  }

  #downloadHard(): Promise<unknown> {
    const hardSlots = this.#slots.filter(({ asset }) => asset.reference === 'hard');
    const lengths = new Map(hardSlots.map(({ asset }) => [asset.path, asset.byteLength]));
    const total = [...lengths.values()].reduce((sum, length) => sum + length, 0);
    let received = 0;
    const onBytes = (count: number): void => this.#onProgress?.((received += count) / total);
    return Promise.all(
      hardSlots.map(async (slot) => {
        slot.model = await this.#cache.hold(slot.asset, onBytes).catch((cause: unknown) => {
          throw failureOf(slot.asset, cause);
        });
      }),
    );
  }

  /** A load that is released on the way ends quietly. */
  async #loadSoft(slot: Slot): Promise<void> {
    const claim = (slot.claim = Symbol(slot.asset.name));
    try {
      const model = await this.#cache.hold(slot.asset);
      if (slot.claim !== claim) return;
      slot.model = model;
      await this.#uploadToAll(slot);
    } catch (cause) {
      if (slot.claim === claim) this.#putOff(slot, cause);
    }
    if (slot.claim !== claim) return;
    slot.loaded = true;
    slot.failures = 0;
  }

  #putOff(slot: Slot, cause: unknown): void {
    const { message } = failureOf(slot.asset, cause);
    if (slot.failures === 0) console.warn(`${message} A placeholder stands in until it does.`);
    const wait = Math.min(RETRY_SECONDS.first * 2 ** slot.failures++, RETRY_SECONDS.longest);
    slot.retryAt = this.#searchedAt + wait;
    this.#revertToPlaceholder(slot);
  }

  /** Taking the model's place frees its GPU memory. */
  #revertToPlaceholder(slot: Slot): void {
    this.#release(slot);
    this.#uploadToAll(slot).catch(console.warn);
  }

  #uploadToAll(slot: Slot): Promise<unknown> {
    return Promise.all(Array.from(this.#renderers, (renderer) => this.#upload(renderer, slot)));
  }

  async #upload(renderer: Renderer, { asset, model = createPlaceholder(asset) }: Slot): Promise<void> {
    try {
      await renderer.addAsset(asset.index, model, { castsShadow: asset.castsShadow });
    } catch (error) {
      // What goes wrong in a retired renderer is no fault of the model's.
      if (this.#renderers.has(renderer)) throw error;
    }
  }

  #release(slot: Slot): void {
    this.#cache.release(slot.asset);
    slot.claim = undefined;
    slot.model = undefined;
    slot.loaded = false;
  }

  #isInUse({ asset }: Slot): boolean {
    return this.#lastUsed[asset.index] === this.#searchedAt;
  }
}

function failureOf({ name }: Asset, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message.replace(/\.$/, '') : String(cause);
  return new Error(`The model "${name}" did not load: ${reason}.`, { cause });
}
