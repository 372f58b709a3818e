/** A channel of a shade that changes nothing. */
const NEUTRAL = 0x80;

/** The `shade` that shows a tint on a model with no team-coloured parts. For white it is the neutral one. */
export function shadeForTint(tint: number): number {
  return (shadeOf(tint >> 16) << 16) | (shadeOf((tint >> 8) & 0xff) << 8) | shadeOf(tint & 0xff);
}

/** A tint is in sRGB, and a shade in linear light. A plain power is near enough. */
function shadeOf(channel: number): number {
  return Math.round((channel / 0xff) ** 2.2 * NEUTRAL);
}
