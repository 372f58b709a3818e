import { InputError, readBakedModel } from '@muster/shared';
import { hasSampleModels, sampleModel } from '@muster/testing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bakeModel,
  defaultBakeOptions,
  digestModel,
  diskFiles,
  inspectModel,
  openModel,
  prepareModel,
  readModelFile,
  writeBakedModel,
} from '../src/index.ts';
import { figure, saveFiles } from './characters.ts';

const strikeAt = (time) => ({ name: 'strike', time });
const guessAt = (time) => ({ ...strikeAt(expect.closeTo(time, 1)), guessed: true });
const aboutY = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)];

/** Its clips last a second. `extras` are by clip name. */
function fighter(extras = {}, names = ['Idle', 'Walk', 'Attack', 'Cheer']) {
  const made = figure();
  for (const name of names) made.act(name).setExtras(extras[name] ?? {});
  return made.builder;
}

async function open(files, request = {}) {
  const path = await saveFiles(files);
  const [model] = Object.keys(files);
  const config = 'config.json' in files ? path('config.json') : undefined;
  return openModel(
    { model: path(model), config, clips: request.clips?.map((name) => path(name)) },
    diskFiles,
  );
}

async function bake(opened, options = {}) {
  const base = { ...defaultBakeOptions(opened.source), extraClips: 'all', ...options };
  const { model, warnings } = await prepareModel(opened, base);
  const bytes = await writeBakedModel(model);
  return { model: await readBakedModel(bytes), bytes, warnings };
}

const eventsOf = ({ model }) =>
  Object.fromEntries(model.clips.filter(({ events }) => events).map(({ name, events }) => [name, events]));

describe("events in an animation's extras", () => {
  it('reach the baked file in order, whatever their names and times', async () => {
    const event = fc.record({
      name: fc.string({ unit: 'binary', minLength: 1 }),
      time: fc.double({ min: 0, max: 1, noNaN: true }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(event, { minLength: 1 }), async (events) => {
        const baked = await bake(await open({ 'a.glb': fighter({ Cheer: { events } }) }));
        expect(eventsOf(baked).Cheer).toEqual(events.toSorted((a, b) => a.time - b.time));
      }),
      { seed: 1, numRuns: 8 },
    );
  });

  it('come along from a clip file, and stay through a second bake', async () => {
    const moves = fighter({ Slash: { events: [{ ...strikeAt(0.7), note: 'of another tool' }] } }, ['Slash']);
    const first = await bake(
      await open({ 'a.glb': fighter({}, ['Idle']), 'b.glb': moves }, { clips: ['b.glb'] }),
    );
    const second = await bake(await open({ 'a.muster': first.bytes }), { fps: 7 });
    expect(second.model.clips[1].frameCount).toBe(8);
    expect([first, second].map(eventsOf)).toEqual([{ Slash: [strikeAt(0.7)] }, { Slash: [strikeAt(0.7)] }]);
  });

  it.each([
    ['yes', 'extras.events should be a list, in [ ].'],
    [[{ name: 'step', frame: 3 }], 'extras.events[0].time should be a number of seconds.'],
    [[{ name: 'step', time: 24 }], '"step" is at 24 s, but clip "Cheer" runs from 0 to 1 s.'],
    [Array.from({ length: 101 }, () => strikeAt(0)), 'extras.events should have at most 100 events.'],
  ])('are left out with a warning if they are of no use (%#)', async (events, cause) => {
    const baked = await bake(await open({ 'a.glb': fighter({ Cheer: { events } }) }));
    expect(baked.warnings).toContain(`The events of clip "Cheer" are left out: ${cause}`);
    expect(eventsOf(baked).Cheer).toBeUndefined();
  });
});

describe("a config's events", () => {
  const marked = () => fighter({ Idle: { events: [strikeAt(0.1)] }, Cheer: { events: [strikeAt(0.2)] } });

  it("replace the file's, for a clip given by name, index or role", async () => {
    const events = { idle: [], 1: [{ name: 'step', time: 1.004 }], attack: [strikeAt(0.9)] };
    const opened = await open({ 'a.glb': marked(), 'config.json': { roles: { attack: 'Cheer' }, events } });
    expect(eventsOf(await bake(opened))).toEqual({
      Walk: [{ name: 'step', time: 1 }],
      Cheer: [strikeAt(0.9)],
    });
  });

  it("replace a baked file's, by the roles that it was baked with", async () => {
    const { bytes } = await bake(await open({ 'a.glb': fighter() }), { cast: { attack: 'Cheer' } });
    const opened = await open({ 'a.muster': bytes, 'config.json': { events: { attack: [strikeAt(0.9)] } } });
    expect(eventsOf(await bake(opened))).toEqual({ Cheer: [strikeAt(0.9)] });
  });

  it('change the digest that a bake is cached under', async () => {
    const digestFor = async (time) =>
      digestModel(
        await open({ 'a.glb': fighter(), 'config.json': { events: { Attack: [strikeAt(time)] } } }),
      );
    expect(await digestFor(0.3)).toBe(await digestFor(0.3));
    expect(await digestFor(0.3)).not.toBe(await digestFor(0.4));
  });

  it.each([
    [{ Chear: [] }, /events\.Chear: .* has no clip "Chear"\. Did you mean "Cheer"\?/],
    [{ death: [] }, /events\.death: .* has no clip "death"/],
    [
      { Attack: [strikeAt(1.01)] },
      /events\.Attack: "strike" is at 1.01 s, but clip "Attack" runs from 0 to 1 s/,
    ],
    [{ Attack: [strikeAt(-0.1)] }, /"strike" is at -0.1 s/],
    [{ Attack: [strikeAt('0.5')] }, /events\.Attack\[0\]\.time should be a number of seconds/],
    [{ Attack: [{ name: '', time: 0 }] }, /events\.Attack\[0\]\.name should be a name/],
    [{ Attack: [{ name: 'a', tiem: 0 }] }, /no key "tiem" in events\.Attack\[0\]\. Did you mean "time"\?/],
    [{ Attack: { strike: 0.5 } }, /events\.Attack should be a list/],
    [{ Attack: [0.5] }, /events\.Attack\[0\] should be an object such as/],
    [[strikeAt(0.5)], /events should be an object/],
    [{ 2: [], Attack: [] }, /"2" already names clip "Attack"/],
  ])('are refused as %j', async (events, message) => {
    const error = await open({ 'a.glb': fighter(), 'config.json': { events } }).catch((cause) => cause);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/config\.json: /);
    expect(error.message).toMatch(message);
  });
});

describe('an attack with no strike', () => {
  /** Snaps its arm back, swings it slowly round to the front by 0.6 s, and snaps it away again. Its keys start at 2 s. */
  function swinger(events) {
    const { builder, arm, act } = figure();
    act('Idle');
    const times = [0, 0.05, 0.4, 0.6, 0.9, 0.95, 1].map((time) => time + 2);
    const angles = [0, 1.5, 1.5, -1.5, -1.5, 0, 0];
    builder.clip('Punch', [arm, 'rotation', times, angles.flatMap(aboutY)]).setExtras({ events });
    return builder;
  }

  it('gets one where the blow is in front, and not in a quicker wind-up or recovery', async () => {
    const opened = await open({ 'a.glb': swinger([{ name: 'grunt', time: 0.8 }]) });
    const { clips } = await inspectModel(opened, defaultBakeOptions(opened.source));
    expect(clips.map(({ events }) => events)).toEqual([
      [],
      [
        { name: 'strike', time: expect.closeTo(0.6, 1), guessed: true },
        { name: 'grunt', time: 0.8, guessed: false },
      ],
    ]);
  });

  it('gets one in a file that was baked with no events', async () => {
    const { model } = await bake(await open({ 'a.glb': swinger() }));
    const bytes = await writeBakedModel({
      ...model,
      clips: model.clips.map((clip) => ({ ...clip, events: undefined })),
    });
    expect(Buffer.from(bytes).includes('"events"')).toBe(false);
    expect(eventsOf(await bake(await open({ 'a.muster': bytes })))).toEqual({
      Punch: [guessAt(0.6)],
    });
  });

  it('takes its guess along when a baked file gets another attack', async () => {
    const { bytes } = await bake(await open({ 'a.glb': fighter() }));
    const recast = { 'a.muster': bytes, 'config.json': { roles: { attack: 'Cheer' } } };
    for (const options of [{}, { fps: 7 }]) {
      expect(Object.keys(eventsOf(await bake(await open(recast), options)))).toEqual(['Cheer']);
    }
  });

  it('is warned of if an event is nearly named so', async () => {
    const { warnings } = await bake(await open({ 'a.glb': swinger([{ name: 'Strike ', time: 0.8 }]) }));
    expect(warnings).toContain('"Punch" has an event "Strike " but no "strike", so one is guessed.');
  });

  it('gets one even if the model cannot move', async () => {
    expect(eventsOf(await bake(await open({ 'a.glb': fighter({}, []) })))).toEqual({
      'rest pose': [guessAt(0)],
    });
  });

  it.skipIf(!hasSampleModels).each([
    ['kaykit-adventurers/Knight.glb', 0.6],
    ['quaternius-ual/AnimationLibrary_Godot_Standard.gltf', 0.42],
    ['kenney-mini-arena/character-soldier.glb', 0.22],
  ])('gets one on the blow of %s', async (file, time) => {
    const { model } = await bakeModel(await readModelFile(sampleModel(file)), {
      kind: 'animated',
      roles: ['attack'],
      lods: false,
    });
    expect(model.clips[0].events).toEqual([guessAt(time)]);
  });
});

it.each([[[strikeAt(1.5)]], [[strikeAt(0.6), strikeAt(0.5)]]])(
  'refuses a baked clip with the events %j',
  async (events) => {
    const { model } = await bake(await open({ 'a.glb': fighter() }));
    const clips = model.clips.with(0, { ...model.clips[0], events });
    await expect(writeBakedModel({ ...model, clips })).rejects.toThrow('an event is out of place');
  },
);

describe('stand-ins', () => {
  const roles = ['idle', 'walk', 'attack', 'hit', 'death'];

  it('are listed in the baked file, and warned of', async () => {
    const { model, warnings } = await bake(await open({ 'a.glb': fighter() }), { roles });
    expect(model.standIns).toEqual(['hit', 'death']);
    expect([model.roles.hit, model.roles.death]).toEqual([model.roles.idle, model.roles.idle]);
    expect(warnings).toContain('No clip is named like "death", so "Idle" stands in.');
  });

  it('stay listed when a baked file is used, until a clip is given for the role', async () => {
    const { bytes } = await bake(await open({ 'a.glb': fighter() }), { roles: roles.slice(0, 4) });
    const standInsWith = async (files, request) =>
      (await bake(await open({ 'a.muster': bytes, ...files }, request), { roles })).model.standIns;
    expect(await standInsWith({})).toEqual(['hit', 'death']);
    expect(await standInsWith({ 'config.json': { roles: { hit: 'Cheer' } } })).toEqual(['death']);
    expect(
      await standInsWith({ 'b.glb': fighter({}, ['Hurt', 'Die']) }, { clips: ['b.glb'] }),
    ).toBeUndefined();
  });
});
