import {
  createHills,
  createTerrain,
  groundHeightAt,
  LineList,
  rotationOfYaw,
  WORDS_PER_LINE,
} from '@muster/shared';
import { describe, expect, it } from 'vitest';
import {
  createHit,
  loadPhysics,
  outlineBody,
  outlineField,
  outlineShape,
  outlineSweep,
  Physics,
} from '../src/index.ts';

await loadPhysics();

const point = (x, y, z) => ({ x, y, z });
const ORIGIN = point(0, 0, 0);
const lengthOf = ({ x, y, z }) => Math.hypot(x, y, z);
const cube = [...Array(8).keys()].flatMap((corner) => [1, 2, 4].map((bit) => (corner & bit ? 1 : -1)));

/** Each line, as its two ends. */
function linesOf(outline, ...more) {
  const lines = new LineList();
  outline(lines, ...more);
  const endAt = (at) => point(lines.words[at], lines.words[at + 1], lines.words[at + 2]);
  return Array.from({ length: lines.count }, (_, line) => [
    endAt(line * WORDS_PER_LINE),
    endAt(line * WORDS_PER_LINE + 3),
  ]);
}

const nearLines = (shape, centre, position = ORIGIN) =>
  linesOf(outlineBody, { shape, position, rotation: rotationOfYaw(0) }, centre, 20);

describe('an outline', () => {
  it.each([
    { kind: 'box', halfSize: point(1, 2, 3) },
    { kind: 'sphere', radius: 1.5 },
    { kind: 'capsule', radius: 0.5, halfHeight: 1 },
    { kind: 'cylinder', radius: 2, halfHeight: 1 },
    { kind: 'hull', points: [...cube, 0, 3, 0, 0.1, 0.2, 0.3] },
  ])('of a $kind lies on what a sweep meets', (shape) => {
    const physics = new Physics();
    const [position, rotation] = [point(5, 6, 7), { x: 0.1, y: 0.5, z: 0.7, w: 0.5 }];
    physics.add({ shape, position, rotation });
    const ends = linesOf(outlineShape, shape, position, rotation).flat();
    expect(ends.length).toBeGreaterThanOrEqual(24);
    for (const end of ends) {
      const out = point(0, 0, 0);
      expect(physics.depenetrateCapsule(end, 0.1, 0, 'pawn', out)).toBe(true);
      expect(lengthOf(out)).toBeCloseTo(0.1, 2);
    }
    physics.dispose();
  });

  it('of a hull as thin as a needle does not throw', () => {
    const points = cube.map((side, at) => side * [20, 0.01, 0.01][at % 3]);
    expect(() => linesOf(outlineShape, { kind: 'hull', points }, ORIGIN)).not.toThrow();
  });

  it("has a hull's edges, and no line across a flat face", () => {
    expect(linesOf(outlineShape, { kind: 'hull', points: cube }, ORIGIN)).toHaveLength(12);
  });

  it('leaves out a body that is far away, and all but a patch of a large one', () => {
    const centre = point(100, 0, -50);
    const isNear = ({ x, z }) => Math.hypot(x - centre.x, z - centre.z) < 30;
    expect(nearLines({ kind: 'sphere', radius: 1 }, centre)).toEqual([]);

    const terrain = createTerrain(500, 5, createHills());
    const side = { kind: 'box', halfSize: point(4, 100, 250) };
    const mesh = {
      kind: 'mesh',
      positions: [0, 0, 0, 1, 0, 0, 0, 0, 1, 100, 0, -50, 101, 0, -50, 100, 0, -49],
      indices: [0, 1, 2, 3, 4, 5],
    };
    const [ground, wall, triangles] = [
      nearLines({ kind: 'terrain', terrain }, centre),
      nearLines(side, centre, point(107, 0, 0)),
      nearLines(mesh, centre),
    ].map((lines) => lines.flat());
    for (const ends of [ground, wall, triangles]) expect(ends.length > 0 && ends.every(isNear)).toBe(true);
    for (const { x, y, z } of ground) expect(y).toBeCloseTo(groundHeightAt(terrain, x, z), 3);
    expect(new Set(wall.map(({ x }) => x))).toEqual(new Set([103]));
  });

  it('shows a sweep where it stopped, with the normal there', () => {
    const hit = { ...createHit(), fraction: 0.25, point: point(2.5, 0, 0), normal: point(-1, 0, 0) };
    const sweep = { from: ORIGIN, delta: point(8, 0, 0), radius: 0.5, halfHeight: 1, hit };
    const lines = linesOf(outlineSweep, sweep);
    expect(lines[0]).toEqual([ORIGIN, point(2, 0, 0)]);
    expect(Math.max(...lines.flat().map(({ x }) => x))).toBe(2.5);
    expect(Math.max(...lines.flat().map(({ y }) => y))).toBe(1.5);
    expect(lines.at(-3)[1].x).toBeLessThan(2.5);
    expect(linesOf(outlineSweep, { ...sweep, radius: 0, hit: null })).toEqual([[ORIGIN, point(8, 0, 0)]]);
  });

  it('shows which way a force field pushes', () => {
    const shape = { kind: 'sphere', radius: 4 };
    const shaftsOf = (field) =>
      linesOf(outlineField, { shape, position: ORIGIN, kind: 'force', ...field })
        .slice(linesOf(outlineShape, shape, ORIGIN).length)
        .filter((_, index) => index % 3 === 0);
    const outward = (field) => shaftsOf(field).map(([from, to]) => lengthOf(to) > lengthOf(from));
    expect(outward({ strength: 5 })).toEqual(Array(6).fill(true));
    expect(outward({ strength: -5 })).toEqual(Array(6).fill(false));
    expect(outward({ kind: 'anchor' })).toEqual([]);
    for (const [from, to] of shaftsOf({ strength: 5, direction: point(0, 9, 0) }))
      expect(to.y - from.y).toBeCloseTo(1.6);
  });
});
