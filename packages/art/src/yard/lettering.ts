import { clamp, smoothstep } from '../math.ts';

/** Each word is one stroke, through points of two digits: x from 0 to 4, and y from 0 to 6, upwards. */
const STROKES: Readonly<Record<string, string>> = {
  A: '002640 1232',
  B: '00063645443303 3342413000',
  C: '4536160501103041',
  D: '00062644422000',
  E: '46060040 0333',
  F: '460600 0333',
  G: '45361605011030414323',
  H: '0006 4046 0343',
  I: '2026 1030 1636',
  J: '4641301001',
  K: '0006 460340',
  L: '060040',
  M: '0006224640',
  N: '00064046',
  O: '100105163645413010',
  P: '00063645443303',
  Q: '100105163645413010 2240',
  R: '00063645443303 2340',
  S: '453616050413334241301001',
  T: '0646 2620',
  U: '060110304146',
  V: '062046',
  W: '0610243046',
  X: '0046 0640',
  Y: '062346 2320',
  Z: '06460040',
};
/** In the same units. */
const LETTER = { width: 4, height: 6, pitch: 6.2, stroke: 0.55 };

/** How much ink a line of capitals puts at a place, which is given from its middle, in heights of a letter. */
export function inkAt(text: string, across: number, up: number): number {
  const along = across * LETTER.height + (text.length * LETTER.pitch) / 2;
  const index = Math.floor(along / LETTER.pitch);
  const [x, y] = [along - (index + 0.5) * LETTER.pitch + LETTER.width / 2, (up + 0.5) * LETTER.height];
  let nearest = Infinity;
  for (const stroke of STROKES[text[index]?.toUpperCase()]?.split(' ') ?? []) {
    for (let at = 0; at + 3 < stroke.length; at += 2) {
      const [x0, y0, x1, y1] = [+stroke[at], +stroke[at + 1], +stroke[at + 2], +stroke[at + 3]];
      const [dx, dy] = [x1 - x0, y1 - y0];
      const share = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy));
      nearest = Math.min(nearest, Math.hypot(x - x0 - dx * share, y - y0 - dy * share));
    }
  }
  return smoothstep(LETTER.stroke + 0.2, LETTER.stroke - 0.2, nearest);
}
