import { times } from '../math.ts';
import { lathe } from '../modelling/loft.ts';
import { type Paint, warp } from '../modelling/shape.ts';
import { linear } from '../painting/color.ts';
import { writeProp } from '../props/prop.ts';

/** Metres, about its centre. The neck and the fuse stand out along +Y. */
export const BOMB_RADIUS = 0.16;

const paint = (hex: number): Paint => ({ material: 'Iron', color: linear(hex) });
const IRON = paint(0x3a3e48);
const BRASS = paint(0xe0a93f);

export function createBombGlb(): Promise<Uint8Array> {
  // Latitudes in degrees. The brass band between the middle two shows it rolling.
  const shell = lathe(
    14,
    [-90, -62, -34, -7, 7, 34, 62, 90].map((degrees) => ({
      y: BOMB_RADIUS * Math.sin((degrees * Math.PI) / 180),
      radius: BOMB_RADIUS * Math.cos((degrees * Math.PI) / 180),
      paint: degrees === -7 ? BRASS : IRON,
    })),
  );
  const neck = lathe(8, [
    { y: BOMB_RADIUS - 0.02, radius: 0.05, paint: BRASS, light: 0.5 },
    { y: BOMB_RADIUS + 0.03, radius: 0.052 },
  ]);
  const cord = times(3, (step) => ({ y: step * 0.04, radius: 0.013, paint: paint(0xe6d5ae) }));
  const fuse = lathe(
    5,
    [
      ...cord,
      { y: 0.1, radius: 0.013, paint: paint(0xff5a1a) },
      { y: 0.115, radius: 0.022, paint: paint(0xffd23e) },
      { y: 0.14, radius: 0 },
    ],
    { crease: 1.4 },
  );
  const bent = warp(fuse, ([x, y, z]) => {
    const [bend, angle] = [0.11, y / 0.11];
    return [bend - (bend - x) * Math.cos(angle), BOMB_RADIUS + 0.02 + (bend - x) * Math.sin(angle), z];
  });
  return writeProp('Bomb', { Iron: { roughness: 0.4 } }, [shell, neck, bent]);
}
