import { clamp, extentOfPaths, type Path, type Surface } from '@muster/shared';
import type { Tile } from '../tiles/paint.ts';

const MOST_TEXELS = 2048;
/** In metres. The map holds distances and not colours, so its edges are far crisper than its texels. */
const FINEST_TEXEL = 0.45;
/** How far to each side of an edge its distance is held, in metres and at least in texels. */
const FRINGE = { metres: 1.3, texels: 1.5, shade: 2.5 };
/** A segment is painted in pieces of this many texels, so that a slanting one does not cost its bounding box. */
const PIECE = 24;

/** Fields and crops share a channel: one lies above its middle and the other below. */
const CHANNELS: Readonly<Record<Surface, { channel: number; none: number; span: number }>> = {
  dirt: { channel: 0, none: 0, span: 255 },
  cobbles: { channel: 1, none: 0, span: 255 },
  field: { channel: 2, none: 128, span: 127 },
  crop: { channel: 2, none: 128, span: -127 },
  shade: { channel: 3, none: 0, span: 255 },
};

/** For each surface, a value that is 0 well outside it, a half on its edge and 1 well inside. */
export interface PathMap extends Tile {
  /** The side of its square about the origin, in metres. Its outermost texels are grass. */
  readonly extent: number;
}

export function paintPathMap(paths: readonly Path[]): PathMap {
  // The margin keeps the rim of every mipmap that is used clear, since it is repeated out to the horizon.
  const extent = extentOfPaths(paths) * 1.07 + 16;
  const side = Math.min(MOST_TEXELS, 2 ** Math.ceil(Math.log2(extent / FINEST_TEXEL)));
  const data = new Uint8ClampedArray(side * side * 4);
  new Uint32Array(data.buffer).fill(CHANNELS.field.none << 16);
  const map = { side, data, extent };
  for (const path of paths) new Brush(map, path).paint();
  return map;
}

type Point = readonly [x: number, y: number];

/** Paints one path. Its lengths are in texels, whose centres are at whole numbers. */
class Brush {
  readonly #map: PathMap;
  readonly #points: readonly Point[];
  readonly #radius: number | undefined;
  readonly #fringe: number;
  readonly #most: number;
  readonly #ink: (typeof CHANNELS)[Surface];

  constructor(map: PathMap, { surface, points, width, cover = 1 }: Path) {
    const scale = map.side / map.extent;
    const middle = (map.side - 1) / 2;
    this.#map = map;
    this.#points = points.map(([x, z]) => [x * scale + middle, z * scale + middle]);
    this.#radius = width && (width / 2) * scale;
    this.#fringe = Math.max((surface === 'shade' ? FRINGE.shade : FRINGE.metres) * scale, FRINGE.texels);
    // The shader's noise moves a value by up to a third, so this is the range in which it decides.
    this.#most = cover === 1 || surface === 'shade' ? cover : 0.34 + cover * 0.34;
    this.#ink = CHANNELS[surface];
  }

  paint(): void {
    const points = this.#points;
    const radius = this.#radius;
    if (radius === undefined) return this.#paintArea();
    const mark = (x: number, y: number, apart: number): void => this.#mark(x, y, radius - apart);
    for (let end = Math.min(1, points.length - 1); end < points.length; end++) {
      this.#visitNear(points[Math.max(end - 1, 0)], points[end], radius + this.#fringe, mark);
    }
  }

  #paintArea(): void {
    const points = this.#points;
    const fringe = this.#fringe;
    const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
      this.#span(
        points.reduce((least, point) => Math.min(least, point[axis]), Infinity),
        points.reduce((most, point) => Math.max(most, point[axis]), -Infinity),
        fringe,
      ),
    );
    const width = right - left + 1;
    const distances = new Float32Array(width * (bottom - top + 1)).fill(fringe);
    /** Set where a line of texels has just crossed the outline. */
    const crossings = new Uint8Array(distances.length);
    const keepNearest = (x: number, y: number, apart: number): void => {
      const at = (y - top) * width + x - left;
      distances[at] = Math.min(distances[at], apart);
    };
    for (const [index, to] of points.entries()) {
      const from = points.at(index - 1)!;
      this.#visitNear(from, to, fringe, keepNearest);
      for (let y = Math.ceil(Math.min(from[1], to[1])); y < Math.max(from[1], to[1]); y++) {
        const x = from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
        crossings[(y - top) * width + Math.ceil(x) - left] ^= 1;
      }
    }
    for (let y = top, at = 0; y <= bottom; y++) {
      for (let x = left, inside = 0; x <= right; x++, at++) {
        inside ^= crossings[at];
        this.#mark(x, y, inside ? distances[at] : -distances[at]);
      }
    }
  }

  /** Visits each texel within `reach` of a segment, perhaps twice. */
  #visitNear(
    [x0, y0]: Point,
    [x1, y1]: Point,
    reach: number,
    visit: (x: number, y: number, apart: number) => void,
  ): void {
    const [runX, runY] = [x1 - x0, y1 - y0];
    const squared = Math.max(runX * runX + runY * runY, 1e-9);
    const pieces = Math.ceil(Math.sqrt(squared) / Math.max(PIECE, reach * 2));
    for (let piece = 0; piece < pieces; piece++) {
      const [start, end] = [piece / pieces, (piece + 1) / pieces];
      const [left, right] = this.#span(x0 + runX * start, x0 + runX * end, reach);
      const [top, bottom] = this.#span(y0 + runY * start, y0 + runY * end, reach);
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) {
          const along = clamp(((x - x0) * runX + (y - y0) * runY) / squared, 0, 1);
          const apart = Math.sqrt((x - x0 - runX * along) ** 2 + (y - y0 - runY * along) ** 2);
          if (apart < reach) visit(x, y, apart);
        }
      }
    }
  }

  /** The first and last texel within `reach` of a range. */
  #span(from: number, to: number, reach: number): [number, number] {
    return [
      Math.max(Math.ceil(Math.min(from, to) - reach), 0),
      Math.min(Math.floor(Math.max(from, to) + reach), this.#map.side - 1),
    ];
  }

  /** `depth` is how far inside the path a texel is. */
  #mark(x: number, y: number, depth: number): void {
    const { channel, none, span } = this.#ink;
    const { side, data } = this.#map;
    const at = (y * side + x) * 4 + channel;
    const value = Math.min(0.5 + depth / this.#fringe / 2, 1) * this.#most * Math.abs(span);
    if (value > Math.abs(data[at] - none)) data[at] = none + Math.sign(span) * value;
  }
}
