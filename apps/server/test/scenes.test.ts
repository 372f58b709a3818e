import { addLinks } from '@muster/crowd';
import { findLinks } from '@muster/net-server';
import { createLevel, Elevation, heightAboveGround, InputError, rowOf, wallBetween } from '@muster/shared';
import { beforeAll, describe, expect, it } from 'vitest';
import { Health, Soldier } from '../src/battle/soldier.ts';
import { SCENES } from '../src/index.ts';
import { isRallied, MAX_RALLIED, MAX_RALLIES, RALLY_SECONDS } from '../src/rally.ts';
import { FRONT_GATE } from '../src/town/castle.ts';
import { Guard } from '../src/town/guards.ts';
import { planTown } from '../src/town/plan.ts';
import {
  apart,
  bakeScenes,
  createProgressWatcher,
  inWalls,
  isMoving,
  isPlaying,
  overlapping,
  placeOf,
  rowsOf,
  rowsShowing,
  run,
  watchEffects,
} from './stage.ts';

const NAMES = Object.keys(SCENES);

let build;
beforeAll(async () => {
  build = await bakeScenes();
});

/** Whether a character's attack passed its strike in the tick before. Its clip's tick count has moved on since. */
function hasJustStruck(crowd, row) {
  const { clips, roles } = crowd.assets[crowd.models.asset[row]];
  const strike = clips[roles.attack].events.find(({ name }) => name === 'strike');
  return (
    isPlaying(crowd, row, 'attack') && crowd.agents.clipTicks[row] === Math.ceil(strike.time * 20 - 1e-6)
  );
}

describe('the town', () => {
  it('keeps 2,000 on the move, apart and out of walls, while its carts roll and its gate shuts and opens', () => {
    const crowd = build('town');
    addLinks(crowd, findLinks(crowd));
    const hurdlers = new Set();
    const rows = rowsOf(crowd);
    const [portcullis] = rowsShowing(crowd, 'portcullis');
    const carts = rowsShowing(crowd, 'cart');
    expect([rows.length, crowd.obstacles.clearance, carts.length]).toEqual([2000, 0.25, 3]);
    const gateStates = [];
    const pastimes = new Set();
    const { watchProgress, stuck } = createProgressWatcher(crowd);

    for (let seconds = 10; seconds <= 80; seconds += 10) {
      const before = Array.from({ length: crowd.world.rowCount }, (_, row) => placeOf(crowd, row));
      run(crowd, 10, (tick) => {
        watchProgress(tick);
        for (const { entity } of crowd.navigation.crossings) hurdlers.add(entity);
      });
      expect(rows.filter((row) => isMoving(crowd, row)).length).toBeGreaterThan(1600);
      expect(overlapping(crowd).length).toBeLessThan(20);
      expect(inWalls(crowd)).toEqual([]);
      for (const cart of carts) {
        const place = placeOf(crowd, cart);
        expect(apart(before[cart], place)).toBeGreaterThan(8);
        expect(crowd.obstacles.isClear(place.x, place.z, 1.2)).toBe(true);
        expect(rows.filter((row) => apart(placeOf(crowd, row), place) < 1.1)).toEqual([]);
      }
      for (const row of rows) pastimes.add(crowd.agents.order[row]);
      const isDown = heightAboveGround(crowd.world.columns(Elevation), portcullis, crowd.tick.time) === 0;
      expect(crowd.obstacles.isClear(FRONT_GATE.x, FRONT_GATE.z, 0.25)).toBe(!isDown);
      if (gateStates.at(-1) !== isDown) gateStates.push(isDown);
    }
    expect(gateStates).toEqual([false, true, false]);
    // Standing, going, following and fleeing.
    expect(pastimes.size).toBe(4);
    expect(hurdlers.size, 'has some cross the low walls').toBeGreaterThan(5);
    expect([...stuck], 'leaves nobody stuck').toEqual([]);
  });

  it('has each guard flinch when its partner strikes, with sparks, and at no other time', () => {
    const crowd = build('town', { crowd: 200 });
    const { partner } = crowd.world.columns(Guard);
    const guards = rowsOf(crowd).filter((row) => crowd.world.has(crowd.world.entities[row], Guard));
    const newEffects = watchEffects(crowd);
    let struck = [];
    const flinches = new Map(guards.map((row) => [row, 0]));
    run(crowd, 20, () => {
      const flinching = guards.filter(
        (row) => isPlaying(crowd, row, 'hit') && crowd.agents.clipTicks[row] === 1,
      );
      expect(flinching).toEqual(struck);
      const { sparks = [] } = newEffects();
      expect(sparks).toHaveLength(struck.length);
      for (const row of struck)
        expect(sparks.some((spark) => apart(spark, placeOf(crowd, row)) < 0.6)).toBe(true);
      for (const row of flinching) flinches.set(row, flinches.get(row) + 1);
      struck = guards.filter((row) => hasJustStruck(crowd, rowOf(partner[row])));
    });
    expect(guards).toHaveLength(8);
    expect(Math.min(...flinches.values())).toBeGreaterThan(2);
  });

  it('paves the way through each gate, and has country outside that nobody bumps into', () => {
    const { level, obstacles } = build('town', { crowd: 0 });
    const roadEnds = level.paths
      .filter(({ surface }) => surface === 'cobbles')
      .map(({ points }) => points.flat().map((metres) => metres + 0));
    for (const end of [
      [0, 34],
      [34, 0],
      [0, -34],
      [-34, 0],
    ]) {
      expect(roadEnds).toContainEqual([0, 0, ...end]);
      expect(obstacles.isClear(end[0] * 0.7, end[1] * 0.7, 2)).toBe(true);
    }
    const outside = level.props.filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > level.size / 2);
    expect(outside.length).toBeGreaterThan(1000);
    expect(outside.filter(({ radius }) => radius > 0)).toEqual([]);
  });

  it('has a crag too steep to climb', () => {
    const { level, obstacles } = build('town', { crowd: 0 });
    const { x, z } = level.spawnAreas.find(({ name }) => name === 'crag');
    expect([obstacles.isClear(x + 11, z, 0.25), obstacles.isClear(x + 17, z, 0.25)]).toEqual([false, true]);
  });

  it.each([10_000, 20_000, 100_000, 200_000])(
    'gives each of %s 16 m², in quarters of much the same size',
    (count) => {
      const { size, pitch, quarters } = planTown(count, { pick: (kinds) => kinds[0] });
      expect(size ** 2 / count).toBeCloseTo(16, 1);
      expect(quarters.reduce((sum, { width, depth }) => sum + width * depth, 0)).toBeCloseTo(size ** 2, 1);
      expect(Math.abs(pitch - 57)).toBeLessThan(6);
    },
  );
});

describe('the battle', () => {
  it('goes on with both armies whole, a front in the middle and companies on the march', () => {
    const crowd = build('battle', { crowd: 800 });
    const first = new Set(crowd.world.entities.subarray(0, 800));
    const { points } = crowd.world.columns(Health);
    run(crowd, 6);
    expect(rowsOf(crowd).filter((row) => isPlaying(crowd, row, 'attack')).length).toBeGreaterThan(10);

    let [marching, thrown] = [0, 0];
    const { watchProgress, stuck } = createProgressWatcher(crowd);
    for (let round = 0; round < 14; round++) {
      const before = new Set(crowd.world.entities);
      run(crowd, 10, (tick) => {
        watchProgress(tick);
        thrown += Number(crowd.agents.airTicks.some(Boolean));
      });
      const rows = rowsOf(crowd);
      const fallen = rows.filter((row) => points[row] === 0);
      for (const team of [0, 1]) {
        const army = rows.filter((row) => crowd.agents.team[row] === team);
        expect(army).toHaveLength(400);
        if (round > 1) expect(army.some((row) => !before.has(crowd.world.entities[row]))).toBe(true);
      }
      expect(fallen).toEqual(rows.filter((row) => !crowd.agents.solid[row]));
      expect(
        fallen.filter((row) => crowd.agents.nextAction[row] === -1 && !isPlaying(crowd, row, 'death')),
      ).toEqual([]);
      expect(fallen.filter((row) => Math.abs(crowd.transforms.z[row]) > 40)).toEqual([]);
      // Those that a blast has thrown may fly into anybody.
      const isFlying = (row) => crowd.agents.airTicks[row] > 0;
      expect(overlapping(crowd, isFlying).length).toBeLessThan(8);
      expect(inWalls(crowd)).toEqual([]);
      marching += rows.filter(
        (row) => isPlaying(crowd, row, 'walk') && Math.abs(crowd.motions.vx[row]) < 0.05,
      ).length;
    }
    expect(marching / 14).toBeGreaterThan(200);
    expect([...stuck]).toEqual([]);
    expect(thrown).toBeGreaterThan(100);
    expect(rowsOf(crowd).filter((row) => first.has(crowd.world.entities[row])).length).toBeLessThan(40);
  });

  it("takes health only on an enemy's strike, which sparks, or near a blast, which throws", () => {
    const crowd = build('battle', { crowd: 200 });
    const { points } = crowd.world.columns(Health);
    const { foe } = crowd.world.columns(Soldier);
    const newEffects = watchEffects(crowd);
    let [had, targets, hits, thrown, dusts] = [points.slice(), [], 0, 0, 0];
    run(crowd, 30, () => {
      const rows = rowsOf(crowd);
      const { blast = [], sparks = [], dust = [] } = newEffects();
      const isBlasted = (row) => blast.some((place) => apart(place, placeOf(crowd, row)) < 5);
      const { true: blasted = [], false: hurt = [] } = Object.groupBy(
        rows.filter((row) => points[row] < had[row]),
        isBlasted,
      );
      expect(targets).toEqual(expect.arrayContaining(hurt));
      expect(sparks.length).toBeGreaterThanOrEqual(hurt.length);
      expect(sparks.length).toBeLessThanOrEqual(targets.length);
      expect(blasted.filter((row) => crowd.agents.airTicks[row] === 0 && !targets.includes(row))).toEqual([]);
      hits += hurt.length;
      thrown += blasted.length;
      dusts += dust.filter((place) =>
        rows.some((row) => points[row] === 0 && apart(place, placeOf(crowd, row)) < 0.7),
      ).length;
      had = points.slice();
      const strikers = rows.filter((row) => hasJustStruck(crowd, row));
      targets = strikers
        .filter((row) => crowd.agents.team[rowOf(foe[row])] !== crowd.agents.team[row])
        .map((row) => rowOf(foe[row]));
    });
    expect(hits).toBeGreaterThan(50);
    expect(thrown).toBeGreaterThan(5);
    expect(dusts, 'the fallen raise dust').toBeGreaterThan(20);
  });

  it('sets one kind against another, even wide ones with no strike, flinch or fall', () => {
    const plain = (asset) => ({
      ...asset,
      footprint: 0.8,
      clips: asset.clips.map(({ events: _events, ...clip }) => clip),
      roles: { ...asset.roles, hit: asset.roles.idle, death: asset.roles.idle },
      standIns: ['hit', 'death'],
    });
    const crowd = build('battle', { crowd: 60, character: ['a.glb', 'b.glb'] }, { edit: plain });
    const first = new Set(crowd.world.entities);
    run(crowd, 60);
    expect(crowd.obstacles.clearance).toBeCloseTo(0.4);
    expect(rowsOf(crowd).filter((row) => crowd.models.asset[row] !== crowd.agents.team[row])).toEqual([]);
    expect(rowsOf(crowd).filter((row) => !first.has(crowd.world.entities[row])).length).toBeGreaterThan(10);
  });
});

describe.each(NAMES)('%s', (scene) => {
  it('gives the same world for the same seed, and another for another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => {
      const crowd = build(scene, { crowd: 100, seed });
      crowd.commands.push({ name: 'rally', x: 5, z: 30 });
      return [run(crowd, 10).level, crowd.transforms.x];
    });
    expect(again).toEqual(first);
    expect(other[0]).not.toEqual(first[0]);
    expect(other[1]).not.toEqual(first[1]);
  });

  it.each([0, 1, 2, 3, 17])('runs with a crowd of %s', (count) => {
    expect(run(build(scene, { crowd: count }), 30).population).toBe(count);
  });

  it('rallies the nearest to a banner, and lets them go', () => {
    const crowd = run(build(scene, { crowd: 300 }), 1);
    const fields = () => crowd.navigation.fields.filter(Boolean).length;
    const fieldsBefore = fields();
    const place = { x: 6, z: scene === 'battle' ? 60 : 36 };
    crowd.commands.push({ name: 'rally', ...place }, { name: 'dance', x: 0, z: 0 });
    run(crowd, 0.05);
    const members = rowsOf(crowd).filter((row) => isRallied(crowd, row));
    expect(members.length).toBeGreaterThan(50);
    expect(members.length).toBeLessThanOrEqual(MAX_RALLIED);
    expect(new Set(members.map((row) => crowd.agents.team[row])).size).toBe(1);
    const near = () =>
      members.filter((row) => apart(placeOf(crowd, row), place) < 12).length / members.length;

    run(crowd, RALLY_SECONDS - 1);
    expect(rowsShowing(crowd, 'banner').map((row) => apart(placeOf(crowd, row), place) < 3)).toEqual([true]);
    expect(near()).toBeGreaterThan(0.6);
    expect(overlapping(crowd).length).toBeLessThan(5);

    run(crowd, 25);
    expect([rowsShowing(crowd, 'banner'), fields()]).toEqual([[], fieldsBefore]);
    expect(members.filter((row) => isRallied(crowd, row))).toEqual([]);
    expect(near()).toBeLessThan(0.5);
  });

  it("keeps to a user's spawn areas, and fits its crowd to them", () => {
    const ring = [
      [-20, -10],
      [20, -10],
      [20, 10],
      [-20, 10],
    ];
    const walls = ring.map((corner, index) => wallBetween(...corner, ...ring[(index + 1) % 4], 0.2));
    const spawnAreas = [-15, -7, 7, 15].flatMap((x) =>
      [-5, 5].map((z) => ({ name: 'ground', x, z, radius: 3.5 })),
    );
    const level = createLevel({ size: 80, walls: [...walls, wallBetween(0, -10, 0, 3, 0.2)], spawnAreas });
    const options = { level: 'yard.glb', levelScale: 2 };
    expect(SCENES[scene](options).levelFile).toEqual({ source: 'yard.glb', scale: 2 });

    const crowd = build(scene, options, { level });
    expect([crowd.world.size, crowd.level.props]).toEqual([50, []]);
    let [moved, swung] = [0, 0];
    run(crowd, 40, (tick) => {
      if (tick % 20 !== 0) return;
      const rows = rowsOf(crowd);
      moved += rows.filter((row) => isMoving(crowd, row)).length;
      swung += rows.filter((row) => isPlaying(crowd, row, 'attack')).length;
      expect(
        rows.map((row) => placeOf(crowd, row)).filter(({ x, z }) => Math.abs(x) > 20 || Math.abs(z) > 10),
      ).toEqual([]);
    });
    expect([moved > 300, swung > 10]).toEqual([true, true]);
    // Beyond the walls there is nothing to stand on, though nothing is in the way.
    crowd.commands.push({ name: 'rally', x: 30, z: 0 }, { name: 'rally', x: -11, z: 9 });
    const [moveIn, stay] = rowsShowing(run(crowd, 1), 'banner')
      .map((row) => placeOf(crowd, row))
      .sort((a, b) => b.x - a.x);
    expect([moveIn.x > 15 && moveIn.x < 20, stay]).toEqual([true, { x: -11, z: 9 }]);

    const overfill = () => build(scene, { ...options, crowd: 1000 }, { level });
    expect(overfill).toThrow(InputError);
    expect(overfill).toThrow('yard.glb has room for 137 characters, not 1000');
  });
});

it('bounds the rallies of a flood of clicks, on roofs and off the level too', () => {
  const crowd = run(build('town', { crowd: 200 }), 1);
  const fields = crowd.navigation.fields.length;
  const clicks = [
    { x: 0, z: 0 },
    { x: 1e9, z: -1e9 },
    { x: -62, z: -62 },
  ];
  let most = 0;
  run(crowd, 4, () => {
    for (let click = 0; click < 4; click++)
      crowd.commands.push({ name: 'rally', ...crowd.random.pick(clicks) });
    const banners = rowsShowing(crowd, 'banner').map((row) => placeOf(crowd, row));
    most = Math.max(most, banners.length);
    expect(banners.filter(({ x, z }) => !crowd.obstacles.isClear(x, z, 0.2))).toEqual([]);
  });
  expect([most, crowd.navigation.fields.length]).toEqual([MAX_RALLIES, fields + MAX_RALLIES]);
  run(crowd, RALLY_SECONDS + 3);
  expect([rowsShowing(crowd, 'banner'), rowsOf(crowd).filter((row) => isRallied(crowd, row))]).toEqual([
    [],
    [],
  ]);
});
