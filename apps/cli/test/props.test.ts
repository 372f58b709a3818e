import { BUTTONS } from '@muster/character';
import { MAX_PROPS } from '@muster/net-server';
import {
  INTERPOLATION_SECONDS,
  ModelRenderer,
  NO_ENTITY,
  POSITION_STEP,
  rotationOf,
  rowOf,
  Transform,
} from '@muster/shared';
import { describe, expect, it, vi } from 'vitest';
import { largestCorrection, SLOW_LINK, startPlayground } from './playground.ts';

const at = (x, y, z) => ({ x, y, z });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const CRATE = {
  shape: { kind: 'box', halfSize: at(0.4, 0.4, 0.4) },
  mass: 30,
  look: { asset: 0, tint: 0x123456 },
};
const BALL = {
  ...CRATE,
  shape: { kind: 'sphere', radius: 0.4 },
  mass: 4,
  restitution: 0.5,
  angularDamping: 1.2,
};
const SPHERE = { shape: { kind: 'sphere', radius: 30 }, position: at(0, 0, 0) };

/** As the renderer would read it. */
function drawn({ connection: { world, props } }, { id }) {
  const entity = props.get(id)?.entity ?? NO_ENTITY;
  if (!world.isAlive(entity)) return undefined;
  const columns = { ...world.columns(Transform), ...world.columns(ModelRenderer), revision: world.revisions };
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[rowOf(entity)]]));
}

function expectAsOnServer(client, prop) {
  const { position, rotation } = prop.body;
  const seen = drawn(client, prop);
  const { x, y, z, w } = rotationOf(seen);
  expect(apart(seen, position)).toBeLessThan(POSITION_STEP);
  expect(Math.abs(x * rotation.x + y * rotation.y + z * rotation.z + w * rotation.w)).toBeCloseTo(1, 5);
}

describe('a client', () => {
  it('sees a prop come, fly evenly, rest where the server has it and go, as does a latecomer', async () => {
    const path = new Map();
    const onTick = ({ props }, { time }) => {
      for (const { body } of props) path.set(time, { ...body.position });
    };
    const { arena, errors, join, run } = await startPlayground({ rules: [{ name: 'path', onTick }] });
    const client = await join(SLOW_LINK);
    await run(1);
    const look = { ...CRATE.look, scale: at(1, 2, 3) };
    const throwing = { position: at(29, 1, 0), velocity: at(5, 8, 0), angularVelocity: at(3, 2, 5) };
    const prop = arena.props.spawn({ ...CRATE, ...throwing, look });

    const frames = [];
    await run(5, () => frames.push({ time: client.time - INTERPOLATION_SECONDS, seen: drawn(client, prop) }));
    const [born] = path.keys();
    expect(frames.map(({ seen }) => seen !== undefined)).toEqual(frames.map(({ time }) => time >= born));
    const flight = frames.filter(({ time }) => time > born && time < born + 1.4);
    expect(flight.length).toBeGreaterThan(80);
    for (const { time, seen } of flight) expect(seen.x).toBeCloseTo(path.get(born).x + 5 * (time - born), 2);

    const latecomer = await join();
    await run(0.3);
    expect(prop.body.isAsleep).toBe(true);
    for (const each of [client, latecomer]) {
      expectAsOnServer(each, prop);
      expect(drawn(each, prop)).toMatchObject({ tint: 0x123456, scaleX: 1, scaleY: 2, scaleZ: 3 });
    }

    const gone = arena.crowd.tick.time + 0.05;
    arena.props.remove(prop);
    await run(0.6, () =>
      expect(drawn(client, prop) !== undefined).toBe(client.time - INTERPOLATION_SECONDS < gone),
    );
    expect([client.connection.props.size, client.connection.world.size, errors]).toEqual([0, 0, []]);
  });

  it('is sent not a byte for sleeping props, and does no work for them', async () => {
    const { arena, join, run } = await startPlayground();
    const client = await join({ latency: 0 });
    async function bytesInTwoSeconds() {
      // The crowd's packets grow with the tick's number.
      const count = () => client.proxy.bytesDown - client.connection.bytesReceived;
      const before = count();
      await run(2);
      return count() - before;
    }
    await run(2);
    const empty = await bytesInTwoSeconds();
    const props = Array.from({ length: 20 }, (_, index) =>
      arena.props.spawn({ ...CRATE, position: at(index * 2, 1, 0), rotation: rotationOf({ roll: index }) }),
    );
    expect(await bytesInTwoSeconds()).toBeGreaterThan(empty + 2000);
    await run(4);
    const before = props.map((prop) => drawn(client, prop));
    expect(props.filter(({ body }) => !body.isAsleep)).toEqual([]);
    expect(await bytesInTwoSeconds()).toBe(empty);
    expect(client.connection.replica.roster.size).toBe(0);
    expect(props.map((prop) => drawn(client, prop))).toEqual(before);
    for (const prop of props) expectAsOnServer(client, prop);
  });

  it('can join an arena that is full of props, each of its own kind', async () => {
    const warn = vi.spyOn(console, 'warn');
    const { arena, join, run } = await startPlayground();
    const props = Array.from({ length: MAX_PROPS }, (_, index) =>
      arena.props.spawn({
        ...CRATE,
        position: at(index / 7, 9, 0),
        simulated: false,
        look: { asset: 0, tint: index },
      }),
    );
    const client = await join();
    await run(0.3);
    expect(props.map((prop) => drawn(client, prop)?.tint)).toEqual([...props.keys()]);
    expect(warn).not.toHaveBeenCalled();
  });

  it('that draws no frames keeps only the last second of what is gone', async () => {
    const { arena, clients, join, run } = await startPlayground();
    const client = await join();
    clients.delete(client);
    await run(4, () =>
      arena.props.spawn({ ...CRATE, position: at(0, 50, 0), simulated: false, lifetime: 0.1 }),
    );
    expect(client.connection.props.size).toBeLessThan(80);
    clients.add(client);
    await run(0.6);
    expect([client.connection.props.size, client.connection.world.size]).toEqual([0, 0]);
  });

  it('lists a field while it lasts, and for a second if it acts once', async () => {
    const { arena, join, run } = await startPlayground();
    const lasting = arena.props.addField({ ...SPHERE, kind: 'anchor', duration: 'persistent' });
    const { props } = (await join()).connection;
    await run(0.1);
    const once = arena.props.addField({ ...SPHERE, kind: 'strain', strength: 3 });
    await run(0.8);
    expect(props.fields).toEqual([lasting, once]);
    await run(0.5);
    expect(props.fields).toEqual([lasting]);
    arena.props.removeField(lasting);
    await run(0.2);
    expect(props.fields).toEqual([]);
  });
});

describe('with 150 ms of latency each way, a player', () => {
  it('is blocked by a prop, stands on one and is blown by a wind, with no correction', async () => {
    const { arena, play, run } = await startPlayground({ channels: { mist: 'ignore' } });
    const shape = { kind: 'box', halfSize: at(3, 1, 0.2) };
    arena.props.spawn({ shape, position: at(0, 1, -5), mobility: 'stationary', channel: 'mist' });
    const door = arena.props.spawn({
      shape,
      position: at(0, 1, -2),
      mobility: 'stationary',
      look: CRATE.look,
    });
    arena.props.spawn({
      shape: { kind: 'box', halfSize: at(3, 0.4, 6) },
      position: at(0, 0.4, -10),
      mass: 1e5,
    });
    const wind = { kind: 'force', direction: at(1, 0, 0), strength: 2000, duration: 'persistent' };
    arena.props.addField({ ...wind, shape: { kind: 'box', halfSize: at(5, 5, 1) }, position: at(0, 0, -8) });
    const client = await play(SLOW_LINK);
    const { pilot } = client;
    await run(1);
    pilot.corrections.length = 0;
    async function go(seconds, buttons = 0) {
      await run(seconds, () => Object.assign(pilot.input, { forward: 1, buttons }));
      await run(0.8, () => Object.assign(pilot.input, { forward: 0, buttons: 0 }));
    }

    await go(1);
    expect(pilot.pose.z).toBeCloseTo(-1.43, 1);
    door.body.enabled = false;
    await run(0.6);
    expect(drawn(client, door)).toBeUndefined();
    await go(0.3);
    await go(1.8, BUTTONS.jump);
    expect(pilot.pose.z).toBeLessThan(-9);
    expect(pilot.pose.y).toBeCloseTo(0.8, 1);
    expect(pilot.pose.x).toBeGreaterThan(0.1);
    expect(largestCorrection(pilot)).toBeLessThan(0.01);
  });

  it.for([
    ['crate', CRATE],
    ['ball', BALL],
  ])('pushes a %s at once, and is neither drawn inside it nor pulled far back', async ([, options]) => {
    const { arena, play, run } = await startPlayground();
    const prop = arena.props.spawn({ ...options, position: at(0, 0.4, -2) });
    const client = await play(SLOW_LINK);
    const { pilot } = client;
    await run(1);
    const worst = { gap: Infinity, furthest: 0, pulledBack: 0 };
    let lead;
    await run(3, (seconds) => {
      pilot.input.forward = Number(seconds < 1.5);
      const { x, z } = drawn(client, prop);
      if (prop.body.position.z > -2.001) lead = -2 - z;
      worst.gap = Math.min(worst.gap, Math.hypot(pilot.pose.x - x, pilot.pose.z - z) - 0.75);
      worst.furthest = Math.min(worst.furthest, pilot.pose.z);
      worst.pulledBack = Math.max(worst.pulledBack, pilot.pose.z - worst.furthest);
    });
    expect(lead).toBeGreaterThan(0.15);
    expect(worst.furthest).toBeLessThan(-4);
    expect(worst.gap).toBeGreaterThan(-0.1);
    expect(worst.pulledBack).toBeLessThan(0.35);

    prop.body.sleep();
    await run(5);
    expectAsOnServer(client, prop);
    expect(apart(client.connection.props.get(prop.id).body.position, prop.body.position)).toBeLessThan(0.001);
  });
});
