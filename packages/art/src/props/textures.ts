import { lerp, smoothstep } from '../math.ts';
import { mix, shade, srgb, toTone } from '../painting/color.ts';
import { hash, noise } from '../painting/noise.ts';
import { type Maps, paintRelief } from '../painting/relief.ts';

/** The stone texture holds this many blocks across, and twice as many courses. */
const BLOCKS = 4;
/** The tile texture holds this many tiles across, and as many rows. */
export const TILES = 4;

export function paintStone(): Maps {
  const [warm, cool, mortar] = [srgb(0xdfd2b8), srgb(0xb4b3ae), srgb(0x807a70)];
  return paintRelief([256, 256], [2.6, 2.6], (u, v) => {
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
    const bevel = smoothstep(0.17, 0.05, inside) * (down - course < 0.5 ? 0.04 : -0.12);
    const stone = mix(warm, cool, hash(block + 20, course));
    const brightness = lerp(0.86, 1, hash(block + 40, course)) + bevel + (grain - 0.5) * 0.14;
    // Each block is set a little askew, so that each catches a low sun differently.
    const askew =
      (hash(block + 60, course) - 0.5) * (down - course - 0.5) * 0.05 +
      noise(u * 16 + block * 5, v * 16, 16) * 0.022;
    return {
      color: mix(mortar, shade(stone, toTone(brightness, 50)), toTone(smoothstep(0.02, 0.06, inside), 3)),
      height: smoothstep(0, 0.17, inside) * (0.022 + askew),
    };
  });
}

/** Round-ended tiles in greys, for the team's tint to colour. */
export function paintTiles(): Maps {
  return paintRelief([128, 128], [2, 2], (u, v) => {
    const row = Math.floor(v * TILES);
    const down = v * TILES - row;
    const tile = (tileRow: number): { tone: number; outside: number; camber: number } => {
      const along = u * TILES + (tileRow % 2) * 0.5;
      return {
        tone: lerp(0.8, 1, hash(Math.floor(along) % TILES, tileRow)),
        outside: Math.hypot((along % 1) - 0.5, Math.max(down - 0.5, 0)) - 0.48,
        camber: 0.13 * (0.25 - ((along % 1) - 0.5) ** 2),
      };
    };
    const { tone, outside, camber } = tile(row);
    const lower = tile((row + 1) % TILES);
    const face = tone * lerp(0.72, 1, smoothstep(0, 0.55, down));
    const beneath = lower.tone * lerp(0.45, 0.72, smoothstep(0, 0.16, outside));
    const grey = lerp(face, beneath, smoothstep(-0.03, 0.01, outside));
    // A tile climbs out from under the row above, and is level where `PLAIN_UV` reads it.
    const lift = 0.04 * smoothstep(0, 0.5, down);
    return {
      color: [grey, grey, grey],
      height: lerp(camber + lift, lower.camber, smoothstep(-0.08, 0.01, outside)),
    };
  });
}

/** The middle of a tile: untextured parts show this one pale texel, and so need no material of their own. */
export const PLAIN_UV = [0.5 / TILES, 0.6 / TILES];
