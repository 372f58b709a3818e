import { lerp, smoothstep } from '../math.ts';
import { Canvas } from '../painting/canvas.ts';
import { mix, shade, srgb } from '../painting/color.ts';
import { noise } from '../painting/noise.ts';

/** The timber texture holds one storey of two bays, in metres. */
export const FRAME = { width: 4, height: 2.5 };

/** Plaster between posts and rails. It is mirrored about its middle post, with a brace under each half. */
export function paintTimberFrame(plaster: number, timber: number): Canvas {
  return new Canvas(128, 128, (u, v) => {
    const [x, y] = [Math.abs(u - 0.5) * FRAME.width, (1 - v) * FRAME.height];
    const fromPost = Math.abs(x - Math.round(x));
    const fromRail = Math.min(y - 0.04, Math.abs(y - 0.95), FRAME.height - y - 0.04);
    const fromBrace = y < 0.95 ? Math.abs(Math.abs(x - 1) - y) * 0.8 : Infinity;
    const fromBeam = Math.min(fromPost, fromRail, fromBrace);
    const grain = noise(u * 32, v * 32, 32) - 0.5;
    const panel = shade(srgb(plaster), lerp(0.84, 1, smoothstep(0.05, 0.25, fromBeam)) + grain * 0.05);
    return mix(shade(srgb(timber), 1 + grain * 0.25), panel, smoothstep(0.055, 0.085, fromBeam));
  });
}
