import { createNoise, type Point, type Random } from 'muster';
import { clamp, smoothstep, TAU } from './maths.ts';
import type { Scenery } from './scenery.ts';

/** Metres: from the level's edge to the first hedge, and from a road's middle to the parcels beside it. */
const MARGIN = 6;
const VERGE = 5;
export const ROAD_WIDTH = 5;
/** The side of a parcel in metres, around a small level and a large one. There are `RINGS` of them. */
const PARCEL = { least: 50, most: 78 };
const RINGS = 5;
/** Metres between the trees of a wood and the bushes of a hedge, where parcels are smallest. */
const SPACING = { trees: 8, bushes: 3 };
/** Metres between the points of a curve. */
const CURVE_STEP = 14;

/** The country is laid out on straight lines along U and V, which are X and Z at the level's edge, and then bent. */
interface Parcel {
  readonly u: Span;
  readonly v: Span;
}
type Span = readonly [from: number, to: number];

/** Fields, hedgerows and woods beyond a level's edge, with a road along X and one along Z through `crossroads`. */
export function plantCountryside(scenery: Scenery, size: number, crossroads: Point): void {
  new Countryside(scenery, size).plant(crossroads);
}

class Countryside {
  readonly #scenery: Scenery;
  readonly #random: Random;
  readonly #noise: (x: number, z: number) => number;
  readonly #half: number;
  readonly #parcel: number;
  /** Plants are fewer and larger around a large level, which is seen from further off. */
  readonly #coarseness: number;

  constructor(scenery: Scenery, size: number) {
    this.#scenery = scenery;
    this.#random = scenery.random;
    this.#noise = createNoise(Math.floor(scenery.random.next() * 2 ** 32));
    this.#half = size / 2;
    this.#parcel = clamp(size / 9, PARCEL.least, PARCEL.most);
    this.#coarseness = clamp((size / 180) ** 0.35, 1, 2.4);
  }

  plant(crossroads: Point): void {
    const spansAlongV = this.#divide(crossroads.z);
    for (const u of this.#divide(crossroads.x)) for (const v of spansAlongV) this.#fill({ u, v });
    for (const side of [-1, 1]) {
      const [start, end] = [side * (this.#half - 2), side * (this.#half + this.#parcel * (RINGS + 1))];
      this.#layRoad([crossroads.x, crossroads.x], [start, end]);
      this.#layRoad([start, end], [crossroads.z, crossroads.z]);
    }
  }

  /** Cuts an axis at the level's edges and around the road, and then into lengths of about a parcel. */
  #divide(road: number): Span[] {
    const edge = this.#half + MARGIN;
    const end = edge + this.#parcel * RINGS;
    const stretches: Span[] = [
      [-end, -edge],
      [-edge, road - VERGE],
      [road + VERGE, edge],
      [edge, end],
    ];
    return stretches.flatMap(([from, to]) => {
      const count = Math.max(1, Math.round((to - from) / this.#parcel));
      const cuts = Array.from(
        { length: count + 1 },
        (_, cut) =>
          from + ((cut + (cut % count === 0 ? 0 : this.#random.between(-0.25, 0.25))) / count) * (to - from),
      );
      return cuts.slice(1).map((cut, index): Span => [cuts[index], cut]);
    });
  }

  #fill(parcel: Parcel): void {
    const [u, v] = [parcel.u, parcel.v].map(([from, to]) => (from + to) / 2);
    if (Math.max(Math.abs(u), Math.abs(v)) < this.#half + MARGIN) return;
    const rings =
      Math.hypot(Math.max(Math.abs(u) - this.#half, 0), Math.max(Math.abs(v) - this.#half, 0)) / this.#parcel;
    const woodedness = this.#noise(u / this.#parcel / 1.7 + 20, v / this.#parcel / 1.7) + rings * 0.09;
    if (rings > RINGS) return;
    if (woodedness > 0.42) return this.#plantWood(parcel, rings);
    if (rings > RINGS - this.#random.between(0, 2)) return;
    this.#farm(parcel);
    if (rings < 3) this.#hedge(parcel, rings < 1 ? 0.6 : 0.3);
  }

  /** In strips, some of which are left as pasture. */
  #farm(parcel: Parcel): void {
    const [scenery, random] = [this.#scenery, this.#random];
    const axis = random.pick(['u', 'v'] as const);
    const [from, to] = parcel[axis];
    const strips = random.pick([1, 1, 2, 2, 3]);
    for (let index = 0; index < strips; index++) {
      const cut = (edge: number): number => from + (edge / strips) * (to - from);
      const strip = inset({ ...parcel, [axis]: [cut(index), cut(index + 1)] }, 2.2);
      const use = random.pick(['crop', 'crop', 'field', 'hay', 'pasture'] as const);
      if (use === 'pasture') scenery.plantTree(this.#anywhereIn(strip), 'tree', 1.3);
      else
        scenery.lay(
          use === 'field' ? use : 'crop',
          this.#outline(strip),
          use === 'hay' ? { cover: 0.5 } : {},
        );
      for (let stack = use === 'hay' ? 3 : 0; stack > 0; stack--) {
        scenery.strew(scenery.assets.haystack, this.#anywhereIn(inset(strip, 2)), {
          scale: random.between(0.9, 1.3),
        });
      }
    }
  }

  /** Along each of its four sides, by `chance`, unless the next parcel has that side to itself. */
  #hedge({ u, v }: Parcel, chance: number): void {
    const edge = this.#half + MARGIN;
    const sides = [0, 1].flatMap((end): Parcel[] => {
      const isOwn = (line: number): boolean => end === 0 || line === -edge;
      return [
        ...(isOwn(u[end]) ? [{ u: [u[end], u[end]] as const, v }] : []),
        ...(isOwn(v[end]) ? [{ u, v: [v[end], v[end]] as const }] : []),
      ];
    });
    for (const side of sides) {
      if (this.#random.next() > chance) continue;
      this.#scenery.lay('shade', this.#curve(side.u, side.v, CURVE_STEP), { width: 3, cover: 0.8 });
      for (const point of this.#curve(side.u, side.v, SPACING.bushes * this.#coarseness)) {
        if (this.#random.next() < 0.1) this.#scenery.plantTree(point, 'tree', 1.1);
        else this.#scenery.plantBush(point, 1.35 * this.#coarseness ** 0.8);
      }
    }
  }

  /** Broadleaves near the level, and conifers on the hills. */
  #plantWood(parcel: Parcel, rings: number): void {
    const random = this.#random;
    const thinning = this.#coarseness * (1 + rings * 0.07);
    const spacing = SPACING.trees * thinning;
    const { u, v } = inset(parcel, 2);
    // Past its edge, so that no line shows between two woods.
    this.#scenery.lay('shade', this.#outline(inset(parcel, -2)), { cover: 0.8 });
    for (let across = u[0] + spacing / 2; across < u[1]; across += spacing) {
      for (let along = v[0] + spacing / 2; along < v[1]; along += spacing) {
        const point = this.#bend(
          Math.min(across + random.between(-0.5, 0.5) * spacing, u[1]),
          Math.min(along + random.between(-0.5, 0.5) * spacing, v[1]),
        );
        const isConifer =
          this.#noise(point.x / 45, point.z / 45 + 30) + random.between(-0.3, 0.3) + rings * 0.25 > 0.6;
        this.#scenery.plantTree(point, isConifer ? 'conifer' : 'tree', 1.35 * thinning ** 0.6);
      }
    }
  }

  /** With an avenue of poplars where it leaves the level. */
  #layRoad(u: Span, v: Span): void {
    const points = this.#curve(u, v, CURVE_STEP);
    // It narrows to a track, and fades into the hills.
    for (const [share, width, cover] of [
      [0.65, ROAD_WIDTH, 1],
      [0.8, 3.5, 0.8],
      [0.9, 3, 0.45],
      [1, 2.5, 0.15],
    ]) {
      this.#scenery.lay('dirt', points.slice(0, points.length * share), { width, cover });
    }
    const [asideX, asideZ] = u[0] === u[1] ? [VERGE - 0.8, 0] : [0, VERGE - 0.8];
    for (const { x, z } of points.slice(1, 9)) {
      for (const side of [-1, 1])
        this.#scenery.plantTree({ x: x + asideX * side, z: z + asideZ * side }, 'poplar', 1.15);
    }
  }

  #anywhereIn({ u, v }: Parcel): Point {
    return this.#bend(this.#random.between(...u), this.#random.between(...v));
  }

  #outline({ u: [u0, u1], v: [v0, v1] }: Parcel): Point[] {
    const sides: [Span, Span][] = [
      [
        [u0, u1],
        [v0, v0],
      ],
      [
        [u1, u1],
        [v0, v1],
      ],
      [
        [u1, u0],
        [v1, v1],
      ],
      [
        [u0, u0],
        [v1, v0],
      ],
    ];
    return sides.flatMap(([u, v]) => this.#curve(u, v, CURVE_STEP * this.#coarseness).slice(1));
  }

  #curve([u0, u1]: Span, [v0, v1]: Span, step: number): Point[] {
    const steps = Math.ceil(Math.hypot(u1 - u0, v1 - v0) / step);
    return Array.from({ length: steps + 1 }, (_, index) =>
      this.#bend(u0 + ((u1 - u0) * index) / steps, v0 + ((v1 - v0) * index) / steps),
    );
  }

  /** Slowly enough that nothing is pushed onto the level. */
  #bend(u: number, v: number): Point {
    const beyond = Math.max(Math.abs(u), Math.abs(v)) - this.#half - MARGIN;
    const reach = smoothstep(0, this.#parcel * 2.2, beyond) * this.#parcel * 0.6;
    const angle = this.#noise(u / this.#parcel / 4.5, v / this.#parcel / 4.5 + 10) * TAU * 0.4;
    return { x: u + Math.cos(angle) * reach, z: v + Math.sin(angle) * reach };
  }
}

function inset({ u, v }: Parcel, metres: number): Parcel {
  return { u: [u[0] + metres, u[1] - metres], v: [v[0] + metres, v[1] - metres] };
}
