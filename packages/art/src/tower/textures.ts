import { lerp, smoothstep } from '../math.ts';
import { Canvas } from '../painting/canvas.ts';
import { mix, shade, srgb } from '../painting/color.ts';
import { hash, noise } from '../painting/noise.ts';

/** The stone texture holds this many blocks across, and twice as many courses. */
const BLOCKS = 4;
/** The tile texture holds this many tiles across, and as many rows. */
export const TILES = 4;

export function paintStone(): Canvas {
  const [warm, cool, mortar] = [srgb(0xdfd2b8), srgb(0xb4b3ae), srgb(0x807a70)];
  return new Canvas(256, 256, (u, v) => {
    const grain = noise(u * 64, v * 64, 64) * 0.4 + noise(u * 16, v * 16, 16) * 0.6;
    const down = v * BLOCKS * 2;
    const course = Math.floor(down);
    const along = u * BLOCKS + course * 0.5 + hash(course, 7) * 0.25;
    const joint = (block: number): number => block + (hash(block % BLOCKS, course) - 0.5) * 0.36;
    const nearest = Math.round(along);
    const block = (along < joint(nearest) ? nearest + BLOCKS - 1 : nearest) % BLOCKS;
    // How far inside its rounded block the texel is, in courses.
    const fromEnd = Math.abs(along - joint(nearest)) * 2;
    const fromBed = 0.5 - Math.abs(down - course - 0.5);
    const inside =
      0.2 - Math.hypot(Math.max(0.2 - fromEnd, 0), Math.max(0.2 - fromBed, 0)) + (grain - 0.5) * 0.06;
    const bevel = smoothstep(0.17, 0.05, inside) * (down - course < 0.5 ? 0.1 : -0.16);
    const stone = mix(warm, cool, hash(block + 20, course));
    const brightness = lerp(0.86, 1, hash(block + 40, course)) + bevel + (grain - 0.5) * 0.14;
    return mix(mortar, shade(stone, brightness), smoothstep(0.02, 0.06, inside));
  });
}

/** Round-ended tiles in greys, for the team's tint to colour. */
export function paintTiles(): Canvas {
  return new Canvas(128, 128, (u, v) => {
    const row = Math.floor(v * TILES);
    const down = v * TILES - row;
    const tile = (tileRow: number): { tone: number; outside: number } => {
      const along = u * TILES + (tileRow % 2) * 0.5;
      return {
        tone: lerp(0.8, 1, hash(Math.floor(along) % TILES, tileRow)),
        outside: Math.hypot((along % 1) - 0.5, Math.max(down - 0.5, 0)) - 0.48,
      };
    };
    const { tone, outside } = tile(row);
    const face = tone * lerp(0.72, 1, smoothstep(0, 0.55, down));
    const beneath = tile((row + 1) % TILES).tone * lerp(0.45, 0.72, smoothstep(0, 0.16, outside));
    const grey = lerp(face, beneath, smoothstep(-0.03, 0.01, outside));
    return [grey, grey, grey];
  });
}

/** The middle of a tile: untextured parts show this one pale texel, and so need no material of their own. */
export const PLAIN_UV = [0.5 / TILES, 0.6 / TILES];
