import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { box, rounded, TRIANGLE } from './documents.ts';
import { labels, meshOf, OCTAHEDRON, owners, pointsOf, rows, run, seeded, shatter } from './meshes.ts';
import { sameCloud } from './reference.ts';

describe('a sphere', () => {
  it('passes through the corners of a box, wherever it is and however it is split', async () => {
    const triple = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(triple(-20, 20), triple(1, 4), owners, async (centre, half, dealt) => {
        const shape = box(vec3d.sub(centre, half), vec3d.add(centre, half));
        const { primitives, warnings } = await run(meshOf(...shatter(shape, dealt)), 'sphere', 2);
        const normals = primitives.flatMap((primitive) => rows(primitive, 'NORMAL'));
        const strays = pointsOf(primitives).map((point, at) =>
          vec3d.distance(point, vec3d.addScaled(centre, normals[at], vec3d.length(half))),
        );
        expect(Math.max(...strays)).toBeLessThan(1e-5);
        expect(warnings).toEqual([]);
      }),
      seeded,
    );
  });

  it('keeps a sky facing inwards, and warns of a flat mesh', async () => {
    const sky = await run(meshOf({ ...OCTAHEDRON, indices: OCTAHEDRON.indices.toReversed() }), 'sphere');
    expect(rounded(rows(sky.primitives[0], 'NORMAL')[0])).toEqual([-1, 0, 0]);
    const flat = meshOf({ POSITION: [...TRIANGLE, 1, 1, 0], indices: [0, 1, 2, 2, 1, 3] });
    expect((await run(flat, 'sphere')).warnings).toEqual([expect.stringContaining('"mesh_0"')]);
  });
});

describe("Loop's scheme", () => {
  const smoothed = async (...shapes) => labels(pointsOf((await run(meshOf(...shapes), 'smooth')).primitives));

  it('weighs an inner vertex by its valence, and an edge by 3/8 and 1/8', async () => {
    const { primitives } = await run(meshOf(OCTAHEDRON), 'smooth');
    expect(pointsOf(primitives)[0]).toEqual([1 - (4 * 31) / 256, 0, 0]);
    expect(pointsOf(primitives)).toContainEqual([3 / 8, 3 / 8, 0]);

    const ring = [0, 1, 2, 3, 4, 5];
    const rim = ring.flatMap((at) => [Math.cos((at * Math.PI) / 3), Math.sin((at * Math.PI) / 3), 0]);
    const tent = await smoothed({
      POSITION: [...rim, 0, 0, 1],
      indices: ring.flatMap((at) => [6, at, (at + 1) % 6]),
    });
    expect(tent[6]).toBe('0,0,0.625');
    expect(tent).toContain('0.5,0,0.375');
    // The boundary is a curve of its own, which the apex does not pull.
    expect(tent[0]).toBe('0.875,0,0');
    expect(tent).toContain('0.75,0.433,0');
  });

  it('is the same surface, with the same normals, whatever its seams', async () => {
    const shape = box([0, 0, 0], [1, 2, 3]);
    const shading = ({ primitives }) =>
      primitives.flatMap((primitive) => {
        const normals = rows(primitive, 'NORMAL');
        return rows(primitive, 'POSITION').map((point, at) => vec3d.add(point, normals[at]));
      });
    const whole = shading(await run(meshOf(shape), 'smooth', 2));
    await fc.assert(
      fc.asyncProperty(owners, async (dealt) => {
        const shards = shatter(shape, dealt);
        for (const { POSITION } of shards) POSITION.forEach((_, at) => (POSITION[at] += Math.sin(at) * 3e-7));
        expect(sameCloud(shading(await run(meshOf(...shards), 'smooth', 2)), whole, 1e-4)).toBe(true);
      }),
      seeded,
    );
  });

  it('keeps an edge of three triangles as a crease, and the corners where creases meet', async () => {
    const fins = [0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 1, 0, -3, -1, 0];
    const points = await smoothed({ POSITION: fins, indices: [0, 1, 2, 1, 0, 3, 0, 1, 4] });
    expect(points).toEqual(expect.arrayContaining(['0,0,0', '0,0,1', '0,0,2']));
  });

  it('is not creased by a degenerate triangle', async () => {
    const sliver = { POSITION: [1, 0, 0, 1, 0, 0, 0, 1, 0], TEXCOORD_0: [0, 0, 1, 0, 0, 1] };
    expect(new Set(await smoothed(OCTAHEDRON, sliver))).toEqual(new Set(await smoothed(OCTAHEDRON)));
  });

  it('lights each side of a two-sided sheet from its own side', async () => {
    const { primitives } = await run(meshOf({ indices: [0, 1, 2] }, { indices: [2, 1, 0] }), 'smooth');
    expect(primitives.map((primitive) => [...new Set(labels(rows(primitive, 'NORMAL')))])).toEqual([
      ['0,0,1'],
      ['0,0,-1'],
    ]);
  });

  it('gives a morph target the shape and normals that smoothing the morphed mesh does', async () => {
    const offsets = OCTAHEDRON.POSITION.map((_, at) => Math.sin(at) / 3);
    const builder = meshOf({ ...OCTAHEDRON, NORMAL: OCTAHEDRON.POSITION });
    const given = builder.document.createPrimitiveTarget();
    for (const semantic of ['POSITION', 'NORMAL']) given.setAttribute(semantic, builder.accessor(offsets, 3));
    builder.scene.listChildren()[0].getMesh().listPrimitives()[0].addTarget(given);
    const [primitive] = (await run(builder, 'smooth', 2)).primitives;
    const POSITION = OCTAHEDRON.POSITION.map((value, at) => value + offsets[at]);
    const [morphed] = (await run(meshOf({ ...OCTAHEDRON, POSITION }), 'smooth', 2)).primitives;
    for (const semantic of ['POSITION', 'NORMAL']) {
      const moves = rows(primitive.listTargets()[0], semantic);
      const moved = rows(primitive, semantic).map((row, at) => vec3d.add(row, moves[at]));
      expect(sameCloud(moved, rows(morphed, semantic), 1e-5)).toBe(true);
    }
  });
});
