import { describe, expect, it } from 'vitest';
import { NODE_20, run, writeProject } from './installed.ts';

const APP = `
import { defineRoom, defineServer, matchMaker, Room } from '@colyseus/core';
import { defineComponent, InputError, Transform, World } from 'muster';
import { readModelFile } from 'muster/assets';
import { connect } from 'muster/client';
import { addCrowdRoom, defineGame } from 'muster/server';

const Fever = defineComponent('fever', { heat: { type: 'u8', initial: 39, replicated: true } });
let serverWorld;
const game = defineGame({
  characters: { knight: { count: 5, components: [Fever] } },
  players: false,
  setUp: ({ world }) => (serverWorld = world),
});
const server = defineServer({
  greet: false,
  rooms: { chat: defineRoom(class extends Room {}) },
  express: (app) => void app.use(crowd.routes),
});
const crowd = await addCrowdRoom(server, game, { cacheDirectory: process.env.MUSTER_CACHE_DIR });
await server.listen(0, '127.0.0.1');
await matchMaker.createRoom('chat', {});

const url = 'http://127.0.0.1:' + server.transport.server.address().port + '/muster';
const connection = await connect(url, { components: [Fever] });
while (connection.world.count(Fever) < 5) await new Promise((resolve) => setTimeout(resolve, 20, connection.update()));

console.log(JSON.stringify({
  rooms: (await matchMaker.query()).map(({ name }) => name).sort(),
  worlds: [serverWorld, connection.world].map((world) => world instanceof World && world.count(Transform, Fever)),
  isInputError: await readModelFile('absent.glb').catch((error) => error instanceof InputError),
}));
await connection.close();
await server.gracefullyShutdown();
`;

describe("an app's own Colyseus server, on Node 20", () => {
  it('shares one Colyseus with the package, whose entries share one of each class', async () => {
    const output = await run(writeProject('own-server', { 'app.js': APP }), NODE_20, 'app.js');
    expect(JSON.parse(/^\{"rooms".*/m.exec(output)[0])).toEqual({
      rooms: ['chat', 'muster'],
      worlds: [5, 5],
      isInputError: true,
    });
  });
});
