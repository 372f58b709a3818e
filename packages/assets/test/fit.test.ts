import { InputError } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { aboutZ, boundsOf, box, Builder, posed, rounded } from './documents.ts';
import { sameCloud } from './reference.ts';
import { walker } from './rigs.ts';

describe('fitting', () => {
  it.each([
    [
      [1, 10, 2],
      [0.4, 8, 0.8],
    ],
    [
      [2, 1, 10],
      [0.5, 0.5, 2.5],
    ],
  ])('fits, grounds and centres a box of %j', async (size, max) => {
    const builder = new Builder();
    builder.node('box', builder.scene, builder.primitive(box([0, 0, 0], size))).setTranslation([7, -3, 5]);
    for (const kind of ['mesh', 'model', 'animated']) {
      const { model } = await builder.bake({ kind, fit: { height: 8, width: 5 } });
      for (const bounds of [boundsOf(posed(model)), model.bounds]) {
        expect([rounded(bounds.min), rounded(bounds.max)]).toEqual([[-max[0], 0, -max[2]], max]);
      }
      expect(model.footprint).toBeCloseTo(Math.hypot(max[0], max[2]));
    }
  });

  it.each([1e30, 1e-30])('fits a character of size %d', async (size) => {
    const builder = new Builder();
    builder.node('box', builder.scene, builder.primitive(box([0, 0, 0], [size, size, size])));
    const { model } = await builder.bake({ kind: 'animated', fit: { height: 2, width: 2 } });
    expect(rounded([...model.bounds.max, model.footprint])).toEqual([1, 2, 1, 1.414]);
    expect(rounded(model.vertices.normals.subarray(0, 3))).toEqual([0, 0, -1]);
  });

  it.each([
    ['too large for 32-bit', (node) => node.setScale([1e39, 1e39, 1e39])],
    [
      'too large for 32-bit',
      (node, builder) => builder.clip('idle', [node, 'scale', [0, 1], [1, 1, 1, 3e38, 1, 1]]),
    ],
    ['too far from the origin', (node) => node.setTranslation([1e9, 0, 1e9])],
    ['no size', (node) => node.setScale([0, 0, 0]).setTranslation([5, 0, 0])],
  ])('says that a model has or is: %s', async (cause, change) => {
    const builder = new Builder();
    change(builder.node('part', builder.scene, builder.primitive()), builder);
    const baking = builder.bake({ kind: 'animated', fit: { height: 4, width: 4 } });
    await expect(baking).rejects.toThrow(InputError);
    await expect(baking).rejects.toThrow(cause);
  });

  it('centres a character on its body, not on its lance', async () => {
    const { builder, root } = walker();
    builder.node('lance', root, builder.primitive(box([0, 1, 0], [0.01, 1.01, 1.5])));
    const { model } = await builder.bake({ kind: 'animated', roles: ['idle'], fit: { height: 2, width: 2 } });
    expect(model.bounds.min[2]).toBeCloseTo(-0.1, 1);
    expect(model.footprint).toBeLessThan(0.4);
  });
});

describe('ground speed', () => {
  const fit = { height: 1, width: 9 };

  it('comes from the planted feet, in fitted metres', async () => {
    const { builder, steps } = walker();
    builder.clip('walk', ...steps);
    const { model, warnings } = await builder.bake({ kind: 'animated', roles: ['idle', 'walk'], fit });
    expect(rounded(model.clips.map((clip) => clip.groundSpeed))).toEqual([0, 0.6]);
    expect(warnings).toEqual([]);
  });

  it.each([
    [
      'stands on a base',
      ({ builder, root }) => builder.node('base', root, builder.primitive(box([-1, -0.01, -1], [1, 0, 1]))),
    ],
    ['has STEP keys', ({ steps }) => steps.forEach((track) => track.push('STEP'))],
  ])('is the same for a walker that %s', async (_, change) => {
    const made = walker();
    change(made);
    made.builder.clip('walk', ...made.steps);
    const { model } = await made.builder.bake({ kind: 'animated', roles: ['walk'] });
    expect(model.clips[0].groundSpeed).toBeCloseTo(1.2);
  });

  it('is 0, with a warning, for a walk with no planted feet', async () => {
    const { builder, root } = walker();
    builder.clip('walk', [root, 'translation', [0, 0.5, 1], [0, 0, 0, 0, 0.3, 0, 0, 0, 0]]);
    const { model, warnings } = await builder.bake({ kind: 'animated', roles: ['walk'] });
    expect([model.clips[0].groundSpeed, warnings]).toEqual([0, [expect.stringContaining('No planted feet')]]);
  });

  it('comes from the whole model where no one node carries it', async () => {
    const { builder, root } = walker();
    builder.clip(
      'attack',
      ...root.listChildren().map((node) => [node, 'translation', [0, 0.5, 1], [0, 0, 0, 0, 0, 2, 0, 0, 2]]),
    );
    const { model } = await builder.bake({ kind: 'animated', roles: ['attack'], fps: 2 });
    expect(model.clips[0]).toMatchObject({ groundSpeed: expect.closeTo(2), rootMotion: [0, 0, 0, 2, 0, 2] });
  });

  it('comes from root motion, which is taken out', async () => {
    const { builder, root, steps } = walker();
    builder.clip('walk', ...steps, [root, 'translation', [0, 1], [0, 0, 0, 0, 0, 1.5]]);
    const { model } = await builder.bake({ kind: 'animated', roles: ['walk'] });
    expect(model.clips[0].groundSpeed).toBeCloseTo(1.5);
    expect(rounded([model.bounds.min[2], model.bounds.max[2]])).toEqual([-0.4, 0.4]);
  });

  it('does not take a fall for travel', async () => {
    const { builder, root } = walker();
    builder.clip('death', [root, 'rotation', [0, 1], [0, Math.PI / 2].flatMap(aboutZ)]);
    const { model } = await builder.bake({ kind: 'animated', roles: ['death'] });
    expect([model.clips[0].groundSpeed, ...rounded([boundsOf(posed(model, 0, 30)).min[0]])]).toEqual([0, -2]);
  });

  it.each([Math.PI / 2, Math.PI, -Math.PI / 2])('turns a walker that faces %f away from +Z', async (yaw) => {
    async function bake(facing) {
      const { builder, steps } = walker(facing);
      builder.clip('walk', ...steps);
      return builder.bake({ kind: 'animated', roles: ['idle', 'walk'], fit });
    }
    const [turned, straight] = [await bake(yaw), await bake(0)];
    expect(sameCloud(posed(turned.model, 1, 4), posed(straight.model, 1, 4), 1e-4)).toBe(true);
    expect(turned.warnings).toEqual([expect.stringContaining('turned to face +Z')]);
  });

  it('does not turn one whose only walk is named as going backwards', async () => {
    const { builder, steps } = walker(Math.PI);
    builder.clip('Walk_Backwards', ...steps);
    expect((await builder.bake({ kind: 'animated', roles: ['walk'], fit })).warnings).toEqual([]);
  });
});
