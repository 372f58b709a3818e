import {
  BUTTONS,
  chooseAction,
  createMover,
  createMoverState,
  createObstacle,
  findObstacle,
  reachAt,
  stepMover,
} from '@muster/character';
import { addLevel, createHit, loadPhysics, Physics } from '@muster/physics';
import { bakeAssets } from '@muster/host';
import { createLevel, groundHeightAt, Random, readBakedModel, trianglesOf } from '@muster/shared';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SCENES } from '../src/index.ts';
import { siteFrom } from '../src/sites.ts';
import { modelSolidsOf } from '../src/solids/model-solids.ts';
import { BLOCKS, PLATFORM } from '../src/town/build-yard.ts';
import { COURSE } from '../src/town/course.ts';
import { layOutTown } from '../src/town/level.ts';
import { planTown } from '../src/town/plan.ts';
import { BALL_SITES, GATE_HINGE, LOW_WALLS, STACK_SITES, YARD, YARD_START } from '../src/town/yard.ts';

const STANDING = `tower keep wall gate well stall tree conifer poplar bush rock haystack barrels tent
  block stairs ramp platform post fence`
  .split(/\s+/)
  .concat('house 1', 'house 2', 'house 3', 'course', 'low wall');
const definitions = { ...SCENES.battle({}).assets, ...SCENES.town({}).assets };
// As meshes, their vertices are where they are drawn.
const baked = await bakeAssets(
  Object.fromEntries(STANDING.map((name) => [name, { ...definitions[name], kind: 'mesh', lods: false }])),
  console,
);
const assets = Object.fromEntries(baked.map(({ asset }) => [asset.name, asset]));
await loadPhysics();

function build(level) {
  const physics = new Physics();
  onTestFinished(() => physics.dispose());
  addLevel(physics, level, Object.values(assets));
  return physics;
}

describe("a model's solids", () => {
  it.for(baked)('fit the $asset.name', async ({ asset, bytes }) => {
    const { vertices, indices, lods } = await readBakedModel(bytes);
    const props = [{ asset: asset.index, x: 0, y: 0, z: 0, yaw: 0, scale: 1, tint: 0, radius: 0 }];
    const collisionMesh = {
      positions: vertices.positions,
      indices: indices.subarray(0, trianglesOf(lods[0]) * 3),
    };
    const worlds = [{ collisionMesh }, { props, modelSolids: modelSolidsOf(assets) }].map((parts) =>
      build(createLevel({ size: 100, ...parts })),
    );

    // A ball that comes from any side should stop in about the same place at either.
    const random = new Random(1);
    const [hit, { min, max }] = [createHit(), asset.bounds];
    const gaps = Array.from({ length: 100 }, () => {
      const [x, y, z] = [0, 1, 2].map(
        (axis) => random.between(axis === 1 ? 0.3 : min[axis], max[axis]) * 0.8,
      );
      const yaw = random.between(0, 7);
      const delta = { x: Math.sin(yaw) * 20, y: random.between(-15, 0), z: Math.cos(yaw) * 20 };
      const from = { x: x - delta.x, y: y - delta.y, z: z - delta.z };
      const [drawn, solid] = worlds.map((physics) =>
        physics.sweepSphere(from, delta, 0.3, 'camera', hit) ? hit.distance : 99,
      );
      return Math.abs(drawn - solid);
    }).toSorted((a, b) => a - b);
    // Leaves, plinths, merlons and rails are not followed.
    const isRagged = /tree|conifer|poplar|keep|wall|gate|fence/.test(asset.name);
    expect(gaps[75]).toBeLessThan(isRagged ? 0.7 : 0.15);
  });
});

describe.each([500, 4500, 5000, 20_000])('the yard of a town for %i', (population) => {
  const random = new Random(population);
  const level = layOutTown(planTown(population, random), assets, random);
  const floor = groundHeightAt(level.terrain, YARD.x, YARD.z);

  it('is level, with room for players and their toys', () => {
    const physics = build(level);
    const hit = createHit();
    const heightAt = ({ x, z }, radius = 0) => {
      physics.sweepSphere({ x, y: floor + 20, z }, { x: 0, y: -30, z: 0 }, radius, 'pawn', hit);
      return hit.point.y - floor;
    };
    expect(level.spawnAreas.at(-1)).toEqual({
      name: 'players',
      x: YARD_START.x,
      z: YARD_START.z,
      radius: YARD_START.radius,
    });
    for (const site of [YARD_START, ...STACK_SITES, ...BALL_SITES])
      expect(heightAt(site, 1.5)).toBeCloseTo(0, 3);
    for (const block of BLOCKS) expect(heightAt(block)).toBeCloseTo(block.height, 4);
    const along = (site, across) => heightAt(siteFrom(site, across, 0));
    expect([-0.2, 0, 1.8, 2].map((across) => along(GATE_HINGE, across) > 1)).toEqual([
      true,
      false,
      false,
      true,
    ]);
    expect([0, 2.01, 3.6, 5.3].map((across) => +along(PLATFORM, across).toFixed(1) + 0)).toEqual([
      1.5,
      1.5,
      expect.closeTo(0.75, 0),
      0,
    ]);
    expect([2.1, 3, 4.3].map((ahead) => +heightAt(siteFrom(PLATFORM, 0, ahead)).toFixed(2))).toEqual([
      1.5, 1, 0.25,
    ]);
  });

  it('has a course whose stations, and low walls, are what they say', () => {
    const [physics, mover] = [build(level), createMover()];
    function press({ x, z, yaw }, y, mode, speed) {
      const reach = reachAt(mover.settings, speed);
      const obstacle = findObstacle(
        physics,
        mover.standing,
        'pawn',
        { x, y, z },
        yaw,
        reach,
        createObstacle(),
      );
      return chooseAction(mover.chooser, obstacle, { mode, gait: 'run', speed });
    }
    for (const { name, start, approach, distance, pressAt, action, refusal, ...station } of COURSE) {
      const [site, y] = [siteFrom(start, 0, distance - pressAt), floor + station.floor];
      let choice = press(site, y, 'walking', approach === 'run' ? 4.5 : 0);
      if (approach === 'jump') {
        expect(choice.action, name).toBeNull();
        choice = press(site, y + 0.95, 'falling', 0);
      }
      expect(choice, name).toMatchObject({ action, reason: refusal && expect.stringContaining(refusal) });
    }
    for (const wall of LOW_WALLS) {
      for (let across = 0.5 - wall.width / 2; across < wall.width / 2; across += 0.5) {
        for (const turn of [0, Math.PI]) {
          const site = siteFrom(siteFrom(wall, across, 0, turn), 0, -1);
          const y = groundHeightAt(level.terrain, site.x, site.z);
          expect(press(site, y, 'walking', 0)).toMatchObject({ action: 'hurdle', reason: null });
        }
      }
    }
  });

  it('lets a player run up the stairs and the ramp, step onto two blocks and jump onto the third', () => {
    const [physics, mover] = [build(level), createMover()];
    /** How high it ends, after running at a site from `metres` away on the side that `yaw` faces. */
    function climb(site, yaw, metres, buttons = 0) {
      const { x, z } = siteFrom({ ...site, yaw }, 0, metres);
      const state = createMoverState(mover, { x, y: floor + 0.01, z, yaw });
      for (let step = 0; step < 80; step++) {
        const forward = Number(Math.hypot(state.x - site.x, state.z - site.z) > 0.5);
        stepMover(
          mover,
          state,
          { right: 0, forward, up: 0, yaw, pitch: 0, buttons: step === 5 ? buttons : 0 },
          physics,
        );
      }
      return Number((state.y - floor).toFixed(2));
    }
    expect([climb(PLATFORM, 0, 5.5), climb(PLATFORM, Math.PI / 2, 6)]).toEqual([1.5, 1.5]);
    expect(BLOCKS.map((block) => climb(block, 0, 2))).toEqual(
      [0.3, 0.45, 0].map((height) => expect.closeTo(height, 1)),
    );
    expect(climb(BLOCKS[2], 0, 2, BUTTONS.jump)).toBe(1);
  });
});
