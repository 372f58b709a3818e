import { InputError } from '@muster/shared';
import * as fc from 'fast-check';
import { vec3 } from 'wgpu-matrix';
import { describe, expect, it } from 'vitest';
import { bakeModel } from '../src/index.ts';
import { aboutZ, boundsOf, box, Builder, posed, trianglesOf } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';
import { walker } from './rigs.ts';

/** Two skins on one arm, a rigid prop in its hand, and a bone that nothing uses. */
function arm() {
  const builder = new Builder();
  const armature = builder.node('armature');
  const shoulder = builder.node('shoulder', armature).setTranslation([0, 1, 0]);
  const elbow = builder.node('elbow', shoulder).setTranslation([1, 0, 0]);
  const unused = builder.node('pole', armature);
  const [cloth, steel] = ['cloth', 'steel'].map((name, at) =>
    builder.document.createMaterial(name).setMetallicFactor(at),
  );
  const sleeve = (z, joints) =>
    builder.primitive({
      POSITION: [0, 1, z, 2, 1, z, 1, 1.2, z],
      JOINTS_0: new Uint8Array([0, 0, 0].flatMap(() => [...joints, 0, 0])),
      WEIGHTS_0: [1, 0, 0, 0, 0, 1, 0, 0, 0.3, 0.3, 0, 0],
      material: cloth,
    });
  builder.node('front', armature, sleeve(0.1, [0, 1])).setSkin(builder.skin(shoulder, elbow, unused));
  builder.node('back', armature, sleeve(-0.1, [2, 1])).setSkin(builder.skin(unused, elbow, shoulder));
  const prop = builder.primitive({ ...box([0, 0, 0], [0.1, 1, 0.1]), material: steel });
  builder.node('prop', elbow, prop).setTranslation([1, 0, 0]).setRotation(aboutZ(0.3));
  builder.clip('Idle', [elbow, 'rotation', [0, 0.5, 1], [0, 1.5, 0].flatMap(aboutZ)]);
  builder.clip('Wave', [shoulder, 'rotation', [0, 1], [0, 2].flatMap(aboutZ)]);
  builder.clip(
    'Attack',
    [shoulder, 'rotation', [0, 0.4], [0, -1].flatMap(aboutZ)],
    [elbow, 'scale', [0, 0.4], [1, 1, 1, 2, 1, 1]],
  );
  return { builder, armature };
}

describe('baking', () => {
  it('bakes only the clips and bones in use, to one section a material', async () => {
    const { model, warnings } = await arm().builder.bake({
      kind: 'animated',
      roles: ['idle', 'attack'],
      fps: 10,
    });
    expect(model.clips).toMatchObject([
      { name: 'Idle', firstFrame: 0, frameCount: 11, groundSpeed: 0 },
      { name: 'Attack', firstFrame: 11, frameCount: 5, groundSpeed: 0 },
    ]);
    expect(model.roles).toEqual({ idle: 0, attack: 1 });
    expect([model.boneCount, model.matrices.length]).toEqual([2, 2 * 16 * 12]);
    expect(model.lods[0].sections.map(({ indexCount }) => indexCount)).toEqual([36, 6]);
    expect(warnings).toEqual([]);
  });

  it('bakes extra clips by name, once each', async () => {
    const options = { kind: 'animated', roles: ['idle'], extraClips: ['Wave', 'Idle'] };
    const { model } = await arm().builder.bake(options);
    expect([model.clips.map(({ name }) => name), model.roles]).toEqual([['Idle', 'Wave'], { idle: 0 }]);
    await expect(arm().builder.bake({ ...options, extraClips: ['Bow'] })).rejects.toThrow(
      'test.glb has no clip "Bow"',
    );
  });

  it('poses like three.js, however the armature is scaled, turned or mirrored', async () => {
    const factor = fc.constantFrom(0.01, 1, 1.5, -1, 100);
    const angle = fc.double({ min: -3, max: 3, noNaN: true });
    const property = fc.asyncProperty(fc.tuple(factor, factor, factor), angle, async (scale, turn) => {
      const { builder, armature } = arm();
      armature.setScale(scale).setRotation(aboutZ(turn)).setTranslation([0.3, 0, 0.2]);
      const { model } = await builder.bake({ kind: 'animated', roles: ['idle', 'attack'], fps: 10 });
      const reference = await poseWithThree(builder.document);
      const tolerance = 1e-3 * Math.max(...scale.map(Math.abs));
      for (const [clip, frame] of [
        [0, 3],
        [1, 2],
        [1, 4],
      ]) {
        const points = posed(model, clip, frame);
        expect(sameCloud(points, reference(model.clips[clip].name, frame / 10), tolerance)).toBe(true);
        const { min, max } = boundsOf([...points, model.bounds.min, model.bounds.max]);
        expect(sameCloud([min, max], [model.bounds.min, model.bounds.max], tolerance)).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each(['mesh', 'model', 'animated'])(
    'keeps a mirrored, squashed part facing outwards in a %s',
    async (kind) => {
      const builder = new Builder();
      const parent = builder.node('parent').setScale([-3, 1, 0.5]);
      builder.node('part', parent, builder.primitive(box([-1, -1, -1], [1, 1, 1]))).setRotation(aboutZ(0.5));
      const { model } = await builder.bake({ kind });
      const [points, normals] = [posed(model), posed(model, 0, 0, 'normals')];
      for (const [a, b, c] of trianglesOf(model)) {
        const face = vec3.normalize(
          vec3.cross(vec3.sub(points[b], points[a]), vec3.sub(points[c], points[a])),
        );
        expect(vec3.dot(face, points[a])).toBeGreaterThan(0);
        expect(vec3.dot(face, normals[a])).toBeCloseTo(1, 4);
      }
    },
  );

  it('faces outwards when only its clips mirror it', async () => {
    const builder = new Builder();
    const node = builder.node('part', builder.scene, builder.primitive(box([-1, -1, -1], [1, 1, 1])));
    builder.clip('idle', [node, 'scale', [0, 1], [-1, 1, 1, -1, 2, 1]]);
    const { model } = await builder.bake({ kind: 'animated' });
    const points = posed(model);
    for (const [a, b, c] of trianglesOf(model)) {
      const face = vec3.cross(vec3.sub(points[b], points[a]), vec3.sub(points[c], points[a]));
      expect(vec3.dot(face, points[a])).toBeGreaterThan(0);
    }
  });

  it('puts a skinned file in its rest pose when it is not asked to animate', async () => {
    const { builder } = arm();
    builder.document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === 'shoulder')
      .setRotation(aboutZ(1));
    const expected = (await poseWithThree(builder.document))('Idle', 0);
    for (const kind of ['mesh', 'model']) {
      const { model } = await builder.bake({ kind });
      expect(sameCloud(posed(model), expected, 1e-3)).toBe(true);
      expect([model.clips, model.vertices.weights.length]).toEqual([[], 0]);
    }
  });

  it('gives each part of a model a matrix of its own', async () => {
    const { model } = await walker().builder.bake({ kind: 'model' });
    expect(model.boneCount).toBe(3);
    expect(new Set(model.vertices.joints.filter((_, lane) => lane % 4 === 0)).size).toBe(3);
  });

  it('bakes a file with no animation as one still pose', async () => {
    const builder = new Builder();
    builder.node('statue', builder.scene, builder.primitive());
    const { model, warnings } = await builder.bake({ kind: 'animated', roles: ['idle', 'run'] });
    expect(model).toMatchObject({ clips: [{ duration: 0, frameCount: 1 }], roles: { idle: 0, run: 0 } });
    expect(warnings).toEqual([expect.stringContaining('no animation')]);
  });

  it('leaves its source as it was', async () => {
    const source = await arm().builder.source();
    const before = structuredClone(source);
    await bakeModel(source, { kind: 'animated', fit: { height: 9, width: 9 } });
    expect(source).toEqual(before);
  });

  it('refuses a long clip of many nodes, however few of them are bones', async () => {
    const builder = new Builder();
    const node = builder.node('part', builder.scene, builder.primitive());
    for (let index = 0; index < 100; index++) builder.node('empty');
    builder.clip('Walk', [node, 'translation', [0, 5000], [0, 0, 0, 0, 0.1, 0]]);
    await expect(builder.bake({ kind: 'animated' })).rejects.toThrow(
      /test\.glb: A bake of 150,001 frames.*limit is 512 MB.*"Walk" lasts 5000 s/,
    );
  });

  it.each([{ fps: 0 }, { fps: NaN }, { fps: 1e9 }, { roles: [] }, { fit: { height: -1, width: 1 } }])(
    'refuses %o',
    async (options) => {
      await expect(arm().builder.bake({ kind: 'animated', ...options })).rejects.toThrow(InputError);
    },
  );
});
