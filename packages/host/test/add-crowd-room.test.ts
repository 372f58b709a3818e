import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBallGlb } from '@muster/art';
import { createCrowd, spawnCharacter } from '@muster/crowd';
import { connect, fetchLevel } from '@muster/net-client';
import { createArena } from '@muster/net-server';
import { createLevel, PROTOCOL_VERSION, Random, readBakedModel, ROOM_NAME, urlOn } from '@muster/shared';
import { eventually } from '@muster/testing/vitest';
import { defineRoom, defineServer, matchMaker, Room } from 'colyseus';
import { Client } from 'colyseus.js';
import express from 'express';
import { expect, it, onTestFinished, vi } from 'vitest';
import { addCrowdRoom, createLog } from '../src/index.ts';
import { decodeSave } from '../src/save/format.ts';

const log = createLog({ level: 'silent' });

const game = {
  assets: { ball: { source: createBallGlb, kind: 'animated' } },
  createCrowd({ ball }) {
    const crowd = createCrowd({ level: createLevel({ size: 40 }), assets: [ball], random: new Random(1) });
    for (let x = 0; x < 5; x++) spawnCharacter(crowd, { asset: ball, x, z: 9 });
    return crowd;
  },
  createArena: (crowd, { ball }) => createArena({ crowd, character: ball }),
};

class Chat extends Room {
  onCreate() {
    this.onMessage('say', (_client, text) => this.broadcast('said', text));
  }
}

/** As a user writes one. */
async function startOwnServer(options) {
  const server = defineServer({
    greet: false,
    gracefullyShutdown: false,
    rooms: { chat: defineRoom(Chat) },
    express(app) {
      app.use(express.json(), crowd.routes);
      app.post('/admin/echo', (request, response) => response.json(request.body));
    },
  });
  const controller = { ...matchMaker.controller };
  const crowd = await addCrowdRoom(server, game, { log, ...options });
  expect(matchMaker.controller).toEqual(controller);
  onTestFinished(() => crowd.close());
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));
  const root = `http://127.0.0.1:${server.transport.server.address().port}`;
  return { server, crowd, root, url: root + (options?.path ?? '/muster') };
}

async function expectChat(room) {
  const said = new Promise((resolve) => room.onMessage('said', resolve));
  room.send('say', 'hello');
  expect(await said).toBe('hello');
}

it("serves a crowd, its files and its players beside a server's own rooms and routes", async () => {
  const { crowd, root, url } = await startOwnServer({ maxClients: 2, maxRooms: 2 });
  const chat = await new Client(root).joinOrCreate('chat');
  const [player, watcher] = [await connect(url), await connect(url)];
  await eventually(async () =>
    expect(await watcher.audit({ firstRow: 0, rowCount: 5 })).toMatchObject({ compared: 5, mismatches: [] }),
  );
  const model = await fetch(urlOn(watcher.serverUrl, watcher.manifest.assets[0].path));
  expect((await readBakedModel(new Uint8Array(await model.arrayBuffer()))).kind).toBe('animated');
  expect((await fetchLevel(watcher.serverUrl, watcher.manifest)).size).toBe(40);

  const { id } = await player.play({ name: 'Ada' });
  await eventually(() => expect(watcher.facts.players).toBe(1));
  const { resumeToken } = player;
  player.detach();
  // As on Node 20.
  vi.stubGlobal('WebSocket', undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const back = await connect(url, { resume: resumeToken });
  expect([(await back.play({ name: 'Ada' })).id, back.roomId]).toEqual([id, watcher.roomId]);

  const third = await connect(url);
  const fourth = await connect(url, { room: third.roomId });
  await expect(connect(url)).rejects.toMatchObject({ reason: 'full' });
  const join = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };
  for (const method of ['create', 'joinOrCreate']) {
    await expect(new Client(root)[method](ROOM_NAME, join)).rejects.toThrow('under its own path');
  }
  await expect(connect(url, { room: chat.roomId })).rejects.toMatchObject({ reason: 'no-such-room' });
  const admin = await fetch(`${url}/admin/rooms`, {
    headers: { authorization: `Bearer ${crowd.adminToken}` },
  });
  expect((await admin.json()).rooms.map((room) => room.id)).toEqual([watcher.roomId, third.roomId]);
  await expectChat(chat);

  await crowd.close();
  for (const each of [watcher, back, third, fourth]) expect((await each.closed).reason).toBe('shutdown');
  await expect(connect(url)).rejects.toMatchObject({ code: 503 });
  await expectChat(await new Client(root).joinById(chat.roomId));
  const headers = { 'content-type': 'application/json' };
  expect(await (await fetch(`${root}/admin/echo`, { method: 'POST', headers, body: '[1]' })).json()).toEqual([
    1,
  ]);
});

it('saves as that server shuts down, and carries on at the next start', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'muster-'));
  const options = { save: join(folder, 'world.save'), path: '/games/crowd' };
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await startOwnServer(options);
  const connection = await connect(first.url);
  const tickOf = async (each) => (await each.audit({ firstRow: 0, rowCount: 1 })).truth.tick;
  await eventually(async () => expect(await tickOf(connection)).toBeGreaterThan(10));
  const reached = await tickOf(connection);
  await first.server.gracefullyShutdown(false);
  expect(decodeSave(readFileSync(options.save)).room.crowd.tick.index).toBeGreaterThanOrEqual(reached);
  expect((await connection.closed).reason).toBe('shutdown');
  await first.crowd.close();

  const { server, url } = await startOwnServer(options);
  expect(await tickOf(await connect(url))).toBeGreaterThan(reached);
  await expect(addCrowdRoom(server, game, { log })).rejects.toThrow('has a crowd already');
});

it('says why it cannot join a server', async () => {
  const server = defineServer({ rooms: {}, transport: {}, gracefullyShutdown: false });
  await expect(addCrowdRoom(server, game)).rejects.toThrow('default transport');
  await expect(addCrowdRoom({ define() {} }, game)).rejects.toThrow('npm dedupe');
  await expect(addCrowdRoom(server, game, { path: '/' })).rejects.toThrow('a path of its own');
  await expect(addCrowdRoom(server, game, { redis: 'redis://127.0.0.1' })).rejects.toThrow('each process');
});
