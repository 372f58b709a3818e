/** From 0 to 1. */
export function decodeSrgb(encoded: number): number {
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

/** Writes 0xRRGGBB as linear light. */
export function writeColor(words: Float32Array, base: number, srgb: number, intensity = 1): void {
  for (let channel = 0; channel < 3; channel++) {
    words[base + channel] = decodeSrgb(((srgb >> (16 - channel * 8)) & 0xff) / 255) * intensity;
  }
}
