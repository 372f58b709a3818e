import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCrowd, feetHeightOf, goTo, spawnCharacter, stepCrowd } from '@muster/crowd';
import { connect, fetchCollision, fetchLevel } from '@muster/net-client';
import { addPlayer, createArena, loadPhysics, movePlayer, placePlayer, stepArena } from '@muster/net-server';
import { createHills, createLevel, createTerrain, Random, rowOf, wallBetween } from '@muster/shared';
import { COURTYARD, writeBlockLevel } from '@muster/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { createLog, startHost } from '../src/index.ts';

const folder = await mkdtemp(join(tmpdir(), 'muster-host-level-'));
afterAll(() => rm(folder, { recursive: true }));
const levelFile = { source: await writeBlockLevel(join(folder, 'yard.gltf'), COURTYARD) };

const clips = [0, 1.3].map((groundSpeed) => ({
  name: '',
  duration: 1,
  firstFrame: 0,
  frameCount: 2,
  groundSpeed,
}));
const asset = {
  index: 0,
  kind: 'animated',
  footprint: 0.25,
  clips,
  roles: { idle: 0, walk: 1 },
  standIns: [],
};

/** Gives the server's level, and what a client makes of it. */
async function serveOnce(game, ownLevel) {
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  let level;
  function createEmptyCrowd(assets, found = ownLevel) {
    level = found;
    return createCrowd({ level, assets: Object.values(assets), random: new Random(1) });
  }
  const options = {
    port: 0,
    log: createLog({ level: 'error' }),
    reporter: log,
    cacheDirectory: join(folder, 'cache'),
  };
  const host = await startHost({ assets: {}, createCrowd: createEmptyCrowd, ...game }, options);
  try {
    const { manifest } = await connect(host.url);
    const { headers } = await fetch(host.url + manifest.level.path);
    expect((await fetch(`${host.url}/levels/0123`)).status).toBe(404);
    const forSpectators = await fetchLevel(host.url, manifest);
    return {
      level,
      manifest,
      headers,
      forSpectators,
      fetched: await fetchCollision(host.url, forSpectators),
      said: log.info.mock.calls.join(),
    };
  } finally {
    await host.close();
  }
}

it('sends a large level over HTTP, whole, and keeps it out of the join', async () => {
  const walls = Array.from({ length: 3000 }, (_, at) =>
    wallBetween(at / 7, at % 97, at / 7 + 1, at % 97, 0.3),
  );
  const large = createLevel({ size: 1400, terrain: createTerrain(1400, 4, createHills()), walls });
  const { fetched, manifest, headers } = await serveOnce({}, large);
  expect(fetched).toEqual(large);
  expect(JSON.stringify({ ...manifest, effects: [] }).length).toBeLessThan(200);
  expect(headers.get('cache-control')).toContain('immutable');
});

it("finds a file's level once, and again when an option changes", async () => {
  const first = await serveOnce({ levelFile });
  expect(first.fetched).toEqual(first.level);
  expect(first.fetched.collisionMesh.indices.length).toBeGreaterThan(0);
  expect(Object.keys(first.forSpectators.collisionMesh)).toEqual(['path']);
  expect(first.manifest.assets[first.level.props[0].asset]).toMatchObject({ name: 'level', kind: 'mesh' });
  const second = await serveOnce({ levelFile });
  expect([first, second].map(({ said }) => said.includes('cached walkable'))).toEqual([false, true]);
  expect(second.fetched).toEqual(first.fetched);
  const grounded = await serveOnce({ levelFile: { ...levelFile, ground: 50 } });
  expect(grounded.manifest.level.path).not.toBe(first.manifest.level.path);
});

it('gives ledges to the objects that a file marks, and notices when only the marks change', async () => {
  // Each wall is known by its height. The root is turned, mirrored and unevenly scaled.
  const marks = [
    { extras: { traversable: true } },
    { extras: { traversable: 1 } },
    { meshExtras: { Traversable: 'True' } },
    { extras: { traversable: false }, meshExtras: { traversable: true } },
    { extras: { traversable: 0 } },
    { extras: { traversable: [] } },
    {},
  ];
  const walls = marks.map((mark, at) => ({ x: [at * 2, at * 2 + 0.2], y: [0, 1 + at], z: [0, 2], ...mark }));
  const floor = { x: [-2, 16], y: [-1, 0], z: [-4, 6], extras: { traversable: 'false' } };
  await loadPhysics();
  async function heightsWith(extras) {
    const root = { scale: [-1, 0.25, 1.5], rotation: [0, 0.6, 0, 0.8], extras };
    const source = await writeBlockLevel(join(folder, 'marked.gltf'), [floor, ...walls], { root });
    const { fetched: level } = await serveOnce({ levelFile: { source, scale: 2, ground: 60 } });
    const crowd = createCrowd({ level, assets: [asset], random: new Random(1) });
    const { physics } = createArena({ crowd, character: asset });
    const hit = { point: {}, normal: {} };
    const heights = [...physics.bodies]
      .filter((body) => body.isTraversable)
      .map((body) => {
        const lengths = body.ledges.map(({ from, to }) => Math.hypot(from.x - to.x, from.z - to.z));
        expect(lengths.toSorted((a, b) => a - b)).toEqual(
          [0.4, 0.4, 6, 6].map((length) => expect.closeTo(length, 3)),
        );
        // Under the ledge the body itself is hit, and no copy of it in the rest of the level.
        const { from, to, normal } = body.ledges[0];
        const outside = {
          x: (from.x + to.x) / 2 + normal.x,
          y: from.y - 0.1,
          z: (from.z + to.z) / 2 + normal.z,
        };
        physics.castRay(outside, { x: -2 * normal.x, y: 0, z: -2 * normal.z }, 'pawn', hit);
        expect([hit.body === body, hit.distance]).toEqual([true, expect.closeTo(1, 3)]);
        physics.castRay(outside, { x: 0, y: -9, z: 0 }, 'pawn', hit);
        return Number((from.y - hit.point.y).toFixed(2));
      });
    physics.dispose();
    return heights;
  }
  expect(await heightsWith()).toEqual([0.5, 1, 1.5]);
  expect(await heightsWith({ traversable: 1 })).toEqual([0.5, 1, 1.5, 3, 3.5]);
});

it('lets a crowd walk from the room, under the gate, and over the bridge or up the stairs', async () => {
  const { level } = await serveOnce({ levelFile });
  const crowd = createCrowd({ level, assets: [asset], random: new Random(1) });
  const goals = [
    { x: 16, z: -10, y: 2.5 },
    { x: -5, z: -6, y: 3.5 },
  ];
  const rows = goals.map((_, at) => rowOf(spawnCharacter(crowd, { asset, x: -18 + at * 3, z: -12 })));
  for (const [at, { x, z }] of goals.entries()) goTo(crowd, rows[at], x, z, 1.3);

  const heights = () => rows.map((row) => feetHeightOf(crowd, row));
  for (let index = 1; index <= 1400; index++) {
    const before = heights();
    stepCrowd(crowd, { index, time: index / 20 });
    expect(Math.max(...heights().map((height, at) => Math.abs(height - before[at])))).toBeLessThan(0.21);
  }
  const { x, z } = crowd.transforms;
  expect(rows.map((row, at) => Math.hypot(x[row] - goals[at].x, z[row] - goals[at].z) < 0.6)).toEqual([
    true,
    true,
  ]);
  expect(heights()).toEqual(goals.map(({ y }) => expect.closeTo(y)));
});

it("lets a crowd cross a file's marked objects, but not into a pen that is no part of its ground", async () => {
  const marked = (x, z) => ({ x, y: [0, 0.9], z, extras: { traversable: true } });
  const pen = [marked([6, 6.3], [6, 12]), marked([6.3, 12], [6, 6.3])];
  const blocks = [{ x: [-12, 12], y: [-1, 0], z: [-12, 12] }, marked([-9, 9], [-0.15, 0.15]), ...pen];
  const source = await writeBlockLevel(join(folder, 'hurdle.gltf'), blocks);
  const [{ level }] = await Promise.all([serveOnce({ levelFile: { source } }), loadPhysics()]);
  const crowd = createCrowd({ level, assets: [asset], random: new Random(1) });
  createArena({ crowd, character: asset }).physics.dispose();
  expect([...crowd.navigation.links.values()].filter(({ start }) => Math.abs(start.z) > 2)).toEqual([]);

  const row = rowOf(spawnCharacter(crowd, { asset, x: 0, z: -3 }));
  goTo(crowd, row, 0, 3, 1.3);
  const floor = feetHeightOf(crowd, row);
  let highest = 0;
  for (let index = 1; index <= 160; index++) {
    stepCrowd(crowd, { index, time: index / 20 });
    highest = Math.max(highest, feetHeightOf(crowd, row) - floor);
  }
  expect([highest, crowd.transforms.z[row] > 2.4]).toEqual([expect.closeTo(1, 0.7), true]);
});

it('lets a player walk both over the gate and under it, and start again after a fall', async () => {
  const { fetched: level } = await serveOnce({ levelFile });
  await loadPhysics();
  const crowd = createCrowd({ level, assets: [asset], random: new Random(1) });
  const arena = createArena({ crowd, character: asset, spawnPoint: () => ({ x: 3, z: -12 }) });
  const player = addPlayer(arena, '');
  /** Runs for some ticks, and gives where it is. A yaw of zero goes along -Z. */
  function run(ticks, yaw, forward = 1) {
    for (let step = 0; step < ticks * 2; step++) {
      movePlayer(arena, player, { right: 0, forward, up: 0, yaw, pitch: 0, buttons: 0 });
      if (step % 2) stepArena(arena, { index: crowd.tick.index + 1, time: crowd.tick.time + 0.05 });
    }
    return player.state;
  }

  while (run(1, Math.PI / 2, 0.5).x > -4.6 && crowd.tick.index < 200);
  run(10, 0, 0);
  while (run(1, Math.PI).z < 0 && crowd.tick.index < 400);
  expect(player.state).toMatchObject({ y: expect.closeTo(3.5, 1), z: expect.closeTo(0, 0) });

  placePlayer(arena, player, { x: -2, y: 0.6, z: 0 });
  expect(run(30, Math.PI / 2).y).toBeCloseTo(0.5, 1);
  expect(player.state.x).toBeLessThan(-7);

  placePlayer(arena, player, { x: 10, y: 1, z: -5 });
  expect(run(20, 0, 0).y).toBeLessThan(-3);
  expect(run(40, 0, 0)).toMatchObject({ x: 3, y: expect.closeTo(0.5, 1), z: -12 });
  arena.physics.dispose();
});

it('refuses a level that is too large before it bakes anything', async () => {
  const log = { info: vi.fn(), warn: vi.fn() };
  const starting = startHost({ assets: {}, levelFile: { ...levelFile, scale: 100 } }, { port: 0, log });
  await expect(starting).rejects.toThrow('yard.gltf: It is 4,000 × 3,000 m and 450 m high');
  expect(log.info).not.toHaveBeenCalled();
});
