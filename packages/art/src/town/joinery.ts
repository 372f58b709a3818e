import { lerp, smoothstep, type Vec } from '../math.ts';
import { type Color, mix, shade, srgb, toTone } from '../painting/color.ts';
import { hash, noise } from '../painting/noise.ts';
import { type Maps, paintRelief, type Relief } from '../painting/relief.ts';

/** The image is three bands, one above another, each of this many metres across and down. */
export const WINDOW = { band: 0, width: 1.6, height: 0.95 };
export const DOOR = { band: 1, width: 1.2, height: 2.5 };
/** It repeats across. */
export const RUBBLE = { band: 2, width: 2, height: 1.5 };
type Band = typeof WINDOW;

const BANDS = 3;
/** The share of a band above and below its picture, which keeps the next band out of the finer mip levels. */
const MARGIN = 0.06;
const OAK = srgb(0x8a5c36);
const FRAME = srgb(0x54392a);
const IRON = srgb(0x33353b);

/** The UV of a point of a band's picture, in metres from the middle of its foot. */
export function uvIn({ band, width, height }: Band, x: number, y: number): Vec {
  return [x / width + 0.5, (band + lerp(1 - MARGIN, MARGIN, y / height)) / BANDS];
}

/** A shuttered window, a door and rough stonework. The shutters are grey, for the tint to colour. */
export function paintJoinery(): Maps {
  return paintRelief([128, 288], [1.6, 4], (u, v) => {
    const band = Math.floor(v * BANDS);
    const { width, height } = [WINDOW, DOOR, RUBBLE][band];
    const y = ((1 - MARGIN - (v * BANDS - band)) / (1 - 2 * MARGIN)) * height;
    return [paintWindow, paintDoor, paintRubble][band]((u - 0.5) * width, y);
  });
}

function paintWindow(signedX: number, y: number): Relief {
  const x = Math.abs(signedX);
  if (x > 0.4) return paintBoards(x - 0.4, y, 0.4 / 3, [0.2, 0.75], [0.88, 0.88, 0.88]);
  const fromFrame = Math.min(
    0.38 - x,
    y - 0.03,
    WINDOW.height - 0.02 - y,
    x + 0.02,
    Math.abs(y - 0.6) + 0.025,
  );
  if (fromFrame < 0.045) return { color: shade(OAK, 1.1), height: 0.02 };
  // Leaded diamonds, each of which reflects a little more or less of the sky.
  const [rising, falling] = [(y + signedX * 1.4) * 5, (y - signedX * 1.4) * 5];
  const fromLead = Math.min(Math.abs(rising - Math.round(rising)), Math.abs(falling - Math.round(falling)));
  const sky = hash(Math.floor(rising), Math.floor(falling)) * 0.45 + y * 0.3;
  return { color: fromLead < 0.09 ? IRON : mix(srgb(0x222c40), srgb(0x7f9db8), toTone(sky, 8)), height: 0 };
}

function paintDoor(x: number, y: number): Relief {
  const spring = DOOR.height - DOOR.width / 2;
  if (Math.hypot(x, Math.max(y - spring, 0) * 1.12) > 0.49) return { color: FRAME, height: 0.03 };
  if (Math.abs(Math.hypot(x - 0.3, y - 1.1) - 0.065) < 0.018) return { color: IRON, height: 0.02 };
  return paintBoards(x + 0.5, y, 0.2, [0.55, 1.7], OAK);
}

/** Upright boards of `pitch` metres, with an iron strap at each of `straps`. */
function paintBoards(x: number, y: number, pitch: number, straps: readonly number[], color: Color): Relief {
  if (straps.some((strap) => Math.abs(y - strap) < pitch / 5)) return { color: IRON, height: 0.016 };
  const board = Math.floor(x / pitch);
  const solid = smoothstep(0.5, 0.38, Math.abs(x / pitch - board - 0.5));
  const tone = lerp(0.55, 0.88 + hash(board, 3) * 0.14, solid) + noise(x * 60, y * 3) * 0.1;
  return { color: shade(color, toTone(tone, 25)), height: solid * 0.008 };
}

function paintRubble(x: number, y: number): Relief {
  const [across, courses] = [4, 6];
  const up = (y / RUBBLE.height) * courses;
  const course = Math.floor(up);
  const along = (x / RUBBLE.width + 1) * across + course * 0.5 + hash(course, 5) * 0.3;
  const stone = Math.floor(along) % across;
  const [fromEnd, fromBed] = [(0.5 - Math.abs((along % 1) - 0.5)) * 2, 0.5 - Math.abs(up - course - 0.5)];
  const inside = 0.3 - Math.hypot(Math.max(0.3 - fromEnd, 0), Math.max(0.3 - fromBed, 0));
  const color = shade(
    mix(srgb(0xc4b8a2), srgb(0xa3a29d), hash(stone, course)),
    0.85 + hash(course, stone + 9) * 0.2,
  );
  return {
    color: mix(srgb(0x756f66), color, toTone(smoothstep(0.02, 0.1, inside), 3)),
    height: smoothstep(0, 0.3, inside) * 0.03,
  };
}
