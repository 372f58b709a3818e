import { type Path, Random, smoothstep, TAU } from '@muster/shared';
import { once } from '../once.ts';
import { DETAILS } from '../shaders/ground-layout.ts';
import { packTile, type Tile, tileNoise } from '../tiles/paint.ts';

type Detail = (typeof DETAILS)[number];

const SIDE = 512;
const WRAP = SIDE - 1;
const TEXELS = SIDE * SIDE;

/** Red is brightness, green and blue are slopes, and alpha is warmth of colour, which also frays an edge. */
const PAINTERS: Readonly<Record<Detail, () => Tile>> = {
  grass() {
    const tufts = tileNoise(SIDE, 1, { 16: 0.16, 32: 0.2, 64: 0.16 });
    const { lengths, warmth } = scatterBlades(2, 34_000, tufts);
    const first = lengths.map((blade, texel) => blade * 0.62 + tufts[texel] * 0.5);
    const relief = lengths.map((blade, texel) => blade * 0.08 + tufts[texel]);
    return packTile(SIDE, { first: centre(first), relief, steepness: 6, last: warmth });
  },

  field() {
    const wander = tileNoise(SIDE, 3, { 8: 0.06, 32: 0.05 });
    const clods = tileNoise(SIDE, 4, { 32: 0.16, 64: 0.22, 128: 0.2, 256: 0.12 });
    const relief = clods.map(
      (clod, texel) => Math.sin(((texel / TEXELS) * 6 + wander[texel]) * TAU) * 0.9 + clod * 0.7,
    );
    const first = relief.map((height, texel) => height * 0.36 + clods[texel] * 0.4);
    return packTile(SIDE, { first, relief, steepness: 5, last: clods });
  },

  crop() {
    const rows = tileNoise(SIDE, 5, { 16: 0.12, 64: 0.1 }).map(
      (lie, texel) => lie + 0.24 * Math.sin((texel / SIDE) * 8 * TAU),
    );
    const { lengths, warmth } = scatterBlades(6, 26_000, rows);
    const first = lengths.map((blade, texel) => blade * 0.45 + rows[texel] * 0.8);
    return packTile(SIDE, { first: centre(first), relief: rows, steepness: 8, last: warmth });
  },

  dirt() {
    const relief = tileNoise(SIDE, 7, { 8: 0.3, 16: 0.3, 32: 0.2, 64: 0.1, 128: 0.07, 256: 0.04 });
    const first = tileNoise(SIDE, 8, { 8: 0.05, 32: 0.08, 128: 0.1, 512: 0.12 });
    const random = new Random(9);
    for (let pebble = 0; pebble < 900; pebble++) {
      const radius = 1 + random.next() ** 5 * 5;
      const [x, y, tone] = [random.next() * SIDE, random.next() * SIDE, random.between(-0.25, 0.45)];
      for (let down = Math.ceil(-radius); down <= radius; down++) {
        for (let across = Math.ceil(-radius); across <= radius; across++) {
          const dome = 1 - (across * across + down * down) / radius ** 2;
          if (dome <= 0) continue;
          const texel = ((y + down) & WRAP) * SIDE + ((x + across) & WRAP);
          relief[texel] += dome * radius * 0.07;
          first[texel] += tone * Math.min(dome * 3, 1);
        }
      }
    }
    return packTile(SIDE, { first, relief, steepness: 4, last: tileNoise(SIDE, 10, { 16: 0.25, 64: 0.25 }) });
  },

  cobbles() {
    const { gaps, tones, warmth } = layStones(11, 16, 16, 0.27);
    const grain = tileNoise(SIDE, 12, { 64: 0.08, 128: 0.07, 512: 0.08 });
    const relief = gaps.map((gap, texel) => smoothstep(-0.1, 0.34, gap) + grain[texel] * 0.6);
    const first = gaps.map(
      (gap, texel) => -0.62 + (0.72 + tones[texel] * 0.24) * smoothstep(0.02, 0.15, gap) + grain[texel],
    );
    return packTile(SIDE, { first: centre(first), relief, steepness: 3.2, last: warmth });
  },

  rock() {
    const { gaps, tones, warmth } = layStones(13, 7, 9, 0.48);
    const rough = tileNoise(SIDE, 14, { 8: 0.5, 16: 0.4, 32: 0.28, 64: 0.16, 128: 0.09, 256: 0.05 });
    const cracks = gaps.map((gap, texel) => smoothstep(-0.08, 0.1, gap + rough[texel] * 0.14));
    const relief = rough.map(
      (height, texel) => height + cracks[texel] * 0.3 + gaps[texel] * (1 + tones[texel]),
    );
    const first = rough.map((height, texel) => height * 0.3 + cracks[texel] * 0.5 + tones[texel] * 0.14);
    return packTile(SIDE, {
      first: centre(first),
      relief,
      steepness: 9,
      last: warmth.map((warm) => warm * 0.5),
    });
  },
};

const painted: Partial<Record<Detail, Tile>> = {};

/** What the ground looks like from near, in the order of `DETAILS`. A surface that no path has is left out. */
export function paintDetails(paths: readonly Path[]): (Tile | undefined)[] {
  const shown = new Set(['grass', 'rock', ...paths.map(({ surface }) => surface)]);
  return DETAILS.map((name) => (shown.has(name) ? (painted[name] ??= PAINTERS[name]()) : undefined));
}

/** From further off: red is lushness, green and blue are the slopes of hummocks, and alpha is clumps. */
export const paintMeadow = once(() =>
  packTile(SIDE, {
    first: tileNoise(SIDE, 15, { 4: 0.14, 8: 0.3, 16: 0.34, 32: 0.26, 64: 0.2, 128: 0.12 }),
    relief: tileNoise(SIDE, 16, { 16: 0.8, 32: 0.5, 64: 0.3, 128: 0.15 }),
    steepness: 4,
    last: tileNoise(SIDE, 17, { 16: 0.2, 32: 0.3, 64: 0.36, 128: 0.36, 256: 0.3, 512: 0.14 }),
  }),
);

/** In place, so that a tile is as bright from afar as its surface's own colour. */
function centre(values: Float32Array): Float32Array {
  let sum = 0;
  for (let texel = 0; texel < TEXELS; texel++) sum += values[texel];
  const mean = sum / TEXELS;
  for (let texel = 0; texel < TEXELS; texel++) values[texel] -= mean;
  return values;
}

/** Short strokes that brighten from root to tip. They lean as `lie` does. */
function scatterBlades(
  seed: number,
  count: number,
  lie: Float32Array,
): Record<'lengths' | 'warmth', Float32Array> {
  const random = new Random(seed);
  const lengths = new Float32Array(TEXELS).fill(-0.4);
  const warmth = new Float32Array(TEXELS);
  for (let blade = 0; blade < count; blade++) {
    const root = Math.floor(random.next() * TEXELS);
    const angle = lie[root] * 12 + random.between(-1.2, 1.2);
    const steps = random.between(6, 15);
    const tone = random.between(0.5, 1.3);
    const warm = random.between(-0.6, 0.6) + (random.next() < 0.03 ? 0.6 : 0);
    const stepX = Math.cos(angle);
    const stepY = Math.sin(angle);
    for (let step = 0; step < steps; step++) {
      const texel =
        ((root / SIDE + SIDE + stepY * step) & WRAP) * SIDE + ((root + SIDE + stepX * step) & WRAP);
      lengths[texel] = (step / steps) * tone - 0.25;
      warmth[texel] = warm;
    }
  }
  return { lengths, warmth };
}

/** Staggered cells, each with a tone and a warmth. A gap is how far a texel is from a joint, in cells. */
function layStones(
  seed: number,
  columns: number,
  lines: number,
  jitter: number,
): Record<'gaps' | 'tones' | 'warmth', Float32Array> {
  const random = new Random(seed);
  const stones = Array.from({ length: columns * lines }, (_, stone) => ({
    x: 0.25 + (Math.floor(stone / columns) % 2) / 2 + random.between(-jitter, jitter),
    y: 0.5 + random.between(-jitter, jitter) * 0.6,
    tone: random.between(-1, 1),
    warm: random.between(-0.8, 0.8),
  }));
  const [gaps, tones, warmth] = [0, 1, 2].map(() => new Float32Array(TEXELS));
  for (let texel = 0; texel < TEXELS; texel++) {
    const x = ((texel & WRAP) / SIDE) * columns;
    const y = (Math.floor(texel / SIDE) / SIDE) * lines;
    let nearest = Infinity;
    let second = Infinity;
    let owner = stones[0];
    for (let line = Math.floor(y) - 1; line <= y + 1; line++) {
      const first = ((line + lines) % lines) * columns;
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const stone = stones[first + ((column + columns) % columns)];
        const squared = (column + stone.x - x) ** 2 + (line + stone.y - y) ** 2;
        second = Math.min(second, squared);
        if (squared >= nearest) continue;
        second = nearest;
        nearest = squared;
        owner = stone;
      }
    }
    gaps[texel] = Math.sqrt(second) - Math.sqrt(nearest);
    tones[texel] = owner.tone;
    warmth[texel] = owner.warm;
  }
  return { gaps, tones, warmth };
}
