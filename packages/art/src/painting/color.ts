import { lerp } from '../math.ts';

/** Red, green and blue from 0 to 1. */
export type Color = readonly [number, number, number];

/** For textures, which hold sRGB. */
export function srgb(hex: number): Color {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

/** For vertex colours, which are linear. */
export function linear(hex: number): Color {
  const decode = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  const [red, green, blue] = srgb(hex);
  return [decode(red), decode(green), decode(blue)];
}

export function mix(from: Color, to: Color, ratio: number): Color {
  return [lerp(from[0], to[0], ratio), lerp(from[1], to[1], ratio), lerp(from[2], to[2], ratio)];
}

/** Rounds a share to one of a few tones, which a PNG compresses far better than a smooth run of them. */
export function toTone(share: number, tones: number): number {
  return Math.round(share * tones) / tones;
}

export function shade(color: Color, brightness: number): Color {
  return [color[0] * brightness, color[1] * brightness, color[2] * brightness];
}
