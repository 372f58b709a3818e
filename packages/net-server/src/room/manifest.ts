import type { Crowd } from '@muster/crowd';
import { type Asset, declareComponents, type Manifest, type PageOptions } from '@muster/shared';
import type { Arena } from '../arena/arena.ts';

export function createManifest(crowd: Crowd, levelPath?: string, play?: Manifest['play']): Manifest {
  return {
    level: { size: crowd.level.size, path: levelPath },
    assets: crowd.assets.map(forSpectators),
    components: declareComponents(crowd.world),
    effects: crowd.effects.kinds,
    play,
  };
}

/** An action that no rule hears would do nothing. */
export function completePage(page: PageOptions | undefined, arena: Arena | undefined): PageOptions {
  const isHeard = arena?.rules.some((rule) => 'onAction' in rule);
  return { ...page, actions: page?.actions ?? (isHeard ? ['slash', 'throw'] : []) };
}

/** Features and traversals are many times the rest of a manifest, and only a client that takes a seat reads them. */
function forSpectators({ hulls: _inTheLevel, features: _features, clips, ...asset }: Asset): Asset {
  return {
    ...asset,
    clips: clips.map((clip) => {
      const { traversal, rootMotion: _path, ...plain } = clip;
      return traversal ? plain : clip;
    }),
  };
}
