import { InputError } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { bakeModelFile, inspectModelFile, interpolatePose, readModelFile, sampleClip } from '../src/index.ts';
import { figure, saveFiles } from './characters.ts';

async function saveHero() {
  const [hero, library] = [figure(), figure({ mesh: false })];
  hero.act('Idle');
  hero.act('Cheer');
  library.act('Walk');
  return saveFiles({
    'hero.glb': hero.builder,
    'walk.glb': library.builder,
    'hero.json': { height: 3, fps: 5 },
  });
}

describe('a model file', () => {
  it('is baked and inspected with its clips and config, under the options', async () => {
    const path = await saveHero();
    const given = { clips: [path('walk.glb')], config: path('hero.json') };
    const { model, warnings } = await bakeModelFile(path('hero.glb'), given);
    expect(model.clips.map(({ name }) => name)).toEqual(['Idle', 'Cheer', 'Walk']);
    expect(warnings).toContain('No clip is named like "run", so "Walk" stands in.');

    const options = { ...given, fit: { height: 1.5 }, fps: 10, rolesOnly: true };
    const { bake, clips } = await inspectModelFile(path('hero.glb'), options);
    expect(bake.scale).toBeCloseTo(model.skeleton.placement.scale / 2);
    expect(clips.map(({ frames }) => frames)).toEqual([11, 0, 11]);
  });

  it('is baked as the kind asked for, in its own units unless it is animated', async () => {
    const { model } = await bakeModelFile((await saveHero())('hero.glb'), { kind: 'mesh' });
    expect([model.kind, model.skeleton.placement.scale]).toEqual(['mesh', 1]);
  });

  it.each([
    [{ kind: 'static' }, 'must be one of mesh, model, animated, not "static"'],
    [{ fit: { width: 2 } }, 'needs a height or a scale'],
  ])('is refused with %j', async (options, message) => {
    const baking = bakeModelFile((await saveHero())('hero.glb'), options);
    await expect(baking).rejects.toThrow(InputError);
    await expect(baking).rejects.toThrow(message);
  });

  it('is sampled at any rate that makes sense', async () => {
    const { nodes, clips } = await readModelFile((await saveHero())('hero.glb'));
    const sampled = sampleClip(nodes, clips[0], 4);
    const pose = interpolatePose(sampled, 0.5);
    for (const [at, value] of sampled.poses[2].entries()) expect(pose[at]).toBeCloseTo(value);
    expect(pose).not.toEqual(sampled.poses[0]);
    expect(() => sampleClip(nodes, clips[0], NaN)).toThrow('must be above 0, not NaN');
    expect(() => sampleClip(nodes, clips[0], 1e9)).toThrow('over 512 MB');
  });
});
