import { lerp, times, turn, type Vec } from '../math.ts';
import { lathe, loft, prism, rectangle, slab } from '../modelling/loft.ts';
import { place, type Shape } from '../modelling/shape.ts';
import { CLOTH, DARKNESS, DRESSED_STONE, GOLD, IRON, PLANKS, TILE } from '../props/paints.ts';
import { TILES } from '../props/textures.ts';

/** A flared cone in tiers. Each tier has fewer tiles than the one below, so that tiles keep their size. */
export function roof(): Shape[] {
  const sides = 16;
  const tiers = [
    { y: 0, radius: 1.62, repeats: 7 },
    { y: 0.42, radius: 1.14, repeats: 5 },
    { y: 0.92, radius: 0.72, repeats: 3 },
    { y: 1.46, radius: 0.36, repeats: 2 },
    { y: 2.15, radius: 0.03, repeats: 1 },
  ];
  const cone = lathe(sides, [{ y: -0.07, radius: 1.56, paint: TILE, light: 0.35 }, ...tiers], {
    uv: (ring, column, band) => [
      (column / sides) * tiers[Math.max(band - 1, 0)].repeats,
      band ? (-ring * 2) / TILES : 0,
    ],
  });
  const finial = lathe(6, [
    { y: 1.92, radius: 0.16, paint: GOLD },
    { y: 2.12, radius: 0.08 },
    { y: 2.16, radius: 0.035, paint: IRON },
    { y: 2.48, radius: 0.035, paint: GOLD },
    { y: 2.52, radius: 0.07 },
    { y: 2.6, radius: 0 },
  ]);
  return [cone, finial];
}

export function pennant(): Shape[] {
  const rows = times(7, (step) => {
    const along = step / 6;
    const half = lerp(0.16, 0.03, along);
    return [-half, half].map((y) => ({
      position: [along * 0.8, y - along * along * 0.08, Math.sin(along * 7) * 0.07],
    }));
  });
  return [slab(rows, ([x, y, z]) => [x, y, z - 0.02], { paint: CLOTH })];
}

/** An upright opening with a round head, whose sill is at y = 0. */
export function archOutline(halfWidth: number, spring: number, segments: number): Vec[] {
  const head = times(segments + 1, (step) => {
    const angle = (step / segments) * Math.PI;
    return [Math.cos(angle) * halfWidth, spring + Math.sin(angle) * halfWidth];
  });
  return [[halfWidth, 0], ...head, [-halfWidth, 0]];
}

/** A frame round an opening, in one piece so that it keeps its shape when simplified. */
function archStones(
  halfWidth: number,
  spring: number,
  segments: number,
  width: number,
  back: number,
  front: number,
): Shape {
  const outer = archOutline(halfWidth + width, spring, segments);
  const rings = archOutline(halfWidth, spring, segments).map((inner, joint) => [
    { position: [...inner, back], light: 0.4 },
    { position: [...inner, front] },
    { position: [...outer[joint], front] },
    { position: [...outer[joint], back], light: 0.6 },
  ]);
  return loft(rings, { paint: (stone) => DRESSED_STONE[stone % 2], crease: 0.3 });
}

export function door(): Shape[] {
  const edges = times(6, (edge) => edge * 0.22 - 0.55);
  const rows = [
    edges.map((x) => ({ position: [x, 0, 0] })),
    edges.map((x) => ({ position: [x, 2 - x * x * 1.2, 0], light: 0.6 })),
  ];
  return [
    archStones(0.52, 1.42, 7, 0.24, -0.55, 0.08),
    slab(rows, ([x, y]) => [x, y, -0.4], { paint: (_, plank) => PLANKS[plank % 2] }),
    ...[0.5, 1.25].map((y) => prism(rectangle(-0.52, y, 0.52, y + 0.1), -0.01, 0.025, IRON)),
    place(prism(archOutline(0.06, 0.06, 3), -0.01, 0.06, GOLD, 0.4), [0.3, 0.85, 0]),
    prism(rectangle(-0.85, 0, 0.85, 0.13), -0.4, 0.22, DRESSED_STONE[1]),
  ];
}

export function arrowSlit(): Shape[] {
  return [
    archStones(0.17, 0.5, 3, 0.12, -0.15, 0.06),
    prism(archOutline(0.18, 0.5, 3), -0.1, 0.02, DARKNESS),
    prism(rectangle(-0.35, -0.11, 0.35, 0), -0.15, 0.13, DRESSED_STONE[0]),
  ];
}

/** Hangs down from its rod at y = 0. */
export function banner(): Shape[] {
  const columns = [-0.42, -0.21, 0, 0.21, 0.42];
  const drops = [0, 0.6, 1.64];
  const rows = drops.map((drop, row) =>
    columns.map((x, column) => ({
      position: [x, -drop - (row > 1 ? 0.42 - Math.abs(x) : 0) * 0.7, (column % 2) * 0.03 * drop],
      light: row ? 1 : 0.7,
    })),
  );
  const diamond = [
    [0, -1.06],
    [0.17, -0.82],
    [0, -0.58],
    [-0.17, -0.82],
  ];
  const rod = lathe(5, [
    { y: -0.52, radius: 0.045, paint: IRON },
    { y: 0.52, radius: 0.045 },
  ]);
  return [
    slab(rows, ([x, y]) => [x, y, -0.03], { paint: CLOTH }),
    prism(diamond, 0.02, 0.07, GOLD, 0.3),
    place(rod, [0, 0, 0], turn(0, 0, Math.PI / 2)),
  ];
}
