import { type Arena, type Crowd, loadPhysics } from '@muster/net-server';
import type { Asset, Level } from '@muster/shared';
import { bakeAssets, type BakedAsset, type Reporter } from './bake-assets.ts';
import type { Game } from './game.ts';
import { listAssets, loadLevel } from './load-level.ts';
import { warnOfMissingClips } from './missing-clips.ts';

/** A game, with all that its rooms are built from. */
export interface BakedGame {
  readonly game: Game;
  readonly models: readonly BakedAsset[];
  readonly assets: Readonly<Record<string, Asset>>;
  readonly level?: Level;
}

export async function bakeGame(game: Game, reporter: Reporter, cacheDirectory?: string): Promise<BakedGame> {
  const models = await bakeAssets(listAssets(game), reporter, cacheDirectory);
  const level = game.levelFile && (await loadLevel(game.levelFile, models.at(-1)!, reporter, cacheDirectory));
  if (game.createArena) await loadPhysics();
  return { game, models, level, assets: Object.fromEntries(models.map(({ asset }) => [asset.name, asset])) };
}

/** Builds each room's crowd and arena, from a game that may be replaced. */
export class Builder {
  current: BakedGame;

  readonly #reporter: Reporter;
  readonly #arenas = new WeakMap<Crowd, Arena | undefined>();
  readonly #warnedOf = new WeakSet<BakedGame['models']>();
  #ready: Crowd | undefined;

  constructor(first: BakedGame, reporter: Reporter) {
    this.current = first;
    this.#reporter = reporter;
  }

  takeCrowd(): Crowd {
    const crowd = this.#ready ?? this.#build(this.current);
    this.#ready = undefined;
    return crowd;
  }

  arenaOf(crowd: Crowd): Arena | undefined {
    return this.#arenas.get(crowd);
  }

  /** It builds the next room's crowd first, so a game that throws replaces nothing. */
  replaceGame(next: BakedGame): void {
    this.#ready = this.#build(next);
    this.current = next;
  }

  #build({ game, models, assets, level }: BakedGame): Crowd {
    const crowd = game.createCrowd(assets, level);
    let arena: Arena | undefined;
    try {
      arena = game.createArena?.(crowd, assets);
    } catch (error) {
      crowd.subsystems.dispose();
      throw error;
    }
    this.#arenas.set(crowd, arena);
    if (arena && !this.#warnedOf.has(models)) warnOfMissingClips(arena, this.#reporter);
    this.#warnedOf.add(models);
    return crowd;
  }
}
