import { CLIP_ROLES } from '../animation/clip.ts';
import { InputError } from '../input-error.ts';
import type { Asset } from '../level.ts';
import type { OnLoss } from './saveable.ts';

/** The names that a save's indices stand for. */
export interface SavedAsset {
  readonly name: string;
  readonly clips: readonly string[];
  readonly roles: Asset['roles'];
}

export function nameAssets(assets: readonly Asset[]): SavedAsset[] {
  return assets.map(({ name, clips, roles }) => ({ name, clips: clips.map((clip) => clip.name), roles }));
}

/** Turns the indices of a save into those of today's assets and clips of the same names. */
export class AssetTranslator {
  readonly #saved: readonly SavedAsset[];
  readonly #onLoss: OnLoss;
  /** By saved index. */
  readonly #assets: readonly (Asset | undefined)[];
  readonly #clips: readonly number[][];

  constructor(saved: readonly SavedAsset[], assets: readonly Asset[], onLoss: OnLoss) {
    this.#saved = saved;
    this.#onLoss = onLoss;
    this.#assets = saved.map(({ name }) => assets.find((asset) => asset.name === name));
    this.#clips = saved.map(() => []);
  }

  /** Throws if the game no longer has it. */
  asset(index: number): number {
    const asset = this.#assets[index];
    if (asset) return asset.index;
    throw new InputError(`it shows the model "${this.#saved[index]?.name}", which this game lacks`);
  }

  /** One that is gone gives way to the clip of its role, or else to the idle one. */
  clip(asset: number, clip: number): number {
    return clip < 0 ? clip : (this.#clips[asset][clip] ??= this.#findClip(asset, clip));
  }

  #findClip(asset: number, clip: number): number {
    const saved = this.#saved[asset];
    const { clips, roles } = this.#assets[asset]!;
    const name = saved.clips[clip];
    // Clips may share a name.
    if (clips[clip]?.name === name) return clip;
    const index = clips.findIndex((each) => each.name === name);
    if (index !== -1) return index;
    this.#onLoss(`the clip "${name}" of "${saved.name}"`);
    const role = CLIP_ROLES.find((each) => saved.roles[each] === clip);
    return (role && roles[role]) ?? roles.idle ?? 0;
  }
}
