import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect as openSocket } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createCrowd } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { createLevel, Random, REFUSALS } from '@muster/shared';
import { readMetrics } from '@muster/testing';
import { createScratchFolder, eventually } from '@muster/testing/vitest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createLog, startHost } from '../src/index.ts';

const TOKEN = 'open:sesame-1234';
const BEARER = { authorization: `Bearer ${TOKEN}` };
const basic = (password) => ({ authorization: `Basic ${btoa(`me:${password}`)}` });
const GAME = {
  assets: {},
  dayLength: 0,
  createCrowd: () => createCrowd({ level: createLevel({ size: 50 }), assets: [], random: new Random(1) }),
};

async function start(options, game) {
  const entries = [];
  const log = createLog({ level: 'debug', stream: { write: (line) => entries.push(JSON.parse(line)) } });
  const host = await startHost({ ...GAME, ...game }, { port: 0, adminToken: TOKEN, log, ...options });
  onTestFinished(() => host.close());
  const ask = (path, headers, method = 'GET', body) => fetch(host.url + path, { headers, method, body });

  /** Byte for byte, since `fetch` would tidy the path. */
  async function send(line, headers = ['Host: localhost'], body = '') {
    const socket = openSocket(new URL(host.url).port, '127.0.0.1');
    const head = [`${line} HTTP/1.1`, ...headers, `Content-Length: ${body.length}`, 'Connection: close'];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    const answer = await text(socket);
    return { status: Number(answer.split(' ')[1]), body: answer.split('\r\n\r\n')[1] };
  }

  const metrics = () => readMetrics(host.url);
  return { host, entries, ask, send, metrics };
}

describe('administration', () => {
  it.each(['', '   ', 'short', 'with a space in it', 'pässwörter-sind-lang'])(
    'refuses the token %j',
    async (adminToken) => {
      await expect(start({ adminToken })).rejects.toThrow('at least 12');
    },
  );

  it('changes and shows nothing without the token', async () => {
    const { host, ask, metrics } = await start();
    const client = await connect(host.url);
    const call = `/monitor/api/room/call?roomId=${client.roomId}&method=disconnect&args=[]`;
    const guarded = [
      ['/admin/rooms'],
      ['/ADMIN/rooms/'],
      ['/admin/rooms/main', 'DELETE'],
      ['/admin/save', 'POST'],
      ['/monitor/'],
      ['/monitor/api'],
      [call],
    ];
    const wrong = [
      {},
      { authorization: 'Bearer' },
      { authorization: `Bearer ${TOKEN}x` },
      basic(''),
      basic('open'),
    ];
    for (const [path, method] of guarded) {
      for (const headers of wrong) expect((await ask(path, headers, method)).status, path).toBe(401);
    }
    expect((await metrics())['refusals_total{reason="admin"}']).toBe(guarded.length * wrong.length);

    // What a browser that remembers the password would send for another site.
    expect((await ask('/admin/rooms', basic(TOKEN))).status).toBe(401);
    for (const from of [
      {},
      { 'sec-fetch-site': 'cross-site', referer: host.url },
      { 'sec-fetch-site': 'same-site' },
      { 'sec-fetch-site': 'none' },
      { referer: 'http://127.0.0.1:1/' },
    ]) {
      const answer = await ask(call, { ...basic(TOKEN), ...from, origin: 'http://127.0.0.1:1' });
      expect([answer.status, answer.headers.get('access-control-allow-origin')]).toEqual([403, null]);
    }

    for (const path of ['/', '/__healthcheck', '/matchmake', '/matchmake/muster', '/api/reference']) {
      expect(await (await ask(path)).text(), path).toBe('Not Found\n');
    }
    for (const method of ['create', 'query', 'remoteRoomCall', 'gracefullyShutdown', 'constructor']) {
      const answer = await ask(`/matchmake/${method}/muster`, {}, 'POST', '{}');
      expect(answer.ok, method).toBe(false);
      expect(await answer.text()).not.toContain(client.roomId);
    }
    expect(await metrics()).toMatchObject({ rooms: 1, clients: 1 });

    const page = await ask('/monitor/', basic(TOKEN));
    expect([page.status, page.headers.get('x-frame-options')]).toEqual([200, 'DENY']);
    const script = await ask(
      `/monitor/${/<script[^>]+src="([^"]+)"/.exec(await page.text())[1]}`,
      basic(TOKEN),
    );
    expect(await script.text()).toContain('api/room');
    const inspect = `/monitor/api/room?roomId=${client.roomId}`;
    for (const headers of [BEARER, { ...basic(TOKEN), referer: `${host.url}/monitor/` }]) {
      expect((await (await ask(inspect, headers)).json()).clients).toHaveLength(1);
    }
  });

  it('lists rooms, sets the time in one and closes it, and the metrics and the log follow', async () => {
    const onAuth = ({ token }) => token === 'a-users-secret' && { id: 'someone' };
    const { host, ask, metrics, entries } = await start({ maxClients: 1, maxRooms: 2 }, { onAuth });
    const enter = () => connect(host.url, { token: 'a-users-secret' });
    const [first, second] = [await enter(), await enter()];
    await expect(enter()).rejects.toMatchObject({ code: REFUSALS.serverFull });
    await expect(connect(host.url, { token: 'a-wrong-secret' })).rejects.toThrow('sign-in');
    expect(await metrics()).toMatchObject({
      rooms: 2,
      clients: 2,
      paused_rooms: 0,
      'refusals_total{reason="server-full"}': 1,
      'refusals_total{reason="unauthorised"}': 1,
    });
    expect((await (await ask('/admin/rooms', BEARER)).json()).rooms).toMatchObject([
      { id: first.roomId, isMain: true, clients: 1, timeOfDay: '07:45' },
      { id: second.roomId, isMain: false, clients: 1 },
    ]);

    const setTime = (id, body) => ask(`/admin/rooms/${id}/time-of-day`, BEARER, 'PUT', body);
    for (const body of ['{"time":"25:00"}', '{"time":3}', '{', '', 'null']) {
      expect((await setTime('main', body)).status, body).toBe(400);
    }
    expect((await setTime('nowhere', '{"time":"17:30"}')).status).toBe(404);
    expect((await setTime(second.roomId, '{"time":"17:30"}')).status).toBe(200);
    await eventually(() => expect([first.timeOfDayAt(0), second.timeOfDayAt(0)]).toEqual([7.75, 17.5]));
    expect((await ask('/admin/save', BEARER, 'POST')).status).toBe(409);

    expect((await ask(`/admin/rooms/${second.roomId}`, BEARER, 'DELETE')).status).toBe(204);
    expect((await second.closed).reason).toBe('room-closed');
    const { resumeToken } = first;
    first.detach();
    await eventually(async () => expect(await metrics()).toMatchObject({ rooms: 1, clients: 0 }));
    await (await connect(host.url, { resume: resumeToken, token: 'a-users-secret' })).close();
    await eventually(async () =>
      expect(await metrics()).toMatchObject({ clients: 0, paused_rooms: 1, reconnections_total: 1 }),
    );

    expect(entries.filter(({ room }) => room === second.roomId).map(({ msg }) => msg)).toEqual(
      expect.arrayContaining(['A room opened', 'A client joined', 'A client left', 'A room closed']),
    );
    for (const secret of [TOKEN, '-secret', resumeToken.split(':').at(-1)]) {
      expect(JSON.stringify(entries)).not.toContain(secret);
    }
  });
});

describe('HTTP', () => {
  it('serves only what is inside the page’s folder, and answers nonsense plainly', async () => {
    const folder = createScratchFolder();
    for (const name of ['page/.git', 'page/sub', 'page-private'])
      mkdirSync(join(folder, name), { recursive: true });
    for (const name of ['secret.html', 'page/.env', 'page/.git/config', 'page-private/index.html']) {
      writeFileSync(join(folder, name), 'secret');
    }
    for (const name of ['index.html', 'viewer.html', 'sub/100% é.js'])
      writeFileSync(join(folder, 'page', name), 'public');
    const links = {
      'out.html': '../secret.html',
      up: '..',
      beside: '../page-private',
      env: '.env',
      in: 'viewer.html',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'page', name));
    symlinkSync('page', join(folder, 'current'));
    const { send, entries } = await start({ pageDirectory: join(folder, 'current') });

    for (const path of ['/', '/?room=a', '/viewer', '/in', '/sub/100%25%20%C3%A9.js']) {
      expect(await send(`GET ${path}`), path).toEqual({ status: 200, body: 'public' });
    }
    const outside = String.raw`/../secret.html /%2e%2e/secret.html /sub/..%2f..%2fsecret.html /..\secret.html
      /..%5csecret.html /%252e%252e/secret.html /.env /%2eenv /.git/config /out /out.html /up/secret.html /beside
      /beside/ /env /sub /levels/..%2f..%2fsecret.html /${'a'.repeat(5000)}`;
    for (const path of [...outside.split(/\s+/), `/${folder}/secret.html`]) {
      expect(await send(`GET ${path}`), path).toEqual({ status: 404, body: 'Not Found\n' });
    }

    const bad = { status: 400, body: 'Bad Request\n' };
    for (const path of ['/%', '/%c0%af', '/index.html%00', '/levels/%zz', '/admin/%', 'http://localhost/']) {
      expect(await send(`GET ${path}`), path).toEqual(bad);
    }
    const matchmake = 'POST /matchmake/join/muster';
    for (const name of ['a b', 'a@b', '[', 'a:99999'])
      expect(await send(matchmake, [`Host: ${name}`], '{}')).toEqual(bad);
    expect(await send(matchmake, undefined, '{')).toEqual(bad);
    expect((await send(matchmake, undefined, JSON.stringify({ a: 'a'.repeat(20_000) }))).status).toBe(413);
    const proxied = await send(matchmake, ['Host: a', 'X-Forwarded-Proto: https, http'], '{}');
    expect(proxied.status).toBe(REFUSALS.version);
    expect(entries.filter(({ level }) => level === 'error')).toEqual([]);
  });

  it('says that it is shutting down, and does not wait long for a client that never answers', async () => {
    const { host, ask } = await start();
    const socket = openSocket(new URL(host.url).port, '127.0.0.1');
    socket.write(
      'GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n' +
        'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n',
    );
    expect(String(await once(socket, 'data'))).toContain('101');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const closing = host.close();
    const answer = await ask('/healthz');
    expect([answer.status, await answer.json()]).toEqual([
      503,
      { status: 'down', problems: ['The server is shutting down.'] },
    ]);
    vi.advanceTimersByTime(1000);
    await Promise.all([closing, once(socket, 'close')]);
  });
});

describe('the log', () => {
  it.each(['json', 'pretty'])('keeps names as text and leaves out tokens, as %s', (format) => {
    let written = '';
    const log = createLog({ format, secrets: ['s3cr"et'], stream: { write: (line) => (written += line) } });
    const name = 'Eve\u001b[2J\u009b\u202e\nINFO: forged';
    log.debug({}, 'too fine');
    log.warn({ player: name, token: 'abc123', join: { token: 'abc123' } }, `${name} said s3cr"et`);
    log.error({ err: new Error(name) }, 'It broke');
    expect(written).not.toMatch(/abc123|s3cr|too fine|^INFO|(?!\n)\p{Cc}|\u202e/mu);
    expect(written).toContain('operation.test.ts');
    if (format === 'json')
      expect(JSON.parse(written.split('\n')[0])).toMatchObject({ level: 'warn', player: name });
    else expect(written).toMatch(/^\[[\d:]+\] WARN: Eve.* said \[hidden\]/);
  });
});
