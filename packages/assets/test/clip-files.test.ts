import { InputError } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addClips } from '../src/assemble/add-clips.ts';
import {
  bakeModel,
  describeRoles,
  diskFiles,
  openModel,
  poseInFileUnits,
  prepareModel,
} from '../src/index.ts';
import { figure, pointsOf, saveFiles } from './characters.ts';
import { aboutZ, Builder } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';

const RENAMES = [
  (name) => name,
  (name) => `mixamorig:${name}`,
  (name) => `mixamorig7:${name}`,
  (name) => `mixamorig${name}`,
  (name) => `mixamorig_${name}`,
  (name) => `Rig|${name.toUpperCase()}`,
  (name) => `Bip01 ${name.replace('Right', 'Right ')}`,
  (name) => `Character1_${name}`,
  (name) => `mixamorig:${name}_0${name.length}`,
  (name) => `DEF-${name.replace('Right', 'right.').toLowerCase()}`,
];

async function poseOf(source, time) {
  const { model } = await bakeModel(source, { kind: 'animated', roles: ['idle'], fit: { height: 1 } });
  return pointsOf(poseInFileUnits(model, { clip: 0, time }));
}

function library(options, name = 'Idle') {
  const made = figure({ mesh: false, ...options });
  made.act(name);
  return made;
}

describe('clips from other files', () => {
  it("pose a model as its own would, whatever the two files' names, units, axes and proportions", async () => {
    const style = fc.record({
      rename: fc.constantFrom(...RENAMES),
      unit: fc.constantFrom(0.01, 1, 100),
      zUp: fc.boolean(),
      reach: fc.constantFrom(1, 1.4),
    });
    const property = fc.asyncProperty(style, style, fc.boolean(), async (own, other, mesh) => {
      const source = addClips(
        await figure(own).builder.source(),
        await library({ ...other, mesh }).builder.source(),
      );
      const whole = figure(own);
      whole.act('Idle');
      const expected = (await poseWithThree(whole.builder.document))('Idle', 0.4);
      expect(source.warnings).toEqual([]);
      expect(sameCloud(await poseOf(source, 0.4), expected, 2e-3)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('keep a pose that their file holds in its nodes and not in keys', async () => {
    const [clips, whole] = [library(), figure()];
    whole.act('Idle');
    for (const { spine } of [clips, whole]) spine.setRotation(aboutZ(0.5));
    const source = addClips(await figure().builder.source(), await clips.builder.source());
    const expected = (await poseWithThree(whole.builder.document))('Idle', 0.5);
    expect(sameCloud(await poseOf(source, 0.5), expected, 1e-3)).toBe(true);
  });

  it("keep the model's bone lengths under keys that are a hair off their own", async () => {
    const [clips, whole] = [figure({ mesh: false }), figure({ reach: 2 })];
    clips.builder.clip('Idle', [clips.hand, 'translation', [0, 1], [0.50001, 0, 0, 0.49999, 0, 0]]);
    const source = addClips(await whole.builder.source(), await clips.builder.source());
    const expected = (await poseWithThree(whole.builder.document))();
    expect(sameCloud(await poseOf(source, 0.5), expected, 1e-3)).toBe(true);
  });

  it('sit a model down when their file rests in that pose', async () => {
    const [clips, whole] = [figure({ mesh: false }), figure()];
    for (const { builder, hips, arm } of [clips, whole]) {
      hips.setTranslation([0, 0.5, 0]);
      arm.setRotation(aboutZ(-1));
      builder.clip('Sit', [hips, 'translation', [0, 1], [0, 0.5, 0, 0, 0.5, 0]]);
    }
    const source = addClips(await figure().builder.source(), await clips.builder.source());
    const expected = (await poseWithThree(whole.builder.document))('Sit', 0.5);
    expect(sameCloud(await poseOf(source, 0.5), expected, 1e-3)).toBe(true);
  });

  it('turn with an armature that was turned on purpose', async () => {
    const [model, whole] = [figure(), figure()];
    whole.act('Idle');
    for (const { armature } of [model, whole]) armature.setRotation([0, 1, 0, 0]);
    const source = addClips(await model.builder.source(), await library().builder.source());
    const expected = (await poseWithThree(whole.builder.document))('Idle', 0.5);
    expect(sameCloud(await poseOf(source, 0.5), expected, 1e-3)).toBe(true);
  });

  it('move the bone, not a mesh of the same name', async () => {
    const model = figure();
    const decoy = model.builder.document
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === 'Sleeve');
    model.armature.removeChild(model.hips).addChild(model.hips);
    decoy.setName('RightArm');
    const source = addClips(await model.builder.source(), await library().builder.source());
    expect(source.clips[0].channels.every(({ node }) => source.joints.includes(node))).toBe(true);
  });

  it('name the bones that either side lacks', async () => {
    const clips = library({ rename: (name) => name.replace('RightHand', 'Claw') });
    expect(addClips(await figure().builder.source(), await clips.builder.source()).warnings).toEqual([
      'These bones of test.glb are not in the model: "Claw".',
      'These bones are not in test.glb, and rest in its clips: "RightHand".',
    ]);
  });

  it('take the name of their file when an exporter named them, and never replace another', async () => {
    const model = figure();
    model.act('mixamo.com');
    const path = await saveFiles({
      'Walking.glb': model.builder,
      'Fast Run.glb': library({}, 'Armature|mixamo.com|Layer0').builder,
      'idle.glb': library({}, 'Base Pose').builder,
      'a/moves.glb': library({}, 'Slash').builder,
      'b/moves.glb': library({}, 'Slash').builder,
    });
    const clips = ['Fast Run.glb', 'idle.glb', 'a/moves.glb', 'b/moves.glb'].map(path);
    const open = await openModel({ model: path('Walking.glb'), clips }, diskFiles);
    const { model: baked, warnings } = await prepareModel(open, { kind: 'animated', extraClips: 'all' });
    expect(baked.clips.map(({ name }) => name)).toEqual([
      'mixamo.com',
      'Fast Run',
      'Base Pose',
      'Slash',
      'Slash (moves)',
    ]);
    expect(describeRoles(baked)).toBe(
      'idle = "Base Pose", walk = "mixamo.com", run = "Fast Run", attack = "Slash"',
    );
    expect(warnings).toEqual([]);
  });

  it('are refused from another skeleton, and from a file with none', async () => {
    const model = await figure().builder.source();
    const bird = new Builder();
    bird.clip('Fly', [bird.node('Wing'), 'rotation', [0, 1], [0, 1].flatMap(aboutZ)]);
    bird.clip(
      'Hop',
      ...['Hips', 'Tail'].map((name) => [bird.node(name), 'rotation', [0, 1], [0, 1].flatMap(aboutZ)]),
    );
    const [foreign, still] = [await bird.source(), await figure().builder.source()];
    expect(() => addClips(model, foreign)).toThrow(
      /Too few of its bones.*It has "Wing", "Tail", and the model has "Spine"/,
    );
    expect(() => addClips(model, still)).toThrow(new InputError('test.glb: It has no clips to add.'));
  });
});
