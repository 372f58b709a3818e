import { stepCrowd } from '@muster/crowd';
import { describe, expect, it } from 'vitest';
import { SCENES } from '../src/index.ts';

const clips = [0, 1.3, 3.5, 0].map((groundSpeed) => ({ duration: 1, frameCount: 30, groundSpeed }));
const still = { clips: [], roles: {} };
const [TOWER, BALL] = [1, 2];

function createScene(options, towerFootprint = 2.1) {
  return SCENES.classic(options).createCrowd({
    character: {
      index: 0,
      kind: 'animated',
      footprint: 0.5,
      clips,
      roles: { idle: 0, walk: 1, run: 2, attack: 3 },
    },
    tower: { index: TOWER, footprint: towerFootprint, ...still },
    ball: { index: BALL, footprint: 0.5, ...still },
  });
}

function run(crowd, ticks, timeOf = (index) => index / 20) {
  for (let index = 1; index <= ticks; index++) stepCrowd(crowd, { index, time: timeOf(index) });
  return crowd;
}

const placesOf = ({ transforms: { x, z }, world }) =>
  Array.from({ length: world.size }, (_, row) => ({ x: x[row], z: z[row] }));
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

describe('the classic scene', () => {
  it.each([0.2, 2.1, 3.6])(
    'has room for 500 characters, 100 balls and 100 towers of radius %s',
    (footprint) => {
      const { world, level } = createScene({}, footprint);
      const count = (asset) => level.props.filter((prop) => prop.asset === asset).length;
      expect([level.size, world.size, count(TOWER), count(BALL)]).toEqual([100, 500, 100, 100]);
      const solid = level.props.filter(({ radius }) => radius > 0);
      const gaps = solid.flatMap((a, index) =>
        solid.slice(0, index).map((b) => apart(a, b) - a.radius - b.radius),
      );
      expect(gaps.filter((gap) => gap < 1.29)).toEqual([]);
    },
  );

  it('gives the same world for the same seed, stall or no stall, and another for another', () => {
    const first = run(createScene({ seed: 7 }), 200);
    const stalled = run(createScene({ seed: 7 }), 200, (index) => index / 20 + (index > 80 ? 1 : 0));
    const other = run(createScene({ seed: 8 }), 200);
    expect([stalled.level, placesOf(stalled)]).toEqual([first.level, placesOf(first)]);
    expect(other.level).not.toEqual(first.level);
    expect(placesOf(other)).not.toEqual(placesOf(first));
  });

  it('after a minute has some idling, walking, running and slashing, clear of props and of each other', () => {
    const crowd = run(createScene({}), 1200);
    const playing = [...crowd.animators.clip.subarray(0, 500)];
    for (const clip of clips.keys())
      expect(playing.filter((each) => each === clip).length).toBeGreaterThan(5);

    const places = placesOf(crowd);
    expect(
      places.filter(({ x, z }) => crowd.level.props.some((prop) => apart(prop, { x, z }) < prop.radius)),
    ).toEqual([]);
    const overlapping = places.filter((a) => places.some((b) => a !== b && apart(a, b) < 0.4));
    expect(overlapping.length).toBeLessThan(5);
  });

  it('leaves nobody stuck against a prop or a neighbour', () => {
    const crowd = createScene({ crowd: 1000 });
    const heldTicks = new Int32Array(1000);
    let longest = 0;
    for (let index = 1; index <= 600; index++) {
      stepCrowd(crowd, { index, time: index / 20 });
      for (const row of heldTicks.keys()) {
        const held = crowd.agents.speed[row] > 0 && crowd.agents.pace[row] === 0;
        heldTicks[row] = held ? heldTicks[row] + 1 : 0;
        longest = Math.max(longest, heldTicks[row]);
      }
    }
    expect(longest).toBeLessThan(100);
  });

  it('deals the crowd evenly among kinds, each with its own gaits, clips and radius', () => {
    const game = SCENES.classic({ crowd: 200, character: ['a/Hero.glb', 'b\\Hero.glb', 'Rat.glb'] });
    const definitions = Object.entries(game.assets);
    expect(definitions.slice(0, 3).map(([name, { reference }]) => [name, reference])).toEqual([
      ['character 1 (Hero.glb)', 'hard'],
      ['character 2 (Hero.glb)', 'soft'],
      ['character 3 (Rat.glb)', 'soft'],
    ]);
    const tableOf = (groundSpeeds) => groundSpeeds.map((groundSpeed) => ({ ...clips[0], groundSpeed }));
    const kinds = [
      { footprint: 0.5, clips, roles: { idle: 0, walk: 1, run: 2, attack: 3 } },
      { footprint: 0.6, clips: tableOf([5, 0, 0, 0, 2]), roles: { idle: 2, walk: 4, run: 0, attack: 1 } },
      { footprint: 0.3, clips: tableOf([0.7, 0]), roles: { idle: 1, walk: 0, run: 0, attack: 1 } },
    ].map((kind) => ({ ...kind, kind: 'animated' }));
    const assets = definitions.map(([name], index) => [
      name,
      { index, footprint: 0.5, ...still, ...kinds[index] },
    ]);
    const crowd = run(game.createCrowd(Object.fromEntries(assets)), 200);

    const rowsOf = (kind) => [...Array(200).keys()].filter((row) => crowd.models.asset[row] === kind);
    expect(kinds.map((_, kind) => rowsOf(kind).length)).toEqual([67, 67, 66]);
    for (const [kind, { clips, roles }] of kinds.entries()) {
      const rows = rowsOf(kind);
      expect(new Set(rows.map((row) => crowd.agents.radius[row]))).toEqual(
        new Set([Math.fround([0.25, 0.3, 0.15][kind])]),
      );
      expect(Object.values(roles)).toEqual(
        expect.arrayContaining(rows.map((row) => crowd.animators.clip[row])),
      );
      const paces = rows.map((row) => crowd.agents.speed[row] / clips[roles.walk].groundSpeed);
      expect(paces.filter((pace) => Math.abs(pace - 1) <= 0.1).length).toBeGreaterThan(30);
    }
  });

  it.for([undefined, 'a.glb', ['a.glb', 'b.glb']])('gives its clips and config to %j', (character) => {
    const extras = { clips: ['moves.glb'], config: 'hero.json' };
    const {
      tower,
      ball: _ball,
      banner: _banner,
      bomb: _bomb,
      ...kinds
    } = SCENES.classic({ character, ...extras }).assets;
    expect(Object.values(kinds)).toMatchObject([character].flat().map(() => extras));
    expect(tower).not.toHaveProperty('config');
  });

  it('takes any crowd, and grows the ground for a large one', () => {
    expect(run(createScene({ crowd: 0 }), 2).world.size).toBe(0);
    const { world, level } = createScene({ crowd: 20_000 });
    expect([world.size, level.size]).toEqual([20_000, 448]);
  });
});
