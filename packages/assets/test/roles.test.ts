import { describe, expect, it } from 'vitest';
import { castClips } from '../src/bake/casting.ts';
import { box, Builder, trianglesOf } from './documents.ts';

describe('roles', () => {
  function cast(names, role) {
    const warnings = [];
    const source = { name: 'test', clips: names.map((name) => ({ name, duration: 1 })) };
    const { clips } = castClips(source, { roles: [role] }, warnings);
    return { name: clips[0].name, warnings };
  }

  it.each([
    ['walk', ['Walking_Backwards', 'Walking_B', 'Walking_A'], 'Walking_A'],
    ['walk', ['Armature|WalkLeft', 'CrouchWalk', 'Armature|WALK.001'], 'Armature|WALK.001'],
    ['run', ['Running_Strafe_Left', 'Trunk', 'RunAttack', 'Jog_Fwd_Loop'], 'Jog_Fwd_Loop'],
    ['idle', ['2H_Melee_Idle', 'Jump_Idle', 'Lie_StandUp', 'Idle'], 'Idle'],
    ['idle', ['Walk', 'Standing Melee Attack', 'Survey'], 'Survey'],
    ['attack', ['Block_Attack', '2H_Melee_Attack_Spin', '1H_Melee_Attack_Chop'], '1H_Melee_Attack_Chop'],
    ['attack', ['attack-kick-right', 'attack-melee-right'], 'attack-melee-right'],
    ['walk', ['RunningZombie_Idle', 'RunningZombie_Walk'], 'RunningZombie_Walk'],
    ['idle', ['RunningZombie_Walk', 'RunningZombie_Idle'], 'RunningZombie_Idle'],
    ['idle', ['RunningZombie_Dance', 'RunningZombie_Idle'], 'RunningZombie_Idle'],
    ['walk', ['Idle', 'PLAYERWALKLOOP'], 'PLAYERWALKLOOP'],
    ['run', ['Trunk', 'Rune', 'runfast'], 'runfast'],
    ['run', ['Walk', 'Runing'], 'Runing'],
    ['attack', ['Attach', 'Atack01'], 'Atack01'],
    ['attack', ['Idle', 'ATK_1'], 'ATK_1'],
    ['attack', ['Idle', 'Punching'], 'Punching'],
    ['attack', ['Idle', 'Stabbing'], 'Stabbing'],
    ['run', ['Runes', 'runs'], 'runs'],
    ['death', ['Idle', 'dies'], 'dies'],
    ['walk', ['WALK00_B', 'WALK00_F'], 'WALK00_F'],
    ['walk', ['Crouched_Walking', 'Walking_Slowly'], 'Walking_Slowly'],
    ['run', ['01idle', '03run'], '03run'],
    ['hit', ['White', 'gethit'], 'gethit'],
    ['run', ['RunBot_Idle', 'RunBot_Run'], 'RunBot_Run'],
    ['walk', ['Walk_Left', 'Walk_Forward'], 'Walk_Forward'],
    ['run', ['Run_Jump', 'Run'], 'Run'],
    ['hit', ['Block_Hit', 'White', 'Hit_A'], 'Hit_A'],
    ['death', ['Death_A_Pose', 'Death01'], 'Death01'],
    ['jump', ['Jump_Start', 'Jump_Idle', 'Jump_Full_Short'], 'Jump_Start'],
  ])('finds %s among %j', (role, names, name) => {
    expect(cast(names, role)).toEqual({ name, warnings: [] });
  });

  it.each([
    ['run', ['Idle', 'Walk'], 'Walk'],
    ['run', ['RunningZombie_Idle', 'RunningZombie_Walk'], 'RunningZombie_Walk'],
    ['walk', ['Idle', 'Sprint'], 'Sprint'],
    ['idle', ['Jump_Idle', 'Jump_Start', 'Walk'], 'Walk'],
    ['attack', ['Walk', 'Survey'], 'Survey'],
    ['death', ['Idle', 'Hurt'], 'Hurt'],
    ['idle', ['Take 001', 'Take 002'], 'Take 001'],
  ])('has a stand-in for %s among %j', (role, names, name) => {
    expect(cast(names, role)).toEqual({
      name,
      warnings: [`No clip is named like "${role}", so "${name}" stands in.`],
    });
  });
});

describe('held items', () => {
  const held = box([-0.1, -0.2, -0.1], [0.1, 1, 0.1]);

  async function bakeHolding(bone, items, options) {
    const builder = new Builder();
    const hand = builder.node(bone);
    for (const [name, shape] of Object.entries(items)) builder.node(name, hand, builder.primitive(shape));
    const { model, warnings } = await builder.bake({ kind: 'model', ...options });
    return { shown: trianglesOf(model).length / 12, warnings };
  }

  it('shows the shield in a left hand and the first weapon in a right one', async () => {
    const items = { Axe: held, RoundShield: held, Mace: held };
    expect(await bakeHolding('mixamorig:LeftHand', items)).toEqual({
      shown: 1,
      warnings: [expect.stringContaining('Showing "RoundShield", leaving out "Axe", "Mace"')],
    });
    expect((await bakeHolding('hand.R', items)).warnings[0]).toContain('Showing "Axe"');
  });

  it('keeps things that belong together', async () => {
    const results = [
      await bakeHolding('head', { Helmet: held, Hair: held }),
      await bakeHolding('hand.R', { Sword_Blade: held, Sword_Hilt: held }),
      await bakeHolding('hand.R', { Torch: held, Flame: box([0, 1, 0], [0.2, 1.3, 0.2]) }),
      await bakeHolding('hand.R', { Axe: held, Mace: held }, { allParts: true }),
    ];
    for (const result of results) expect(result).toEqual({ shown: 2, warnings: [] });
  });
});
