import { InputError } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import {
  defaultBakeOptions,
  describeRoles,
  diskFiles,
  inspectModel,
  openModel,
  poseInFileUnits,
  prepareModel,
  writeBakedModel,
} from '../src/index.ts';
import { figure, pointsOf, saveFiles } from './characters.ts';
import { boundsOf, box, Builder, posed, rounded } from './documents.ts';
import { sameCloud } from './reference.ts';

/** It holds three things at once, as KayKit's do. */
function hero(options) {
  const made = figure(options);
  for (const name of ['Idle', 'Walk', 'Run', 'Attack', 'Cheer']) made.act(name);
  for (const name of ['Sword', 'Axe', 'Great_Axe']) {
    const item = made.builder.node(
      name,
      made.hand,
      made.builder.primitive(box([-0.01, 0, 0], [0.01, 0.2, 0.01])),
    );
    item.setScale([1, 1, 1].map((value) => value / (options?.unit ?? 1)));
  }
  return made.builder;
}

function spear() {
  const builder = new Builder();
  builder.node('shaft', builder.scene, builder.primitive(box([0, 0, 0], [0.02, 3, 0.02])));
  return builder;
}

async function open(config, files = {}) {
  const path = await saveFiles({
    'art/hero.glb': hero(),
    'art/spear.glb': spear(),
    'hero.json': config,
    ...files,
  });
  const model = await openModel({ model: path('art/hero.glb'), config: path('hero.json') }, diskFiles);
  return { ...model, path };
}

const bake = (model) => prepareModel(model, defaultBakeOptions(model.source));
const inspect = (model) => inspectModel(model, defaultBakeOptions(model.source));
const shown = async (model) =>
  (await inspect(model)).parts.filter((part) => part.shown).map(({ name }) => name);

describe('a config', () => {
  it('casts roles by name or index, and bakes more clips at its rate', async () => {
    const { model } = await bake(
      await open({ roles: { idle: 'cheer', jump: 2 }, extraClips: ['Idle'], fps: 4 }),
    );
    expect(describeRoles(model)).toBe(
      'idle = "Cheer", walk = "Walk", run = "Run", attack = "Attack", jump = "Run"',
    );
    expect(model.clips.at(-1)).toMatchObject({ name: 'Idle', frameCount: 5 });
  });

  it('sets the height, however wide that makes the model', async () => {
    const { min, max } = boundsOf(posed((await bake(await open({ height: 10 }))).model));
    expect(rounded([min[1], max[1], max[0] - min[0]])).toEqual([0, 10, 5]);
  });

  it.each([
    ['+X', [0, 0, 1]],
    ['-z', [-1, 0, 0]],
    [-90, [0, 0, -1]],
  ])('turns a model that faces %s', async (facing, direction) => {
    const { min, max } = boundsOf(posed((await bake(await open({ facing }))).model));
    // Its one arm points along +X in the file.
    const middle = [0, 1, 2].map((axis) => (axis === 1 ? 0 : Math.sign(rounded([min[axis] + max[axis]])[0])));
    expect(middle).toEqual(direction);
  });

  it.each([
    [{}, ['Sword']],
    [{ hide: ['sword'] }, ['Axe']],
    [{ hide: ['Sword', '*Axe'] }, []],
    [{ hide: ['RightHand'], show: ['Great*'] }, ['Great_Axe']],
    [{ show: ['Sword', 'Axe'] }, ['Sword', 'Axe']],
    [{ attach: [{ model: 'art/spear.glb', bone: 'right_hand' }] }, ['shaft']],
    [{ attach: [{ model: 'art/spear.glb', bone: 'Spine' }], hide: ['shaft'] }, ['Sword']],
  ])('with %j leaves %j in the hand', async (config, items) => {
    const parts = await shown(await open(config));
    expect(parts.toSorted()).toEqual([...items, 'Legs', 'Chest', 'Sleeve', 'Glove'].toSorted());
  });

  it.each([1, 0.01])(
    "attaches a model that follows a bone in units of %d, and leaves the body's height",
    async (unit) => {
      const attach = [
        { model: 'art\\spear.glb', bone: 'RightHand', position: [0, 0.1, 0], rotation: [0, 0, 90], scale: 2 },
      ];
      const { model } = await bake(await open({ attach, height: 2 }, { 'art/hero.glb': hero({ unit }) }));
      const tipAt = (time) =>
        pointsOf(poseInFileUnits(model, { clip: 0, time })).reduce((a, b) => (b[0] < a[0] ? b : a));
      expect(model.skeleton.placement.scale).toBeCloseTo(1, 5);
      expect(rounded(tipAt(0)).slice(0, 2)).toEqual([0.7 - 6, 1.8]);
      expect(tipAt(0.5)[1]).toBeLessThan(-2);
    },
  );

  it('stands for its model, with paths from its own folder', async () => {
    const clips = figure({ mesh: false });
    clips.act('Jump');
    const config = { version: 1, model: '../art/hero.glb', clips: ['jump.glb'], hide: ['*Axe', 'Legs'] };
    const { path } = await open({}, { 'kinds/hero.JSON': config, 'kinds/jump.glb': clips.builder });
    for (const request of [{ model: path('kinds/hero.JSON') }, { config: path('kinds/hero.JSON') }]) {
      const model = await openModel(request, diskFiles);
      expect((await inspect(model)).roles.jump).toBe('Jump');
      expect(await shown(model)).not.toContain('Legs');
    }
    await expect(openModel({ model: path('hero.json') }, diskFiles)).rejects.toThrow(
      'hero.json: It has no "model"',
    );
  });

  it('may have a byte order mark, Windows line ends, comments and trailing commas', async () => {
    const { overrides } = await open('\uFEFF{\r\n  // A giant\r\n  "height": 3,\r\n}\r\n');
    expect(overrides.fit).toEqual({ height: 3 });
  });

  it.each(
    [
      [{ hieght: 2 }, 'There is no key "hieght". Did you mean "height"?'],
      [{ roles: { atack: 'Run' } }, 'There is no key "atack" in roles. Did you mean "attack"?'],
      [
        { attach: [{ model: 'a.glb', bones: 'x' }] },
        'There is no key "bones" in attach[0]. Did you mean "bone"?',
      ],
      [{ height: '1,8' }, 'height should be a number from 0.01 to 100.'],
      [{ facing: 'left' }, 'facing should be "+z", "-z", "+x", "-x" or an angle in degrees.'],
      [{ hide: 'Axe' }, 'hide should be a list'],
      [{ version: 2, colour: 'red' }, 'version should be 1'],
      [[], 'It should be an object'],
      [{ roles: { walk: 'Wakl' } }, 'roles.walk: hero.glb has no clip "Wakl". Did you mean "Walk"?'],
      [{ extraClips: [9] }, 'extraClips: hero.glb has no clip "9". They are numbered from 0 to 4.'],
      [{ hide: ['Swrod'] }, 'hide: hero.glb has no part "Swrod". Did you mean "Sword"?'],
      [
        { attach: [{ model: 'art/spear.glb', bone: 'RigthHand' }] },
        'attach[0]: hero.glb has no bone "RigthHand". Did you',
      ],
      [{ attach: [{ model: 'gone.glb', bone: 'Hips' }] }, 'attach[0]: Cannot read'],
      [{ clips: ['gone.glb'] }, 'clips: Cannot read'],
      [{ clips: ['hero.json'] }, 'A config cannot be used here'],
      ['{\n"height": 2\n"fps": 3}', 'It is not valid JSON: comma expected on line 3.'],
      [
        '{"clips": ["art\\walk.glb"]}',
        'It is not valid JSON: invalid escape character on line 1. Write paths with "/".',
      ],
      ['{"roles": {"idle": 0,\n"idle": 1}}', '"idle" is given again on line 2.'],
      [' \n', 'The file is empty.'],
      ['// Nothing yet', 'It is not valid JSON'],
      ['['.repeat(50_000), 'It has over 1,000 lists and objects.'],
      [' '.repeat(70_000), 'It is over 64 KB'],
      [Uint8Array.of(0xff, 0xfe, 123, 0, 125, 0), 'It is not UTF-8 text.'],
    ].map(([config, message]) => ({ config, message })),
  )('says: $message', async ({ config, message }) => {
    const opening = open(config);
    await expect(opening).rejects.toThrow(InputError);
    await expect(opening).rejects.toThrow(message);
    await expect(opening).rejects.toThrow(/hero\.json: /);
  });
});

describe('a baked file', () => {
  async function baked(config, files) {
    const given = await open(config);
    const { model } = await prepareModel(given, { ...defaultBakeOptions(given.source), extraClips: 'all' });
    return { model, path: await saveFiles({ 'hero.muster': await writeBakedModel(model), ...files }) };
  }
  const SCENE = { kind: 'animated', roles: ['idle', 'walk', 'run', 'death'], fit: { height: 1.8, width: 2 } };

  it('is used as it is, with stand-ins for the roles that it lacks', async () => {
    const { path } = await baked({ height: 3, roles: { idle: 'Cheer' } });
    const opened = await openModel({ model: path('hero.muster') }, diskFiles);
    const { model, warnings } = await prepareModel(opened, SCENE);
    expect(model.vertices).toBe(opened.baked.vertices);
    expect(boundsOf(posed(model)).max[1]).toBeCloseTo(3, 3);
    expect(warnings).toEqual(['No clip is named like "death", so "Cheer" stands in.']);
  });

  it('takes more clips and attachments, and keeps its size, facing and chosen roles', async () => {
    const clips = figure({ mesh: false, unit: 0.01, zUp: true });
    clips.act('Die');
    const files = {
      'die.glb': clips.builder,
      'spear.glb': spear(),
      'more.json': { attach: [{ model: 'spear.glb', bone: 'Spine' }] },
    };
    const { model: first, path } = await baked({ height: 3, facing: '-x', roles: { idle: 'Cheer' } }, files);
    const request = { model: path('hero.muster'), clips: [path('die.glb')] };
    const { model } = await prepareModel(await openModel(request, diskFiles), { ...SCENE, fps: 30 });
    expect(describeRoles(model)).toBe('idle = "Cheer", walk = "Walk", run = "Run", death = "Die"');
    const middle = Math.floor(first.clips[0].frameCount / 2);
    expect(sameCloud(posed(model, model.roles.death, 15), posed(first, 0, middle), 2e-3)).toBe(true);

    const armed = await bake(await openModel({ ...request, config: path('more.json') }, diskFiles));
    expect(boundsOf(posed(armed.model)).max[1]).toBeCloseTo((1.2 + 3) * 1.5, 2);
  });

  it.each(['mesh', 'model', 'animated'])('that is a %s is baked again as any other kind', async (kind) => {
    const { model: first } = await spear().bake({ kind });
    const path = await saveFiles({ 'spear.muster': await writeBakedModel(first) });
    const opened = await openModel({ model: path('spear.muster') }, diskFiles);
    for (const other of ['mesh', 'model', 'animated']) {
      const { model } = await prepareModel(opened, { kind: other, fit: { height: 6 } });
      expect([model.kind, rounded(boundsOf(posed(model)).max)]).toEqual([other, [0.02, 6, 0.02]]);
    }
  });
});
