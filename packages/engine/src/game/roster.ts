import { suggest } from '@muster/assets';
import {
  areaOf,
  bodyRadiusOf,
  capacityOf,
  createSpotPicker,
  type Crowd,
  findCharacters,
  pickSpot,
  setTint,
  shareOut,
  spawnCharacter,
  type SubsystemClass,
  thinOut,
  Wanderer,
} from '@muster/crowd';
import {
  type Asset,
  type Disc,
  type Entity,
  InputError,
  MAX_CROWD,
  PLAYERS_AREA,
  type Point,
  rowOf,
} from '@muster/shared';
import type { CharacterKind } from './definition.ts';

export const DEFAULT_COUNT = 100;

interface Kind extends CharacterKind {
  readonly name: string;
  readonly count: number;
  readonly asset: Asset;
  readonly areas: readonly Disc[];
}

/** A room's kinds of character: it spawns them, and keeps them in proportion. */
export abstract class Roster {
  readonly #crowd: Crowd;
  readonly #kinds: readonly Kind[];

  constructor(crowd: Crowd, kinds: Readonly<Record<string, CharacterKind>>) {
    this.#crowd = crowd;
    this.#kinds = Object.entries(kinds).map(([name, kind]) => ({
      ...kind,
      name,
      count: kind.count ?? DEFAULT_COUNT,
      asset: crowd.assets.find((asset) => asset.name === name)!,
      areas: areasFor(crowd, name, kind.area),
    }));
  }

  /** The most characters that fit, in their proportions. */
  get capacity(): number {
    const weights = this.#weights;
    const fullest = Math.max(...this.#kinds.map((kind) => this.#fullnessOf(kind, weights)));
    return Math.min(MAX_CROWD, scaleToFit(sumOf(weights), fullest));
  }

  populate(): void {
    const counts = this.#kinds.map(({ count }) => count);
    for (const kind of this.#kinds) {
      const wanted = sumOf(this.#kinds.map((other) => (sharesArea(kind, other) ? other.count : 0)));
      const most = scaleToFit(wanted, this.#fullnessOf(kind, counts));
      if (wanted === 0 || wanted <= most) continue;
      const [place, remedy] =
        kind.area === undefined
          ? ['The level', 'size, scale or ground']
          : [`The area of "${kind.name}"`, 'radius'];
      throw new InputError(
        `${place} has room for ${most} characters, not ${wanted}. Lower a count, or raise its ${remedy}.`,
      );
    }
    this.#spread(counts);
  }

  resize(size: number): void {
    const rows = findCharacters(this.#crowd);
    if (size < rows.length) thinOut(this.#crowd, rows, size);
    else this.#spread(shareOut(size - rows.length, this.#weights));
  }

  add(name: string, place?: Point & { readonly yaw?: number }): Entity {
    const kind = this.#kinds.find((each) => each.name === name);
    if (!kind)
      throw new InputError(
        `There is no kind of character "${name}". ${suggest(
          `${name}`,
          this.#kinds.map((each) => each.name),
        )}`,
      );
    if (place) return this.#spawn(kind, place, place.yaw);
    let left = this.#crowd.random.next() * sumOf(kind.areas.map(areaOf));
    const area = kind.areas.find((each) => (left -= areaOf(each)) < 0) ?? kind.areas[0];
    return this.#spawn(kind, pickSpot(this.#crowd, area, bodyRadiusOf(kind.asset)));
  }

  /** A game that starts empty grows evenly. */
  get #weights(): number[] {
    const counts = this.#kinds.map(({ count }) => count);
    return counts.some((count) => count > 0) ? counts : counts.map(() => 1);
  }

  /** The share of a kind's area that it, and the others who start there, would take up. */
  #fullnessOf(kind: Kind, counts: readonly number[]): number {
    const shares = this.#kinds.map((other, index) =>
      sharesArea(kind, other) ? counts[index] / capacityOf(kind.areas, bodyRadiusOf(other.asset)) : 0,
    );
    return sumOf(shares);
  }

  #spread(counts: readonly number[]): void {
    const spotIn = createSpotPicker(this.#crowd);
    for (const [index, kind] of this.#kinds.entries()) {
      for (const [area, share] of shareOut(counts[index], kind.areas.map(areaOf)).entries()) {
        for (let left = share; left > 0; left--) this.#spawn(kind, spotIn(kind.areas[area]));
      }
    }
  }

  #spawn(kind: Kind, { x, z }: Point, yaw = this.#crowd.random.between(-Math.PI, Math.PI)): Entity {
    const crowd = this.#crowd;
    const { asset, team, tint, components = [], wanders = true } = kind;
    const entity = spawnCharacter(crowd, { asset, x, z, yaw, team, radius: bodyRadiusOf(asset) });
    if (tint !== undefined)
      setTint(crowd, rowOf(entity), typeof tint === 'number' ? tint : crowd.random.pick(tint));
    if (wanders) crowd.world.add(entity, Wanderer);
    for (const each of components) {
      const [component, values = {}] = 'fields' in each ? [each] : each;
      // Adding a built-in one again would undo its place or its model.
      if (crowd.world.has(entity, component)) crowd.world.set(entity, component, values);
      else crowd.world.add(entity, component, values);
    }
    return entity;
  }
}

export function defineRoster(kinds: Readonly<Record<string, CharacterKind>>): SubsystemClass {
  return class MusterRoster extends Roster {
    constructor(crowd: Crowd) {
      super(crowd, kinds);
    }
  };
}

/** Adds a character of one of `defineGame`'s kinds, with its team, tint and components. Default place: in its area. */
export function addCharacter(
  crowd: Crowd,
  kind: string,
  place?: { readonly x: number; readonly z: number; readonly yaw?: number },
): Entity {
  return crowd.subsystems.get(Roster).add(kind, place);
}

function sharesArea(one: Kind, other: Kind): boolean {
  return JSON.stringify(one.area) === JSON.stringify(other.area);
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

/** How many would just fill an area, of which `count` take up that share. Rounding must not cost it one. */
function scaleToFit(count: number, fullness: number): number {
  return Math.floor(count / fullness + 1e-6);
}

function areasFor({ level }: Crowd, kind: string, area: CharacterKind['area']): readonly Disc[] {
  if (typeof area === 'object') {
    if (Math.max(Math.abs(area.x), Math.abs(area.z)) <= level.size / 2) return [area];
    throw new InputError(`The area of "${kind}" is off the level, which is ${level.size} m a side.`);
  }
  const areas = level.spawnAreas.filter(({ name }) =>
    area === undefined ? name !== PLAYERS_AREA : name === area,
  );
  if (areas.length > 0) return areas;
  if (area === undefined) throw new InputError(`The level has no spawn area for "${kind}".`);
  const names = level.spawnAreas.map(({ name }) => name);
  throw new InputError(`The level has no spawn area "${area}", for "${kind}". ${suggest(area, names)}`);
}
