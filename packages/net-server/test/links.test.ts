import { createMover, DEFAULT_CHOOSER } from '@muster/character';
import {
  addLinks,
  createCrowd,
  feetHeightOf,
  goTo,
  isCrossing,
  spawnCharacter,
  stepCrowd,
} from '@muster/crowd';
import { auditReplica, Replica } from '@muster/net-client';
import {
  Animator,
  createLevel,
  createTerrain,
  declareComponents,
  Elevation,
  heightAboveGround,
  matchComponents,
  Random,
  rowOf,
  wallBetween,
  World,
} from '@muster/shared';
import { beforeAll, expect, it } from 'vitest';
import { createArena, findLinks, loadPhysics, sampleTruth, StreamEncoder } from '../src/index.ts';

beforeAll(loadPhysics);

const clips = [0, 1.3, 0].map((groundSpeed) => ({ name: '', duration: 1, frameCount: 30, groundSpeed }));
const asset = { index: 0, kind: 'animated', clips, roles: { idle: 0, walk: 1, jump: 2 }, standIns: [] };
const createYard = (level) =>
  createCrowd({ level: createLevel({ size: 30, ...level }), assets: [asset], random: new Random(1) });
const lowWall = (height, depth, more) => ({
  ...wallBetween(-4, 0, 4, 0, depth),
  height,
  traversable: true,
  ...more,
});
const northbound = (links) => links.filter(({ start, end }) => end.z - start.z > 1);

it.each([
  ['hurdles a thin wall', [lowWall(1, 0.3)], 'Hurdle'],
  ['mantles a deep one', [lowWall(1.2, 2)], 'Mantle'],
  ['leaves one that is not marked', [lowWall(1, 0.3, { traversable: false })]],
  ['leaves one that the table refuses', [lowWall(1.6, 0.3)]],
  ['leaves one that is too high to drop from', [lowWall(2.5, 2)]],
  ['leaves one with no ground behind it', [lowWall(1, 0.3), { ...wallBetween(-9, 2, 9, 2, 3), height: 0 }]],
  ['leaves one with a high wall against its back', [lowWall(1, 0.3), wallBetween(-9, 0.25, 9, 0.25, 0.1)]],
])('%s', (_, walls, action) => {
  const links = findLinks(createYard({ walls }));
  if (!action) return expect(links).toEqual([]);
  const [{ height, halfWidth }] = walls;
  expect(northbound(links)).toHaveLength(5);
  expect(links.filter(({ start, end }) => start.z - end.z > 1)).toHaveLength(5);
  for (const { start, obstacle, clips: names } of northbound(links)) {
    expect(names).toEqual(['Stand', 'Run_L', 'Run_R'].map((kind) => `${action}_${kind}`));
    expect([start.z + obstacle.distance, obstacle.height, obstacle.depth]).toEqual(
      [-halfWidth, height, halfWidth * 2].map((metres) => expect.closeTo(metres, 1.5)),
    );
  }
  // Along a thin wall's top is no way to go.
  expect(links.length > 10).toBe(action === 'Mantle');
});

it('vaults down a terrace, and does not climb back where the table refuses', () => {
  const terrain = createTerrain(30, 0.25, (_, z) => (z < 0.01 ? 0.8 : 0));
  const links = findLinks(createYard({ terrain, walls: [lowWall(0.9, 0.5)] }));
  expect(links.map(({ clips: [name] }) => name)).toEqual(Array(5).fill('Vault_Stand'));
  expect(northbound(links)).toEqual(links);
});

it("climbs a cliff whose top is the crowd's ground", () => {
  const terrain = createTerrain(30, 0.25, (_, z) => (z > 0.1 ? 2.2 : 0));
  const shape = { kind: 'box', halfSize: { x: 4, y: 1.1, z: 3 } };
  const crowd = createYard({
    terrain,
    solids: [{ shape, position: { x: 0, y: 1.11, z: 3 }, traversable: true }],
  });
  const links = findLinks(crowd);
  expect(links.map(({ clips: names }) => names)).toEqual(Array.from({ length: 5 }, () => ['Mantle_High']));
  addLinks(crowd, links);
  const row = rowOf(spawnCharacter(crowd, { asset, x: 0, z: -3 }));
  goTo(crowd, row, 0, 3, 1.3);
  for (let index = 1; index <= 160; index++) stepCrowd(crowd, { index, time: index / 20 });
  expect([feetHeightOf(crowd, row), crowd.transforms.z[row] > 2.4]).toEqual([expect.closeTo(2.2), true]);
});

it("judges by the players' own table, and can be left out of an arena", () => {
  const actions = DEFAULT_CHOOSER.actions.filter(({ outputs }) => outputs.action !== 'hurdle');
  const chooser = { ...DEFAULT_CHOOSER, actions };
  const counts = [{}, { chooser }, { links: false }].map((options) => {
    const crowd = createYard({ walls: [lowWall(1, 0.3)] });
    createArena({ crowd, character: asset, ...options }).physics.dispose();
    return crowd.navigation.links.size;
  });
  expect(counts).toEqual([10, 0, 0]);
  expect(findLinks(createYard({ walls: [lowWall(1, 0.3)] }), { mover: createMover({ chooser }) })).toEqual(
    [],
  );
});

it("shows a client each crossing's height and clip, within the stream's bounds", () => {
  const crowd = createYard({ walls: [lowWall(1, 2, { halfDepth: 15 })] });
  addLinks(crowd, findLinks(crowd));
  const { world, level, assets } = crowd;
  const rows = [-1, 1, -1, 1].map((side, x) => {
    const row = rowOf(spawnCharacter(crowd, { asset, x, z: side * 4 }));
    goTo(crowd, row, x, -side * 5, 1 + x);
    return row;
  });
  const encoder = new StreamEncoder(world, level.size, assets, crowd.effects);
  const viewer = encoder.addViewer({ view: { x: 0, z: 0 } });
  const replica = new Replica(new World(matchComponents(declareComponents(world), [])), level.size, assets);
  const request = { firstRow: 0, rowCount: world.rowCount };
  const highest = rows.map(() => 0);

  for (let index = 1; index <= 300; index++) {
    const tick = { index, time: index / 20 };
    stepCrowd(crowd, tick);
    encoder.encode(tick, (_, packet) => replica.apply(packet));
    const truth = sampleTruth(world, assets, tick, viewer, request);
    expect(auditReplica(replica, assets, request, truth).mismatches).toEqual([]);
    for (const row of rows.filter((each) => isCrossing(crowd, each))) {
      const local = rowOf(replica.roster.localAt(row));
      const height = heightAboveGround(replica.world.columns(Elevation), local, tick.time);
      expect(height).toBe(feetHeightOf(crowd, row));
      expect(replica.world.columns(Animator).clip[local]).toBe(crowd.animators.clip[row]);
      highest[row] = Math.max(highest[row], height);
    }
  }
  expect(highest).toEqual(rows.map(() => expect.closeTo(1, 1)));
});
