import { clamp } from './math.ts';
import { scramble } from './random.ts';
import type { ValuesOf } from './world/component.ts';
import { MeshRenderer, Variety } from './world/components.ts';

/** What sets one character apart. Its depth is left alone, so that its stride is as long as the server takes it to be. */
export interface Look {
  scaleX: number;
  scaleY: number;
  tint: number;
  shade: number;
}

/** The share of a difference in height that shows in the width too. */
const WIDTH_WITH_HEIGHT = 0.5;
/** How far red and blue part in a shade, as a share of how far its brightness strays. */
const WARMTH = 0.45;
/** A tint fades towards a grey that is this share of its brightest channel. */
const FADED_GREY = 0.6;

const { height, build, tint, shade } = Variety.fields;

export function createLook(): Look {
  return {
    scaleX: 1,
    scaleY: 1,
    tint: MeshRenderer.fields.tint.initial,
    shade: MeshRenderer.fields.shade.initial,
  };
}

/**
 * The look that a whole number gives a character, whose plain look is `plain`. `out` may be `plain`.
 * Clients pass the server's id of the entity.
 */
export function lookOf(
  seed: number,
  plain: Readonly<Look>,
  variety: Readonly<ValuesOf<typeof Variety>> = {},
  out: Look = createLook(),
): Look {
  const body = scramble(seed + 0x9e3779b9);
  const colors = scramble(body + 0x9e3779b9);
  const taller = strayOf(body, 0, variety.height ?? height.initial);
  const wider = strayOf(body, 1, variety.build ?? build.initial);
  const tintShare = variety.tint ?? tint.initial;
  const shadeShare = variety.shade ?? shade.initial;
  out.scaleX = plain.scaleX * (1 + taller * WIDTH_WITH_HEIGHT + wider);
  out.scaleY = plain.scaleY * (1 + taller);
  out.tint = dye(plain.tint, strayOf(colors, 0, tintShare), strayOf(colors, 1, tintShare));
  out.shade = weather(plain.shade, strayOf(colors, 2, shadeShare), strayOf(colors, 3, shadeShare) * WARMTH);
  return out;
}

/** One byte of a hash, as a share within `percent` of zero. */
function strayOf(hash: number, byte: number, percent: number): number {
  return (((hash >>> (byte * 8)) & 0xff) / 127.5 - 1) * (percent / 100);
}

/** Every channel goes through one straight line, and none past its ends, so the hue stays. */
function dye(color: number, lighter: number, faded: number): number {
  const red = color >> 16;
  const green = (color >> 8) & 0xff;
  const blue = color & 0xff;
  const most = Math.max(red, green, blue);
  const grey = Math.max(0, faded);
  const gain = Math.min(1 + lighter, 0xff / Math.max(most, 1));
  const slope = (1 - grey) * gain;
  const lift = most * FADED_GREY * grey * gain;
  return pack(red * slope + lift, green * slope + lift, blue * slope + lift);
}

function weather(color: number, brighter: number, warmer: number): number {
  const gain = 1 + brighter;
  return pack(
    (color >> 16) * gain * (1 + warmer),
    ((color >> 8) & 0xff) * gain,
    (color & 0xff) * gain * (1 - warmer),
  );
}

function pack(red: number, green: number, blue: number): number {
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

function toByte(value: number): number {
  return clamp(Math.round(value), 0, 0xff);
}
