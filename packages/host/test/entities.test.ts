import { ART_URL, createKnightGlb } from '@muster/art';
import { createCrowd, despawn, findNeighbours, raiseWall, spawnCharacter } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { addPlayer, createArena } from '@muster/net-server';
import { createLevel, defineComponent, Random, rowOf } from '@muster/shared';
import { eventually } from '@muster/testing/vitest';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createLog, startHost } from '../src/index.ts';

const TOKEN = 'open-sesame-1234';
const Fever = defineComponent(
  'fever',
  {
    heat: { type: 'f32', initial: 37, range: [30, Infinity], replicated: true, editable: true, unit: '°C' },
    doses: { type: 'u8', editable: true },
    stage: { type: 'u8', choices: { well: 0, ill: 3 }, editable: true },
    isKnown: { type: 'u8', format: 'boolean', editable: true },
    cough: { type: 'i32', initial: -1, refers: 'clip', editable: true },
    gift: { type: 'u16', refers: 'asset', editable: true },
    source: { type: 'i32', initial: 9 },
  },
  { category: 'Illness' },
);

let host;
let crowd;
let arena;
const lines = [];

beforeAll(async () => {
  const game = {
    assets: {
      knight: {
        source: createKnightGlb,
        sourceCode: [ART_URL],
        kind: 'animated',
        roles: ['idle', 'walk'],
        lods: false,
      },
    },
    createCrowd: ({ knight }) =>
      (crowd = createCrowd({
        level: createLevel({ size: 100 }),
        assets: [knight],
        random: new Random(1),
        components: [Fever],
      })),
    createArena: (crowd, { knight }) => (arena = createArena({ crowd, character: knight, links: false })),
  };
  const log = createLog({ stream: { write: (line) => lines.push(line) } });
  host = await startHost(game, {
    port: 0,
    adminToken: TOKEN,
    log,
    cacheDirectory: process.env.MUSTER_CACHE_DIR,
  });
});
afterAll(() => host.close());

function spawn(x = 0, z = 0) {
  const entity = spawnCharacter(crowd, { asset: crowd.assets[0], x, z });
  crowd.world.add(entity, Fever);
  onTestFinished(() => {
    if (crowd.world.isAlive(entity)) despawn(crowd, rowOf(entity));
  });
  return entity;
}

/** A body that is text is sent as it is. */
async function ask(entity, body, token = TOKEN) {
  const response = await fetch(`${host.url}/admin/rooms/main/entities/${entity}`, {
    method: body === undefined ? 'GET' : 'PATCH',
    headers: { authorization: `Bearer ${token}` },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

const valuesOf = ({ components }, name) => components.find((each) => each.name === name).values;

describe("an entity's route", () => {
  it('gives the declarations and values of its components, server-only fields included', async () => {
    const { components } = await ask(spawn());
    expect(components.map(({ name }) => name)).toContain('agent');
    expect(components.map(({ name }) => name)).not.toContain('light');
    expect(components.at(-1)).toMatchObject({
      name: 'fever',
      category: 'Illness',
      fields: { heat: { unit: '°C', editable: true, range: [30, 3.4e38] } },
      values: { heat: 37, source: 9 },
    });
  });

  it('sends an edit to every client, and keeps the crowd sound', async () => {
    const entity = spawn(20, 20);
    const row = rowOf(entity);
    const clients = await Promise.all([connect(host.url), connect(host.url, { components: [Fever] })]);
    onTestFinished(() => Promise.all(clients.map((client) => client.close())));
    raiseWall(crowd, { x: -20, z: 10, yaw: 0, halfWidth: 0, halfDepth: 0, radius: 3 });

    const answer = await ask(entity, {
      transform: { x: -21, z: 10, yaw: Math.PI * 2.5 },
      agent: { team: 4 },
      fever: { heat: 41.5, stage: 3, cough: 1 },
    });
    const { x, z, yaw } = valuesOf(answer, 'transform');
    expect(Math.hypot(x + 20, z - 10)).toBeGreaterThan(3);
    expect(Math.hypot(x + 21, z - 10)).toBeLessThan(4);
    expect(yaw).toBeCloseTo(Math.PI / 2);
    expect(valuesOf(answer, 'agent').facingX).toBeCloseTo(1);

    await eventually(() => {
      expect(findNeighbours(crowd, x, z, 1, new Int32Array(4), 1 << 4)).toBe(1);
      for (const client of clients) {
        client.update();
        const local = rowOf(client.replica.roster.localAt(row));
        const [transform, fever] = ['transform', 'fever'].map((name) =>
          client.world.columns(client.world.components.find((each) => each.name === name)),
        );
        expect(fever.heat[local]).toBe(41.5);
        expect(transform.x[local]).toBeCloseTo(x, 0);
      }
    });
    expect(lines.join()).toContain('An administrator edited an entity');
    expect(lines.join()).not.toContain(TOKEN);
  });

  it.each([
    [{ fever: { source: 1 } }, 'fever.source is not declared editable.'],
    [{ fever: { heat: 29 } }, 'fever.heat must be from 30 to'],
    [{ fever: { heat: 1e39 } }, 'fever.heat must be from 30 to'],
    [{ fever: { heat: '40' } }, 'fever.heat must be a finite number.'],
    [{ fever: { heat: null } }, 'fever.heat must be a finite number.'],
    [{ fever: { doses: 256 } }, 'fever.doses must be from 0 to 255.'],
    [{ fever: { doses: 1.5 } }, 'fever.doses must be a whole number.'],
    [{ fever: { stage: 1 } }, 'fever.stage must be one of 0 (well), 3 (ill).'],
    [{ fever: { isKnown: 2 } }, 'fever.isKnown must be from 0 to 1.'],
    [{ fever: { cough: 500 } }, "fever.cough must be the index of one of its model's"],
    [{ fever: { gift: 1 } }, "fever.gift must be the index of one of the game's 1 asset."],
    [{ fever: { constructor: 1 } }, 'fever has no field "constructor".'],
    [{ fever: 3 }, 'Send values by component and field'],
    [{ light: { intensity: 1 } }, 'This entity has no component "light".'],
    [{ transform: { z: 51 } }, 'transform.z must be from -50 to 50.'],
    [{ transform: { scaleZ: 0 } }, 'transform.scaleZ must be from 0.1 to 10.'],
  ])('refuses %j, and applies nothing beside it', async (changes, message) => {
    const entity = spawn();
    const before = await ask(entity);
    expect(await ask(entity, { modelRenderer: { tint: 0xff0000 }, ...changes })).toEqual({
      status: 400,
      error: expect.stringContaining(message),
    });
    expect(await ask(entity)).toEqual(before);
  });

  it('undoes a whole request when there is no room at the new place', async () => {
    const entity = spawn();
    const before = await ask(entity);
    vi.spyOn(crowd.obstacles, 'findClearSpot').mockReturnValueOnce(false);
    expect(await ask(entity, { fever: { doses: 2 }, transform: { x: 5 } })).toEqual({
      status: 400,
      error: 'There is no room anywhere near 5, 0.',
    });
    expect(await ask(entity)).toEqual(before);
  });

  it('refuses to place a player, whose moves would undo it', async () => {
    expect((await ask(addPlayer(arena).entity, { transform: { x: 5 } })).status).toBe(409);
  });

  it('refuses a stale or malformed id, a malformed body and a wrong token', async () => {
    const stale = spawn();
    despawn(crowd, rowOf(stale));
    const tenant = spawn();
    const edit = { fever: { doses: 1 } };
    expect(rowOf(tenant)).toBe(rowOf(stale));
    for (const id of [stale, tenant + 2 ** 32]) expect((await ask(id, edit)).status).toBe(404);
    for (const id of ['-1', '1.5', 'first']) expect((await ask(id, edit)).status).toBe(400);
    for (const body of ['', '[]', '{', '{"fever":{"heat":1e999}}'])
      expect((await ask(tenant, body)).status).toBe(400);
    for (const body of [undefined, edit]) expect((await ask(tenant, body, 'not-the-token')).status).toBe(401);
    expect(valuesOf(await ask(tenant), 'fever')).toMatchObject({ doses: 0, heat: 37 });
  });
});
