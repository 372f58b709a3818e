import { PLAYER_ROLES, readBakedModel } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { castClips } from '../src/bake/casting.ts';
import { diskFiles, openModel, prepareModel, writeBakedModel } from '../src/index.ts';
import { figure, saveFiles } from './characters.ts';

const CROWD = ['idle', 'walk', 'run', 'attack'];
const ALL = [...CROWD, ...PLAYER_ROLES];

/** The names of the player's own clips, in the order of the roles, with a dash for a stand-in. */
function castOf(names, cast = {}) {
  const source = { name: 'test', clips: names.map((name) => ({ name, duration: 1 })) };
  const { clips, roles, standIns = [] } = castClips(source, { roles: ALL, cast }, []);
  return PLAYER_ROLES.map((role) => (standIns.includes(role) ? '-' : clips[roles[role]].name)).join();
}

describe("a player's roles", () => {
  it.each([
    [
      'KayKit',
      'Idle,Jump_Full_Long,Jump_Idle,Jump_Land,Jump_Start,Melee_1H_Attack_Jump_Chop,Running_A,Crouching,Sneaking,Throw',
      'Jump_Start,Jump_Idle,Jump_Land,Crouching,Sneaking,-,Throw',
    ],
    [
      "Quaternius's library",
      'Crouch_Fwd_Loop,Crouch_Idle_Loop,Idle_Loop,Jog_Fwd_Loop,Jump_Land,Jump_Loop,Jump_Start,Sprint_Enter,Sprint_Loop,OverhandThrow',
      'Jump_Start,Jump_Loop,Jump_Land,Crouch_Idle_Loop,Crouch_Fwd_Loop,Sprint_Loop,OverhandThrow',
    ],
    [
      "Quaternius's platformer",
      'Death,Duck,Idle,Jump_Idle,Jump,Jump_Land,Run',
      'Jump,Jump_Idle,Jump_Land,Duck,-,-,-',
    ],
    ["Quaternius's animals", 'Gallop,Jump_ToIdle,Gallop_Jump,Idle,Walk', 'Gallop_Jump,-,Jump_ToIdle,-,-,-,-'],
    ['Kenney', 'idle,walk,sprint,jump,fall,crouch,die', 'jump,fall,-,crouch,-,sprint,-'],
    [
      'Mixamo',
      'Idle,Running,Falling Back Death,Fall Flat,Falling To Roll,Falling To Landing,Falling Idle,Running Jump,' +
        'Jumping Up,Crouch To Stand,Crouch Walk Back,Crouched Walking,Crouching Idle,Fast Run,Throw Grenade',
      'Jumping Up,Falling Idle,Falling To Landing,Crouching Idle,Crouched Walking,Fast Run,Throw Grenade',
    ],
    [
      'Unreal',
      'MM_Idle,MM_Run_Fwd,MM_Jump,MM_Fall_Loop,MM_Land,MM_Crouch_Entry,MM_Crouch_Idle,MM_Crouch_Walk_Bwd,MM_Crouch_Walk_Fwd',
      'MM_Jump,MM_Fall_Loop,MM_Land,MM_Crouch_Idle,MM_Crouch_Walk_Fwd,-,-',
    ],
    [
      'words run together',
      'idle,walk,jumpend,jumploop,jumpstart,crouchwalk,crouchidle,runfast',
      'jumpstart,jumploop,jumpend,crouchidle,crouchwalk,runfast,-',
    ],
    ['a name that all share', 'FallGuy_Idle,FallGuy_Walk,FallGuy_Toss', '-,-,-,-,-,-,FallGuy_Toss'],
    [
      'clips that only look alike',
      'Idle,Falling Down,Fall Over,Island,Standing To Crouched,Crouch Attack,Sneak Left,Sprint Stop,Throw_Aim',
      '-,-,-,-,-,-,-',
    ],
  ])('are told apart in %s', (_pack, names, expected) => {
    expect(castOf(names.split(','))).toBe(expected);
    expect(castOf(names.split(',').toReversed())).toBe(expected);
  });

  it('leave a fall that is cast as the death', () => {
    expect(castOf(['Idle', 'Fall'], { death: 'Fall' })).toBe('-,-,-,-,-,-,-');
  });
});

/** Its gaits travel, each further than the last. */
function hero(names) {
  const made = figure();
  for (const name of names) {
    const metres = { Walk: 1, Run: 3, Sprint: 6 }[name];
    made.act(name, metres && [0, metres].map((z) => [0, 1, z]));
  }
  return made.builder;
}

async function bake(files, options) {
  const path = await saveFiles(files);
  const open = await openModel({ model: path(Object.keys(files)[0]) }, diskFiles);
  const { model, warnings } = await prepareModel(open, { kind: 'animated', lods: false, ...options });
  const bytes = await writeBakedModel(model);
  return { model: await readBakedModel(bytes), bytes, warnings };
}

describe("a model with none of a player's roles", () => {
  const USUAL = ['Idle', 'Walk', 'Run', 'Attack'];

  it.each([
    ['a glTF', () => ({ 'a.glb': hero(USUAL) })],
    [
      'a config',
      () => ({ 'a.json': { version: 1, model: 'a.glb', roles: { run: 2 } }, 'a.glb': hero(USUAL) }),
    ],
    [
      'a baked file',
      async () => ({ 'a.muster': (await bake({ 'a.glb': hero(USUAL) }, { roles: CROWD })).bytes }),
    ],
  ])('gets stand-ins, one warning of them and no more clips, as %s', async (_kind, files) => {
    const { model, warnings } = await bake(await files(), { roles: ALL });
    expect(model.clips.map(({ name }) => name)).toEqual(USUAL);
    expect(PLAYER_ROLES.map((role) => USUAL[model.roles[role]]).join()).toBe(
      'Idle,Idle,Idle,Idle,Walk,Run,Attack',
    );
    expect(model.standIns).toEqual(PLAYER_ROLES);
    expect(warnings).toEqual([
      `Other clips stand in for a player's jump, fall, land, crouch, sneak, sprint, throw. Name your own under "roles" in its config.`,
      // The figure's legs are one box.
      expect.stringContaining('No left and right foot'),
    ]);
  });

  it('finds them among the clips of a baked file, which keeps every clip', async () => {
    const names = [...USUAL, 'Cheer', 'Sprint', 'Throw'];
    const { bytes } = await bake({ 'a.glb': hero(names) }, { roles: CROWD, extraClips: 'all' });
    const { clips, roles } = (await bake({ 'a.muster': bytes }, { roles: ALL })).model;
    expect(clips.map(({ name }) => name)).toEqual(names);
    expect(clips[roles.sprint]).toMatchObject({ name: 'Sprint', groundSpeed: expect.closeTo(6, 2) });
    expect(clips[roles.throw]).toMatchObject({ name: 'Throw', events: [{ name: 'strike', guessed: true }] });
  });
});
