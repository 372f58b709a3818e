import { drawnLodsOf, InputError, readBakedModel, trianglesOf as countTriangles } from '@muster/shared';
import { Triangle, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import {
  createSphere,
  inspectModel,
  openModel,
  prepareModel,
  subdivide,
  writeBakedModel,
} from '../src/index.ts';
import { box, Builder, io, rounded } from './documents.ts';

const OCTAHEDRON = {
  POSITION: [1, 0, 0, 0, 1, 0, 0, 0, 1, -1, 0, 0, 0, -1, 0, 0, 0, -1],
  indices: [0, 1, 2, 1, 3, 2, 3, 4, 2, 4, 0, 2, 1, 0, 5, 3, 1, 5, 4, 3, 5, 0, 4, 5],
};

function ball(levels) {
  const { positions, indices } = createSphere({ levels });
  return { POSITION: positions, indices };
}

/** Off the origin, turned and mirrored, so that its coarse box is not the sphere's. */
function build(shape, scale = [-3, 3, 3]) {
  const builder = new Builder();
  builder
    .node('ball', builder.scene, builder.primitive(shape))
    .setTranslation([5, 6, 7])
    .setRotation([0.36, 0.48, 0, 0.8])
    .setScale(scale);
  return builder;
}

const open = (contents, model) => openModel({ model }, { open: async (path) => new Blob([contents[path]]) });

describe('a sphere', () => {
  it.each(['mesh', 'model'])(
    'baked as a %s keeps only its coarse mesh, and is fitted as a ball',
    async (kind) => {
      const baked = await build(OCTAHEDRON).bake({ kind, sphere: true, fit: { height: 1 } });
      const model = await readBakedModel(await writeBakedModel(baked.model));
      expect([model.vertices.count, model.indices.length, model.lods.length]).toEqual([6, 24, 1]);
      expect(drawnLodsOf(model).map(countTriangles)).toEqual([8192, 2048, 512, 128, 32, 8]);
      for (const [at, side] of [-0.5, 0, -0.5, 0.5, 1, 0.5].entries())
        expect([...model.bounds.min, ...model.bounds.max][at]).toBeCloseTo(side, 2);
      expect(model.footprint).toBeCloseTo(0.5, 2);
      const { centre, radius } = model.sphere;
      for (let vertex = 0; vertex < 6; vertex++) {
        const position = new Vector3().fromArray(model.vertices.positions, vertex * 3);
        expect(position.distanceTo(new Vector3(...centre))).toBeCloseTo(radius, 5);
      }
    },
  );

  it('states how deep each level lies, and ends within a thousandth of round', async () => {
    const { model } = await build(ball(1)).bake({ kind: 'mesh', sphere: true });
    const [centre, nearest] = [new Vector3(), new Vector3()];
    const depths = model.sphere.errors.map((_, splits) => {
      const { positions, indices } = subdivide(createSphere({ levels: 1 }), {
        levels: splits,
        sphereRadius: 3,
      });
      let least = Infinity;
      for (let at = 0; at < indices.length; at += 3) {
        const corners = [0, 1, 2].map((corner) =>
          new Vector3().fromArray(positions, indices[at + corner] * 3),
        );
        least = Math.min(least, new Triangle(...corners).closestPointToPoint(centre, nearest).length());
      }
      return 3 - least;
    });
    expect(depths.pop()).toBeLessThan(3e-3);
    expect(depths.at(-1)).toBeGreaterThan(3e-3);
    expect(rounded(model.sphere.errors)).toEqual(rounded([0, ...depths.toReversed()]));
  });

  it('is asked for by a config, inspected as it is drawn, and stays one when it is baked again', async () => {
    const contents = {
      'ball.glb': await io.writeBinary(build(OCTAHEDRON).document),
      'ball.json': new TextEncoder().encode('{ "model": "ball.glb", "sphere": true }'),
    };
    const opened = await open(contents, 'ball.json');
    const { triangles, lods, pose } = await inspectModel(opened, { kind: 'model' });
    expect([triangles, lods[0].triangles]).toEqual([8, 8192]);
    for (const [at, side] of [2, 3, 4, 8, 9, 10].entries())
      expect([...pose.min, ...pose.max][at]).toBeCloseTo(side, 2);

    contents['ball.mstr'] = await writeBakedModel((await prepareModel(opened, { kind: 'model' })).model);
    const { model } = await prepareModel(await open(contents, 'ball.mstr'), { kind: 'mesh' });
    expect(rounded([...model.sphere.centre, model.sphere.radius])).toEqual([5, 6, 7, 3]);
  });

  const { POSITION, indices } = ball(2);
  it.each([
    ['an egg', ball(2), 'of the radius off the nearest sphere', [1, 1.3, 1]],
    ['a plank', box([0, 0, 0], [4, 1, 1]), 'of the radius inside the sphere'],
    [
      'a ball with holes',
      { POSITION, indices: indices.filter((_, at) => at % 96 >= 24) },
      'not one closed surface',
    ],
    ['a sky', { POSITION, indices: indices.toReversed() }, 'face inwards'],
    ['a line', { POSITION: [0, 0, 0, 1, 0, 0, 2, 0, 0] }, 'It has no surface', [1, 1, 1]],
  ])('is not made of %s', async (name, shape, message, scale) => {
    const builder = build(shape, scale);
    if (name === 'a line') builder.scene.listChildren()[0].setRotation([0, 0, 0, 1]);
    const baking = builder.bake({ kind: 'mesh', sphere: true });
    await expect(baking).rejects.toThrow(InputError);
    await expect(baking).rejects.toThrow(new RegExp(`cannot be baked as a sphere.*${message}`));
  });

  it('cannot be animated, or have more levels than a GPU should make', async () => {
    await expect(build(OCTAHEDRON).bake({ kind: 'animated', sphere: true })).rejects.toThrow(
      'An animated model',
    );
    const { model } = await build(OCTAHEDRON).bake({ kind: 'mesh', sphere: true });
    const sphere = { ...model.sphere, errors: [...Array(12).keys()] };
    await expect(writeBakedModel({ ...model, sphere })).rejects.toThrow('too many triangles');
  });
});
