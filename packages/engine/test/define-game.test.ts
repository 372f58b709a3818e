import { fileURLToPath } from 'node:url';
import { editEntity, findCharacters, follow, stepCrowd, wakeAfter } from '@muster/crowd';
import { addPlayer, loadPhysics, stepArena } from '@muster/net-server';
import { describe, expect, it } from 'vitest';
import { createLevel, createTerrain, defineComponent, InputError, rowOf, Transform } from '../src/index.ts';
import { addCharacter, defineGame } from '../src/server.ts';

const Health = defineComponent('health', { points: { type: 'u8', initial: 3, range: [0, 9] } });
const HERE = new URL(import.meta.url);
const CLIPS = Object.entries({ idle: 0, walk: 1.3, run: 3.5 }).map(([name, groundSpeed]) => ({
  name,
  groundSpeed,
  duration: 1,
  frameCount: 30,
}));

/** As a host would, but with stand-ins for the bakes. The packed package's tests use real ones. */
function open(definition) {
  const game = defineGame(definition);
  const assets = Object.fromEntries(
    Object.entries(game.assets).map(([name, { kind }], index) => [
      name,
      {
        index,
        name,
        kind,
        footprint: name === 'ox' ? 2 : 0.49,
        clips: CLIPS,
        roles: { idle: 0, walk: 1, run: 2 },
      },
    ]),
  );
  const crowd = game.createCrowd(assets);
  const nextTick = () => ({ index: crowd.tick.index + 1, time: (crowd.tick.index + 1) / 20 });
  return {
    game,
    assets,
    crowd,
    nextTick,
    rowsOf: (kind) =>
      findCharacters(crowd).filter((row) => crowd.assets[crowd.models.asset[row]].name === kind),
    run: (seconds) => {
      for (let left = seconds * 20; left > 0; left--) stepCrowd(crowd, nextTick());
    },
  };
}

describe('a defined game', () => {
  it('gives each kind its count, area, team, tint and components, and then sets up', () => {
    const { crowd, rowsOf } = open({
      characters: {
        folk: { count: 30, tint: [0x111111, 0x222222], components: [Health] },
        guard: {
          count: 5,
          team: 2,
          area: { x: 10, z: 10, radius: 3 },
          components: [
            [Health, { points: 9 }],
            [Transform, { scaleY: 2 }],
          ],
        },
      },
      setUp: (crowd) => addCharacter(crowd, 'guard', { x: 10, z: 10 }),
    });
    const { points } = crowd.world.columns(Health);
    const { x, z } = crowd.transforms;
    expect(rowsOf('folk').map((row) => points[row])).toEqual(Array(30).fill(3));
    expect(new Set(rowsOf('folk').map((row) => crowd.models.tint[row]))).toEqual(
      new Set([0x111111, 0x222222]),
    );
    expect(crowd.transforms.scaleY[rowOf(addCharacter(crowd, 'guard'))]).toBe(2);
    expect(
      rowsOf('guard').map((row) => [
        points[row],
        crowd.agents.team[row],
        Math.hypot(x[row] - 10, z[row] - 10) <= 3,
      ]),
    ).toEqual(Array(7).fill([9, 2, true]));
    expect(() => addCharacter(crowd, 'gaurd')).toThrow('Did you mean "guard"?');
  });

  it('wanders alike for a seed, unless a kind stands or has an order of its own', () => {
    const play = (seed) => {
      const { crowd, rowsOf, run } = open({
        seed,
        characters: { folk: { count: 20 }, statue: { count: 1, wanders: false } },
      });
      const [statue] = rowsOf('statue');
      const before = crowd.transforms.x.slice();
      follow(crowd, 0, statue, 1, 2);
      run(15);
      const moved = (row) => Math.abs(crowd.transforms.x[row] - before[row]) > 0.2;
      expect(rowsOf('folk').filter(moved).length).toBeGreaterThan(17);
      expect(moved(statue)).toBe(false);
      expect(crowd.agents.target[0]).toBe(statue);
      return [...crowd.transforms.x];
    };
    const first = play(1);
    expect(play(1)).toEqual(first);
    expect(play(2)).not.toEqual(first);
  });

  it('resizes in proportion, up to what its tightest area holds', () => {
    const { game, crowd, assets, rowsOf } = open({
      characters: { folk: { count: 30 }, guard: { count: 10, area: { x: 0, z: 0, radius: 5 } } },
    });
    for (const size of [100, 20, 0, 8]) {
      game.resizeCrowd(crowd, size, assets);
      expect([rowsOf('folk').length, rowsOf('guard').length]).toEqual([size * 0.75, size * 0.25]);
    }
    expect(game.maxCrowd(crowd)).toBe(Math.ceil((Math.PI * 25) / 1.5 ** 2) * 4);
  });

  it('gives each kind room for its own width', () => {
    expect(open({ characters: { ox: { count: 400 } } }).rowsOf('ox')).toHaveLength(400);
    const mixed = (count) =>
      open({ level: { size: 20 }, characters: { folk: { count: 100 }, ox: { count } } });
    expect(mixed(5).rowsOf('folk')).toHaveLength(100);
    expect(() => mixed(10)).toThrow('has room for 98 characters, not 110');
  });

  it("stands props on its own level's ground, in the crowd's way unless they are not solid", () => {
    const { crowd } = open({
      level: () => createLevel({ size: 40, terrain: createTerrain(40, 4, (x) => x / 10) }),
      props: {
        rock: { source: HERE, at: [{ x: 10, z: 0, scale: 2 }] },
        fern: { source: HERE.href, solid: false, at: [{ x: -10, z: 0 }] },
      },
    });
    expect(crowd.level.props.map(({ y }) => y)).toEqual([1, -1].map((y) => expect.closeTo(y)));
    expect([10.8, 11.4, -10].map((x) => crowd.obstacles.isClear(x, 0, 0.1))).toEqual([false, true, true]);
  });

  it('takes file URLs for paths', () => {
    const game = defineGame({
      level: { source: HERE },
      characters: { hero: { source: HERE.href, clips: [HERE] } },
    });
    const { source, clips } = game.assets.hero;
    expect([game.levelFile.source, source, ...clips]).toEqual(Array(3).fill(fileURLToPath(HERE)));
  });

  it('has players of the chosen kind, whose rules hear whom they touch', async () => {
    await loadPhysics();
    const touched = [];
    const { game, crowd, assets, nextTick } = open({
      characters: { folk: { count: 0, wanders: false }, hero: { count: 0 } },
      players: {
        character: 'hero',
        spawnPoint: () => ({ x: 0, z: 0 }),
        rules: [{ name: 'tag', onTouch: (_arena, player, row) => touched.push([player.id, row]) }],
      },
    });
    const arena = game.createArena(crowd, assets);
    const [near] = [0.8, -1.6].map((x) => rowOf(addCharacter(crowd, 'folk', { x, z: 0 })));
    addPlayer(arena);
    stepArena(arena, nextTick());
    arena.physics.dispose();
    expect(arena.character.name).toBe('hero');
    expect(touched).toEqual([[1, near]]);
    expect(defineGame({ players: false })).toMatchObject({ createArena: undefined });
  });

  it('tells the behaviours that a character concerns of each component that is edited', () => {
    const Mood = defineComponent('mood', {
      joy: { type: 'u8', editable: true },
      fear: { type: 'u8', editable: true },
    });
    const heard = [];
    const onEdit = ({ world }, row, { name }) => heard.push([row, name, world.columns(Mood).fear[row]]);
    const { crowd, rowsOf } = open({
      characters: { moody: { count: 1, components: [Mood] }, plain: { count: 1 } },
      behaviours: [{ name: 'blush', component: Mood, onEdit }],
    });
    const [[moody], [plain]] = ['moody', 'plain'].map(rowsOf);
    editEntity(crowd, crowd.world.entities[moody], { mood: { joy: 1, fear: 2 } });
    editEntity(crowd, crowd.world.entities[plain], { transform: { yaw: 1 } });
    expect(heard).toEqual([[moody, 'mood', 2]]);
  });

  it("starts a player on the camera's side of what it looks at", async () => {
    await loadPhysics();
    const { game, crowd, assets } = open({
      level: () =>
        createLevel({
          size: 60,
          spawnAreas: [-8, 12].map((z) => ({ name: 'ground', x: 0, z, radius: 3 })),
          vantage: { focusX: 0, focusZ: 0, yaw: 0, pitch: -0.5, distance: 40 },
        }),
      characters: { folk: { count: 0 } },
    });
    const arena = game.createArena(crowd, assets);
    expect(addPlayer(arena).state.z).toBeCloseTo(12);
    arena.physics.dispose();
  });

  it('says so when an order is given without the crowd', () => {
    expect(() => wakeAfter(4, 3)).toThrow('The first argument must be the crowd');
  });

  it('disposes of its subsystems if its set-up throws', () => {
    let isDisposed = false;
    class Ledger {
      dispose = () => (isDisposed = true);
    }
    expect(() => open({ subsystems: [Ledger], setUp: () => expect.fail('no luck') })).toThrow('no luck');
    expect(isDisposed).toBe(true);
  });

  const hero = (kind) => ({ characters: { hero: kind } });
  it.for([
    [null, 'the game should be an object'],
    [{ behaviors: [] }, 'the game has no key "behaviors". Did you mean "behaviours"?'],
    [{ level: 'castle.glb' }, 'level should be { size }, { source, scale, ground } or a function.'],
    [{ level: { src: HERE } }, 'level has no key "src"'],
    [{ level: { source: HERE, size: 80 } }, 'generated ground is "ground"'],
    [{ level: { source: HERE, scale: '8' } }, 'level.scale should be a number from'],
    [{ level: createLevel({ size: 20 }) }, 'should be a function that makes that level'],
    [{ level: async () => createLevel({ size: 20 }) }, 'should return what createLevel gives'],
    [{ characters: [] }, 'characters should be an object'],
    [{ characters: {} }, 'at least one kind'],
    [
      hero({ source: '/absent/hero.glb' }),
      'characters.hero.source is /absent/hero.glb, which does not exist.',
    ],
    [hero({ source: 'https://example.invalid/hero.glb' }), 'should be on this machine'],
    [hero({ source: 'file://elsewhere/hero.glb' }), 'should be on this machine'],
    [hero({ clips: 'run.glb' }), 'characters.hero.clips should be a list'],
    [hero({ count: 1.5 }), 'count should be a whole number from 0 to 200000.'],
    [hero({ tint: 'red' }), 'tint should be a colour, as a number'],
    [hero({ components: ['health'] }), 'components[0] should be a component'],
    [hero({ components: [[Health, { point: 1 }]] }), 'Did you mean "points"?'],
    [hero({ components: [[Health, { points: 10 }]] }), 'points should be a number from 0 to 9.'],
    [hero({ area: 'grund' }), 'no spawn area "grund", for "hero". Did you mean "ground"?'],
    [hero({ area: { x: 500, z: 0, radius: 5 } }), 'is off the level'],
    [{ level: { size: 10 } }, 'The level has room for 35 characters, not 100.'],
    [{ characters: { a: { count: 150_000 }, b: { count: 150_000 } } }, 'at most 200000 characters'],
    [{ props: { knight: { source: HERE } } }, 'names both'],
    [{ props: { rock: { source: HERE, at: [{ x: 1 }] } } }, 'props.rock.at[0].z should be a number.'],
    [{ behaviours: [{ onTick() {} }] }, 'behaviours[0].name should be text.'],
    [{ behaviours: [{ name: 'a', onTouched() {} }] }, 'Did you mean "onTouch"?'],
    [{ behaviours: [class Brawl {}] }, 'not a function or a class'],
    [
      {
        subsystems: [
          class Clock {
            onTik() {}
          },
        ],
      },
      'subsystems[0] has a method "onTik", which is no hook',
    ],
    [{ subsystems: [{}] }, 'subsystems[0] should be a class'],
    [{ players: true }, 'players should be an object'],
    [{ players: { character: 'night' } }, 'Did you mean "knight"?'],
    [{ players: { rules: [{ name: 'a', onWake() {} }] } }, 'players.rules[0] has no key "onWake"'],
    [{ page: { titel: 'Mine' } }, 'Did you mean "title"?'],
    [{ timeOfDay: 25 }, 'The time of day must be from 0 to 24'],
    [
      {
        behaviours: [{ name: 'a', component: Health }],
        setUp: ({ world }) => (world.columns(Health).points[0] = 1),
      },
      '"health", which no character has',
    ],
    [{ setUp: async () => {} }, 'setUp cannot be async'],
  ])('refuses mistake %#: $1', ([definition, message]) => {
    expect(() => open(definition)).toThrow(message);
    expect(() => open(definition)).toThrow(InputError);
  });
});
