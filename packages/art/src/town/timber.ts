import { lerp, smoothstep } from '../math.ts';
import { mix, shade, srgb, toTone } from '../painting/color.ts';
import { noise } from '../painting/noise.ts';
import { type Maps, paintRelief } from '../painting/relief.ts';

/** The timber texture holds one storey of two bays, in metres. */
export const FRAME = { width: 4, height: 2.5 };

/** Plaster between posts and rails. It is mirrored about its middle post, with a brace under each half. */
export function paintTimberFrame(plaster: number, timber: number): Maps {
  const [white, wood] = [srgb(plaster), srgb(timber)];
  return paintRelief([256, 160], [FRAME.width, FRAME.height], (u, v) => {
    const [x, y] = [Math.abs(u - 0.5) * FRAME.width, (1 - v) * FRAME.height];
    const fromPost = Math.abs(x - Math.round(x));
    const fromRail = Math.min(y - 0.04, Math.abs(y - 0.95), FRAME.height - y - 0.04);
    const fromBrace = y < 0.95 ? Math.abs(Math.abs(x - 1) - y) * 0.8 : Infinity;
    // Hewn beams are not quite straight.
    const fromBeam = Math.min(fromPost, fromRail, fromBrace) + (noise(u * 16, v * 8, 8) - 0.5) * 0.018;
    const grain = fromPost < fromRail ? noise(u * 128, v * 8, 128) : noise(u * 16, v * 128, 16);
    const daub = noise(u * 16, v * 16, 16);
    const isPanel = smoothstep(0.06, 0.08, fromBeam);
    const panel = shade(white, toTone(lerp(0.84, 0.98, smoothstep(0.05, 0.22, fromBeam)) + daub * 0.04, 60));
    return {
      color: mix(shade(wood, 0.86 + toTone(grain, 3) * 0.3), panel, toTone(isPanel, 4)),
      height: lerp(0.035 + grain * 0.003, daub * 0.012, smoothstep(0.04, 0.09, fromBeam)),
    };
  });
}
