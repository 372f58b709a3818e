import type { Asset, Entity, Point, SpawnArea } from '@muster/shared';
import { pickSpot, spawnCharacter } from './characters.ts';
import type { Crowd } from './crowd.ts';
import { kindsAmong, radiusOf } from './kinds.ts';

export type Disc = Omit<SpawnArea, 'name'>;

/** How many spots a newcomer tries before it settles for one beside somebody. */
const PATIENCE = 12;
/** The side of the square that a character needs, in its own radii. */
const ROOM = { least: 6, comfortable: 10 };

export function areaOf({ radius }: Disc): number {
  return Math.PI * radius ** 2;
}

/** How many characters of a radius the areas hold, if each has the least room that it needs, or enough for comfort. */
export function roomIn(areas: readonly Disc[], radius: number, room: keyof typeof ROOM): number {
  return Math.ceil(areas.reduce((sum, area) => sum + areaOf(area), 0) / (ROOM[room] * radius) ** 2);
}

/** Whole numbers that add up to `total`, in proportion to `weights`. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((all, weight) => all + weight, 0);
  let [passed, dealt] = [0, 0];
  return weights.map((weight) => {
    passed += weight;
    const share = Math.round((total * passed) / sum) - dealt;
    dealt += share;
    return share;
  });
}

/** Spawns a game's characters, and deals them among its kinds in turn. */
export class Spawner {
  readonly #crowd: Crowd;
  readonly #kinds: readonly Asset[];
  /** Squares as wide as a body. The crowd's own queries see nobody before the first tick. */
  readonly #taken = new Set<number>();
  /** How many it has spawned, which says whose turn it is. */
  count = 0;

  constructor(crowd: Crowd, kinds = kindsAmong(crowd.assets)) {
    this.#crowd = crowd;
    this.#kinds = kinds;
  }

  spawnAt({ x, z }: Point, yaw: number, tint: number, team = 0): Entity {
    const asset = this.#kinds[this.count++ % this.#kinds.length];
    return spawnCharacter(this.#crowd, { asset, x, z, yaw, tint, team, radius: radiusOf(asset) });
  }

  /** At a random spot, clear of walls and of those that it has put in areas before. */
  spawnIn(area: Disc, tint: number): Entity {
    return this.spawnAt(this.claimSpotIn(area), this.#crowd.random.between(-Math.PI, Math.PI), tint);
  }

  /** The next call overwrites the result. */
  claimSpotIn(area: Disc): Point {
    const crowd = this.#crowd;
    const { clearance } = crowd.obstacles;
    let spot = pickSpot(crowd, area, clearance);
    for (let tries = 1; tries < PATIENCE && this.#isTaken(spot); tries++)
      spot = pickSpot(crowd, area, clearance);
    this.#taken.add(this.#squareAt(spot.x, spot.z));
    return spot;
  }

  #isTaken({ x, z }: Point): boolean {
    const width = this.#crowd.obstacles.clearance * 2;
    for (let near = 0; near < 9; near++) {
      const square = this.#squareAt(x + ((near % 3) - 1) * width, z + (Math.floor(near / 3) - 1) * width);
      if (this.#taken.has(square)) return true;
    }
    return false;
  }

  #squareAt(x: number, z: number): number {
    const width = this.#crowd.obstacles.clearance * 2;
    return Math.floor(z / width) * Math.ceil(this.#crowd.level.size / width) + Math.floor(x / width);
  }
}
