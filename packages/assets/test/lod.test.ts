import * as fc from 'fast-check';
import { encode } from 'fast-png';
import { Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createSphere } from '../src/index.ts';
import { quantile } from '../src/geometry/measure.ts';
import { chooseViews, photograph } from '../src/lod/photograph.ts';
import { Surface } from '../src/lod/surface.ts';
import { pointOn } from '../src/lod/triangle.ts';
import { aboutZ, box, Builder, posed, trianglesOf } from './documents.ts';

function ball(levels, radius = 1) {
  const { positions, normals, indices } = createSphere({ levels, radius });
  return { POSITION: positions, NORMAL: normals, indices };
}

const perVertex = ({ POSITION }, make) =>
  Array.from({ length: POSITION.length / 3 }, (_, vertex) =>
    make(...POSITION.slice(vertex * 3, vertex * 3 + 3)),
  ).flat();

function bruteDistance(point, triangles) {
  const [from, nearest] = [new Vector3(...point), new Vector3()];
  return Math.min(
    ...triangles.map((triangle) => triangle.closestPointToPoint(from, nearest).distanceTo(from)),
  );
}

const toTriangles = (points, corners) =>
  corners.map((triple) => new Triangle(...triple.map((vertex) => new Vector3(...points[vertex]))));

const levelOf = (model, level, points = posed(model)) => toTriangles(points, trianglesOf(model, level));

const areaOf = (triangles) => triangles.reduce((sum, triangle) => sum + triangle.getArea(), 0);

/** A shape's triangles, with no vertex shared. */
const soupOf = ({ POSITION, indices }) =>
  Array.from(indices).flatMap((vertex) => Array.from(POSITION.slice(vertex * 3, vertex * 3 + 3)));

async function bakeShapes(shapes, options) {
  const builder = new Builder();
  builder.node('shapes', builder.scene, ...shapes.map((shape) => builder.primitive(shape)));
  return (await builder.bake(options)).model;
}

/** A material with a texture of one row. */
function painted({ document }, width, colorAt) {
  const data = Uint8Array.from(Array.from({ length: width }, (_, x) => colorAt(x)).flat());
  const texture = document.createTexture().setImage(encode({ width, height: 1, channels: 3, data }));
  return document.createMaterial().setBaseColorTexture(texture.setMimeType('image/png'));
}

/** Over the surface of an untextured level. `read` takes a vertex's colour bytes. */
function meanOf(model, level, read) {
  const triangles = levelOf(model, level);
  const sum = trianglesOf(model, level).reduce(
    (total, corners, at) =>
      total +
      triangles[at].getArea() *
        corners.reduce((part, vertex) => part + read(model.vertices.colors.subarray(vertex * 4)) / 3, 0),
    0,
  );
  return sum / areaOf(triangles);
}

/** How many vertices a GPU shades for each triangle, if it remembers the last 16. */
function shadedPerTriangle(model, level) {
  const shaded = [];
  const triangles = trianglesOf(model, level);
  for (const vertex of triangles.flat()) if (!shaded.slice(-16).includes(vertex)) shaded.push(vertex);
  return shaded.length / triangles.length;
}

function expectLadder(model, levels) {
  const counts = model.lods.map((_, level) => trianglesOf(model, level).length);
  expect(counts).toHaveLength(levels);
  expect(counts.at(-1)).toBeGreaterThanOrEqual(100);
  expect(counts.at(-1)).toBeLessThanOrEqual(200);
  expect(model.lods[0].error).toBe(0);
  for (let level = 1; level < levels; level++) {
    expect(counts[level]).toBeLessThan(counts[level - 1]);
    expect(model.lods[level].error).toBeGreaterThan(model.lods[level - 1].error);
  }
}

describe('levels of detail', () => {
  it('leaves a small mesh alone', async () => {
    const builder = new Builder();
    builder.node('crate', builder.scene, builder.primitive(box([0, 0, 0], [1, 1, 1])));
    expect((await builder.bake()).model.lods).toHaveLength(1);
  });

  it('reports, in fitted metres, how far each level strays', async () => {
    const builder = new Builder();
    builder.node('ball', builder.scene, builder.primitive(ball(4)));
    const { model } = await builder.bake({ kind: 'mesh', fit: { height: 8, width: 8 } });
    expectLadder(model, 4);
    const points = posed(model);
    for (let level = 1; level < 4; level++) {
      const triangles = levelOf(model, level, points);
      const centre = new Vector3(0, 4, 0);
      const heights = triangles.flatMap(({ a, b, c }) =>
        [a, b, c].map((corner) => corner.distanceTo(centre) - 4),
      );
      const stray = Math.max(4 - bruteDistance(centre.toArray(), triangles), ...heights);
      expect(model.lods[level].error / stray).toBeGreaterThan(0.75);
      expect(model.lods[level].error / stray).toBeLessThan(1.2);
    }
  });

  it('keeps skin weights, and a joint to bend at', async () => {
    const builder = new Builder();
    const hip = builder.node('hip');
    const knee = builder.node('knee', hip);
    const shape = ball(4);
    shape.POSITION = shape.POSITION.map((value, at) => (at % 3 === 1 ? value : value / 8));
    const share = (y) => Math.min(Math.max(0.5 + y * 4, 0), 1);
    const JOINTS_0 = Uint8Array.from(perVertex(shape, () => [0, 1, 0, 0]));
    const WEIGHTS_0 = perVertex(shape, (_, y) => [1 - share(y), share(y), 0, 0]);
    builder
      .node('leg', hip, builder.primitive({ ...shape, JOINTS_0, WEIGHTS_0 }))
      .setSkin(builder.skin(hip, knee));
    builder.clip('idle', [knee, 'rotation', [0, 0.1, 1], [0, 1.5, 1.5].flatMap(aboutZ)]);
    const { model } = await builder.bake({ kind: 'animated', roles: ['idle'] });
    expectLadder(model, 5);

    const points = posed(model, 0, 30);
    const coarse = toTriangles(points, trianglesOf(model, -1));
    const furthest = Math.max(
      ...[...new Set(trianglesOf(model).flat())].map((vertex) => bruteDistance(points[vertex], coarse)),
    );
    expect(furthest).toBeLessThanOrEqual(model.lods[4].error + 1e-5);
    expect(model.lods[4].error).toBeLessThan(0.06);
    const kneeBone = model.skeleton.bones.findIndex(({ node }) => model.skeleton.nodes[node].name === 'knee');
    for (const vertex of trianglesOf(model, -1).flat()) {
      const { positions, joints, weights } = model.vertices;
      const bent = [0, 1].reduce(
        (sum, lane) => sum + (joints[vertex * 4 + lane] === kneeBone ? weights[vertex * 4 + lane] : 0),
        0,
      );
      expect(Math.abs(bent / 65535 - share(positions[vertex * 3 + 1]))).toBeLessThan(0.1);
    }
  });

  it('never stretches a triangle across a palette', async () => {
    const builder = new Builder();
    const { indices } = ball(4);
    const POSITION = soupOf(ball(4));
    const swatchAt = (y) => Math.floor((y + 1) * 3.99) / 8;
    const TEXCOORD_0 = Array.from(indices).flatMap((_, corner) => [
      swatchAt(POSITION[(corner - (corner % 3)) * 3 + 1]),
      0,
    ]);
    // A cut-out keeps its texture in every level.
    const material = painted(builder, 8, (x) => [x * 30, 0, 0]).setAlphaMode('MASK');
    builder.node('ball', builder.scene, builder.primitive({ POSITION, TEXCOORD_0, material }));
    const { model } = await builder.bake();
    expectLadder(model, 4);
    const { uvs, positions } = model.vertices;
    for (const [a, b, c] of [1, 2, 3].flatMap((level) => trianglesOf(model, level))) {
      expect([uvs[b * 2], uvs[c * 2]]).toEqual([uvs[a * 2], uvs[a * 2]]);
      const y = (positions[a * 3 + 1] + positions[b * 3 + 1] + positions[c * 3 + 1]) / 3;
      expect(Math.abs(uvs[a * 2] - swatchAt(y))).toBeLessThanOrEqual(1 / 8);
    }
  });

  it('moves a palette into shared vertices, and keeps the mean of stripes too fine to draw', async () => {
    const builder = new Builder();
    const POSITION = soupOf(ball(4));
    const isStripe = (corner) => Math.floor((POSITION[(corner - (corner % 3)) * 3 + 1] + 1) * 16) % 4 === 0;
    const corners = Array.from({ length: POSITION.length / 3 }, (_, corner) => Number(isStripe(corner)));
    const TEXCOORD_0 = corners.flatMap((stripe) => [0.25 + stripe / 2, 0.5]);
    const material = painted(builder, 2, (x) => (x ? [200, 120, 120] : [100, 120, 120]));
    builder.node(
      'ball',
      builder.scene,
      builder.primitive({ POSITION, TEXCOORD_0, _TEAM: corners, material }),
    );
    const { model } = await builder.bake();
    const stripes = meanOf(model, 0, (color) => color[3] / 255);
    for (const level of [1, 2, 3]) {
      expect(model.materials[model.lods[level].sections[0].material].diffuseMap).toBeNull();
      expect(meanOf(model, level, ([red]) => red) / (100 + 100 * stripes)).toBeCloseTo(1, 1);
      expect(meanOf(model, level, (color) => color[3] / 255) / stripes).toBeGreaterThan(0.9);
      expect(meanOf(model, level, (color) => color[3] / 255) / stripes).toBeLessThan(1.7);
      expect(shadedPerTriangle(model, level)).toBeLessThan(2);
    }
    expect(shadedPerTriangle(model, 3)).toBeLessThan(1.2);
  });

  it('keeps a texture that has detail within its triangles', async () => {
    const builder = new Builder();
    const shape = ball(3);
    const material = painted(builder, 2, (x) => [x * 255, 0, 0]);
    const TEXCOORD_0 = perVertex(shape, (x) => [x * 20, 0]);
    builder.node('ball', builder.scene, builder.primitive({ ...shape, TEXCOORD_0, material }));
    const { model } = await builder.bake();
    expect(model.lods.length).toBeGreaterThan(1);
    expect(model.materials).toHaveLength(1);
  });

  it('orders shuffled triangles for the vertex cache, and vertices by their first use', async () => {
    const shape = ball(3);
    const count = shape.indices.length / 3;
    const indices = Array.from(
      shape.indices,
      (_, at) => shape.indices[((Math.floor(at / 3) * 331) % count) * 3 + (at % 3)],
    );
    const model = await bakeShapes([{ ...shape, indices }], { kind: 'mesh', lods: false });
    expect(shadedPerTriangle(model, 0)).toBeLessThan(0.9);
    expect([...new Set(model.indices)]).toEqual([...Array(model.vertices.count).keys()]);
    expect(areaOf(levelOf(model, 0))).toBeCloseTo(areaOf(levelOf(await bakeShapes([shape]), 0)), 5);
  });

  it('does not let an inner layer show through', async () => {
    const builder = new Builder();
    const layer = (radius, name) =>
      builder.primitive({ ...ball(3, radius), material: builder.document.createMaterial(name) });
    builder.node('head', builder.scene, layer(0.98, 'hair'), layer(1, 'helmet'));
    const { model } = await builder.bake();
    expect(model.lods.at(-1).sections.map(({ material }) => model.materials[material].name)).toEqual([
      'helmet',
    ]);
  });

  it('keeps a thin blade that stands far out', async () => {
    const builder = new Builder();
    const blade = box([-0.5, -0.002, -0.002], [0.5, 0.002, 0.002]);
    builder.node('body', builder.scene, builder.primitive(ball(4)));
    builder.node('blade', builder.scene, builder.primitive(blade)).setTranslation([1.5, 0, 0]);
    const { model } = await builder.bake();
    expectLadder(model, 4);
    expect(bruteDistance([2, 0, 0], toTriangles(posed(model), trianglesOf(model, -1)))).toBeLessThan(0.2);
  });

  it('gets there with hundreds of loose parts in several materials', async () => {
    const builder = new Builder();
    const materials = [0, 1, 2].map(() => builder.document.createMaterial());
    for (let brick = 0; brick < 400; brick++) {
      const primitive = builder.primitive({
        ...box([0, 0, 0], [0.9, 0.9, 0.9]),
        material: materials[brick % 3],
      });
      builder.node('brick', builder.scene, primitive).setTranslation([brick % 20, Math.floor(brick / 20), 0]);
    }
    const { model } = await builder.bake({ kind: 'model' });
    expectLadder(model, 4);
    for (const { sections } of model.lods)
      expect(new Set(sections.map(({ material }) => material)).size).toBe(sections.length);
  });

  it('thins a dense mesh without cracks, in more levels, and does not understate their errors', async () => {
    const model = await bakeShapes([ball(6)]);
    expectLadder(model, 6);
    const points = posed(model);
    const edges = new Set(
      trianglesOf(model, 1).flatMap(([a, b, c]) =>
        [
          [a, b],
          [b, c],
          [c, a],
        ].map((ends) => ends.map((vertex) => points[vertex].join()).join(' ')),
      ),
    );
    expect([...edges].filter((edge) => !edges.has(edge.split(' ').toReversed().join(' ')))).toEqual([]);
    for (const level of [1, 2, 3]) {
      const depth =
        bruteDistance([0, 0, 0], levelOf(model, 0, points)) -
        bruteDistance([0, 0, 0], levelOf(model, level, points));
      expect(model.lods[level].error / depth).toBeGreaterThan(0.9);
      expect(model.lods[level].error / depth).toBeLessThan(3);
    }
    expect((await bakeShapes([ball(6)], { kind: 'mesh', lods: false })).lods).toHaveLength(1);
  });

  it('spends the triangles of a dense mesh where its detail is', async () => {
    const flat = ball(6);
    const cube = flat.POSITION.map((value, at, all) => {
      const first = at - (at % 3);
      return value / Math.max(...all.subarray(first, first + 3).map(Math.abs)) + (at === first ? 20 : 0);
    });
    const model = await bakeShapes([{ POSITION: cube, indices: flat.indices }, ball(4)]);
    const onBall = trianglesOf(model, 1).filter(([a]) => model.vertices.positions[a * 3] < 10);
    expect(onBall.length).toBeGreaterThan(2500);
  });

  it('keeps the surface of a soup whose triangles do not quite meet', async () => {
    const POSITION = soupOf(ball(4)).map((value, at) => value + Math.sin(at) * 1e-4);
    const model = await bakeShapes([{ POSITION }]);
    expect(areaOf(levelOf(model, -1)) / (4 * Math.PI)).toBeGreaterThan(0.85);
    expect(model.lods.at(-1).error).toBeLessThan(0.2);
  });

  it('owes nothing to triangles with no area', async () => {
    const lines = {
      POSITION: Array.from({ length: 2000 }, (_, at) => [at, 5, 0, at, 6, 0, at, 7, 0]).flat(),
    };
    const model = await bakeShapes([ball(4), lines]);
    expectLadder(model, 4);
    expect(model.lods.at(-1).error).toBeLessThan(0.1);
    expect((await bakeShapes([lines])).lods).toHaveLength(1);
  });

  it('keeps the bulk of a coarse level, within the box of the full mesh', async () => {
    const balls = [0, 1, 2, 3, 4, 5, 6, 7].map((place) => {
      const shape = ball(3);
      return { ...shape, POSITION: shape.POSITION.map((value, at) => value + 3 * ((place >> (at % 3)) & 1)) };
    });
    const model = await bakeShapes(balls);
    const share = areaOf(levelOf(model, -1)) / areaOf(levelOf(model, 0));
    expect(share).toBeGreaterThan(0.95);
    expect(share).toBeLessThan(1.25);
    expect(model.vertices.positions.every((value) => value >= -1 && value <= 4)).toBe(true);
  });

  it('covers as much of the screen at every level, though its limbs are thin', async () => {
    const limbs = Array.from({ length: 12 }, (_, limb) => {
      const shape = ball(3);
      const place = (x, y, z) => [x * 0.3 + (limb % 4), y + (limb % 3), z * 0.3 + (limb >> 2)];
      return { POSITION: perVertex(shape, place), indices: shape.indices };
    });
    const model = await bakeShapes(limbs);
    const { positions } = model.vertices;
    const views = chooseViews({ poses: [{ surface: { positions } }] });
    const [full, ...levels] = model.lods.map((_, level) => {
      const indices = Uint32Array.from(trianglesOf(model, level).flat());
      const covered = views.map((view) =>
        photograph(view, positions, indices, []).triangles.filter((at) => at >= 0),
      );
      return covered.reduce((sum, { length }) => sum + length, 0);
    });
    expect(levels).toHaveLength(3);
    for (const area of levels) expect(Math.abs(area / full - 1)).toBeLessThan(0.03);
  });

  it('gives any tangle of triangles finite levels, with fewer triangles and more error in each', async () => {
    const indices = fc.array(fc.nat(59), { minLength: 900, maxLength: 1800, size: 'max' });
    const positions = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 180, maxLength: 180 });
    const property = fc.asyncProperty(positions, indices, async (POSITION, corners) => {
      const model = await bakeShapes([{ POSITION, indices: corners.slice(corners.length % 3) }]);
      expect([...model.vertices.positions, ...model.vertices.normals].every(Number.isFinite)).toBe(true);
      for (let level = 1; level < model.lods.length; level++) {
        expect(trianglesOf(model, level).length).toBeLessThan(trianglesOf(model, level - 1).length);
        expect(model.lods[level].error).toBeGreaterThan(model.lods[level - 1].error);
        expect(model.lods[level].error).toBeLessThan(14);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  it('takes the same weighted quantile as a walk through the sorted values', async () => {
    const items = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 5 })), {
      minLength: 1,
    });
    const property = fc.property(items, fc.integer({ min: 0, max: 16 }), (pairs, sixteenths) => {
      const sorted = pairs.flatMap(([value, weight]) => Array(weight).fill(value)).toSorted((a, b) => a - b);
      const found = quantile(
        pairs.map(([value]) => value),
        sixteenths / 16,
        pairs.map(([, weight]) => weight),
      );
      expect(found).toBe(sorted[Math.floor((sixteenths / 16) * sorted.length)] ?? sorted.at(-1));
    });
    await fc.assert(property, { seed: 1 });
  });

  it('finds the same nearest triangle as a search of them all', async () => {
    const point = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 3, maxLength: 3 });
    const soup = fc.array(fc.tuple(point, point, point), { minLength: 1, maxLength: 60, size: 'max' });
    const property = fc.property(soup, point, (corners, from) => {
      const triangles = corners.map(
        (triple) => new Triangle(...triple.map((corner) => new Vector3(...corner))),
      );
      fc.pre(triangles.every((triangle) => triangle.getArea() > 0));
      const surface = new Surface(
        Float32Array.from(corners.flat(2)),
        Uint32Array.from(corners.flat().keys()),
      );
      const distance = bruteDistance(from, triangles);
      expect(surface.distanceTo(from)).toBeCloseTo(distance, 4);
      const nearest = pointOn(surface.positions, surface.indices, surface.triangle, surface.shares, []);
      expect(new Vector3(...nearest).distanceTo(new Vector3(...from))).toBeCloseTo(distance, 4);
    });
    await fc.assert(property, { seed: 1 });
  });
});
