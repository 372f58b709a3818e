import type { Asset, Disc, Entity, Point } from 'muster';
import { bodyRadiusOf, createSpotPicker, type Crowd, spawnCharacter } from 'muster/server';
import { kindsAmong } from './characters.ts';

/** Spawns characters, and deals them among the kinds in turn. */
export class Spawner {
  readonly #crowd: Crowd;
  readonly #kinds: readonly Asset[];
  readonly #spotIn: (area: Disc) => Point;
  /** How many it has spawned, which says whose turn it is. */
  count = 0;

  constructor(crowd: Crowd, kinds = kindsAmong(crowd.assets)) {
    this.#crowd = crowd;
    this.#kinds = kinds;
    this.#spotIn = createSpotPicker(crowd);
  }

  spawnAt({ x, z }: Point, yaw: number, tint: number, team = 0): Entity {
    const asset = this.#kinds[this.count++ % this.#kinds.length];
    return spawnCharacter(this.#crowd, { asset, x, z, yaw, tint, team, radius: bodyRadiusOf(asset) });
  }

  /** At a random spot, clear of walls and of those that it has put in areas before. */
  spawnIn(area: Disc, tint: number): Entity {
    return this.spawnAt(this.#spotIn(area), this.#crowd.random.between(-Math.PI, Math.PI), tint);
  }
}
