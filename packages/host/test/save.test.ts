import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBallGlb, createCrateGlb } from '@muster/art';
import { despawn, spawnCharacter } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { defineComponent, ROOM_NAME, rowOf, timeOfDayAt } from '@muster/shared';
import { eventually } from '@muster/testing/vitest';
import { matchMaker } from 'colyseus';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readSaveNotes, startHost } from '../src/index.ts';
import { decodeSave, encodeSave } from '../src/save/format.ts';
import { readValues, writeValues } from '../src/save/values.ts';
import { createGame, fakeAssets, step } from './saved-game.ts';

let folder, save, host, log;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'muster-saves-'));
  save = join(folder, 'world.save');
});
afterEach(async () => {
  await stop();
  fs.rmSync(folder, { recursive: true });
});

async function stop() {
  const closing = host?.close();
  host = undefined;
  await closing;
}

async function start(gameOptions, options) {
  await stop();
  log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const game = createGame(gameOptions);
  host = await startHost(game, { port: 0, save, log, ...options });
  return game;
}

/** Saves a game that has run for a while, and gives its crowd. */
async function play(gameOptions, options) {
  const { crowd } = await start(gameOptions, options);
  step(crowd, 40);
  await stop();
  return crowd;
}

async function expectRefused(message, gameOptions) {
  const before = fs.readFileSync(save);
  const files = fs.readdirSync(folder);
  const error = await start(gameOptions).catch((error) => error);
  expect(error.message).toMatch(new RegExp(`^Cannot restore ${save}: .*\\.$`));
  expect(error.message).toContain(message);
  expect([fs.readFileSync(save).equals(before), fs.readdirSync(folder)]).toEqual([true, files]);
}

const saved = () => decodeSave(fs.readFileSync(save));
const savedTick = () => saved().room.crowd.tick.index;
const placesOf = ({ transforms }) => transforms.x.slice(0, 20);

describe('a host with a save', () => {
  it('carries on with its ids, tick, generator and time of day', async () => {
    const { crowd } = await start({ timeOfDay: 10, dayLength: 1 }, { saveNotes: { mine: 1 } });
    step(crowd, 50);
    despawn(crowd, 3);
    await stop();
    expect(await readSaveNotes(save)).toEqual({ mine: 1 });

    const { crowd: restored } = await start({ timeOfDay: 10, dayLength: 1 });
    const facts = (each) => [
      placesOf(each),
      each.tick,
      each.world.size,
      each.random.next(),
      each.world.spawn(),
    ];
    expect(facts(restored)).toEqual(facts(crowd));
    const hoursNow = async () => {
      await host.saveNow();
      return timeOfDayAt(saved().day, 2.5);
    };
    expect(await hoursNow()).toBeCloseTo(11);
    await start({ timeOfDay: 20, dayLength: 1 });
    expect(await hoursNow()).toBeCloseTo(20);
  });

  it('saves at each interval, but only what has changed, and outlives a failure', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const { crowd } = await start({}, { saveInterval: 1 });
    try {
      const saves = () => log.debug.mock.calls.filter(([, message]) => message === 'Saved').length;
      step(crowd);
      vi.advanceTimersByTime(1000);
      await eventually(() => expect(saves()).toBe(2));

      fs.mkdirSync(`${save}.muster-draft`);
      step(crowd);
      vi.advanceTimersByTime(1000);
      await eventually(() => expect(log.error).toHaveBeenCalledOnce());
      expect(savedTick()).toBe(1);
      expect(await (await fetch(`${host.url}/healthz`)).text()).toContain('The last save failed.');

      fs.rmdirSync(`${save}.muster-draft`);
      vi.advanceTimersByTime(1000);
      await eventually(() => expect(saves()).toBe(3));
      vi.advanceTimersByTime(5000);
      await stop();
      expect([saves(), savedTick()]).toEqual([3, 2]);
    } finally {
      vi.useRealTimers();
    }
  });

  it('keeps a broken room out of the file, and replaces it from the last save', async () => {
    const game = await start();
    const broken = game.crowd;
    step(broken, 10);
    await host.saveNow();
    const places = placesOf(broken);
    step(broken, 10);
    Object.assign(broken, { scratch: null });
    const connection = await connect(host.url).catch(() => undefined);
    await connection?.closed;
    await eventually(() => expect(log.error).toHaveBeenCalled());

    if (game.crowd === broken) await matchMaker.createRoom(ROOM_NAME, {});
    expect([game.crowd.tick.index, placesOf(game.crowd)]).toEqual([10, places]);
    await stop();
    expect(savedTick()).toBe(10);
  });

  it('writes through a link, even one to no file, and keeps the mode', async () => {
    const link = join(folder, 'link');
    fs.symlinkSync('world.save', link);
    await play({}, { save: link });
    fs.chmodSync(save, 0o660);
    const reader = fs.openSync(save);
    await play({}, { save: link });
    // It was replaced, and never written over.
    expect(decodeSave(fs.readFileSync(reader)).room.crowd.tick.index).toBe(40);
    fs.closeSync(reader);
    expect([fs.lstatSync(link).isSymbolicLink(), fs.statSync(save).mode & 0o777, savedTick()]).toEqual([
      true,
      0o660,
      80,
    ]);
    await start({}, { save: link });
    await expect(startHost(createGame(), { port: 0, save, log })).rejects.toThrow(
      'another server is using it',
    );
  });

  it.each([
    ['', 'it is a folder'],
    ['missing/world.save', 'there is no folder'],
    ['file/world.save', 'part of its path is a file'],
  ])('refuses at its start to save to "%s"', async (path, message) => {
    fs.writeFileSync(join(folder, 'file'), '');
    await expect(start({}, { save: join(folder, path) })).rejects.toThrow(message);
    expect(fs.readdirSync(folder)).toEqual(['file']);
  });

  it('rejects as it closes if the last save fails', async () => {
    step((await start()).crowd);
    fs.mkdirSync(`${save}.muster-draft`);
    await expect(stop()).rejects.toThrow(`Cannot save to ${save}`);
    expect(savedTick()).toBe(0);
  });

  it('names a behaviour whose state would not come back', async () => {
    const keeping = (state) => ({ behaviours: [{ name: 'scores', save: () => state }] });
    await expect(start(keeping({ byName: new Map() }))).rejects.toThrow('"byName" is a Map');
    await expect(start(keeping({ next() {} }))).rejects.toThrow('"scores" failed to save its state');
  });
});

describe('a save of a game that has changed', () => {
  const Mood = defineComponent('mood', {
    joy: { type: 'u8' },
    gold: { type: 'f32' },
    hat: { type: 'u16', refers: 'asset' },
  });
  const first = {
    assets: fakeAssets(['knight', 'hat']),
    components: [Mood],
    dress: (world, entity) => world.add(entity, Mood, { joy: entity, gold: 300.4, hat: 1 }),
  };

  it('is matched by name, whatever was added, reordered or widened', async () => {
    const before = await play(first);
    const Later = defineComponent('mood', {
      luck: { type: 'f32', initial: 0.5 },
      hat: { type: 'i32', refers: 'asset' },
      gold: { type: 'time' },
      joy: { type: 'f32' },
    });
    const Infection = defineComponent('infection', { days: { type: 'u8', initial: 3 } });
    const { crowd } = await start({
      assets: fakeAssets(['hat', 'dog', 'knight'], ['walk', 'dance', 'idle']),
      components: [Infection, Later],
      dress: (world, entity) => world.add(entity, Infection),
    });
    const { luck, hat, gold, joy } = crowd.world.columns(Later);
    expect([luck[7], hat[7], gold[7], joy[7]]).toEqual([0.5, 0, Math.fround(300.4), 7]);
    expect([crowd.world.count(Later, Infection), crowd.world.columns(Infection).days[7]]).toEqual([20, 3]);
    const shown = ({ assets, models, animators }) => {
      const { name, clips } = assets[models.asset[7]];
      return [name, clips[animators.clip[7]].name, clips[animators.fromClip[7]].name];
    };
    expect([shown(crowd), shown(before)]).toEqual(Array(2).fill(['knight', 'walk', 'idle']));
    expect([log.warn.mock.calls, fs.readdirSync(folder).filter((name) => name.endsWith('backup'))]).toEqual([
      [],
      [],
    ]);
  });

  it.each([
    ['the component "mood"', { components: [] }],
    [
      'the field mood.gold',
      { components: [defineComponent('mood', { joy: Mood.fields.joy, hat: Mood.fields.hat })] },
    ],
    [
      'some values of mood.gold',
      { components: [defineComponent('mood', { ...Mood.fields, gold: { type: 'u8' } })] },
    ],
    ['the clip "walk" of "knight"', { assets: fakeAssets(['knight', 'hat'], ['idle', 'stroll']) }],
    ['the state of "clock"', { behaviours: [] }],
    ["the level's old layout", { size: 60 }],
  ])('is backed up before it loses %s', async (loss, change) => {
    const old = {
      ...first,
      identity: { seed: 1 },
      behaviours: [{ name: 'clock', save: () => 1, restore() {} }],
    };
    await play(old);
    const bytes = fs.readFileSync(save);
    const { crowd } = await start({ ...old, dress: undefined, ...change });
    const [[{ backup }, message]] = log.warn.mock.calls;
    expect(message).toContain(`without ${loss}. The old save is kept as ${backup}`);
    expect(fs.readFileSync(backup).equals(bytes)).toBe(true);
    expect([...placesOf(crowd)].every((x) => Math.abs(x) < crowd.level.size / 2)).toBe(true);
    step(crowd, 20);
  });

  it('never lets the id that a behaviour kept name another entity', async () => {
    const game = { behaviours: [{ name: 'pet', onTick() {} }] };
    const { crowd } = await start(game);
    despawn(crowd, 5);
    const newcomer = spawnCharacter(crowd, { asset: crowd.assets[0], x: 0, z: 0 });
    step(crowd);
    const { world } = (await start(game)).crowd;
    expect([rowOf(newcomer), world.isAlive(5), world.isAlive(newcomer)]).toEqual([5, false, true]);
    await stop();
    await expectRefused('began with other entities or props, and holds no state for "pet"', {
      ...game,
      population: 21,
    });
  });

  it('is refused if it is of another world', async () => {
    const [ball, crate] = ['ball.glb', 'crate.glb'].map((name) => join(folder, name));
    fs.writeFileSync(ball, await createBallGlb());
    fs.writeFileSync(crate, await createCrateGlb());
    const withTower = (source) =>
      Object.assign(createGame(), { assets: { tower: { source, kind: 'model' } } });
    await (await startHost(withTower(ball), { port: 0, save, log })).close();
    await expect(startHost(withTower(crate), { port: 0, save, log })).rejects.toThrow(
      'its tower is ball.glb, not crate.glb',
    );
    await expectRefused('its level is laid out differently', { size: 120 });
    await expectRefused('the model "knight", which this game lacks', { assets: fakeAssets(['orc']) });
    await play({ identity: { scene: 'town', seed: 1 } });
    await expectRefused('(its scene is town, not battle; its seed is 1, not 2)', {
      identity: { scene: 'battle', seed: 2 },
    });
  });
});

describe('a file that is not a whole save', () => {
  const signed = (bytes) =>
    Buffer.concat([bytes.subarray(0, -32), createHash('sha256').update(bytes.subarray(0, -32)).digest()]);

  it('is refused in one line, and left untouched', async () => {
    await play();
    const good = fs.readFileSync(save);
    const withNumber = (at, value) => {
      const bytes = Buffer.from(good);
      bytes.writeUInt32LE(value, at);
      return signed(bytes);
    };
    const short = saved();
    short.room.crowd.world.masks = short.room.crowd.world.masks.slice(1);
    for (const [bytes, message] of [
      [Buffer.alloc(0), 'it is empty'],
      [Buffer.from('{}'), 'it is not a Muster save'],
      [good.subarray(0, 10), 'cut short'],
      [withNumber(8, 2), 'from a newer Muster (its format is version 2'],
      [withNumber(16, 2 ** 32 - 1), 'its contents cannot be read'],
      [withNumber(20, 2 ** 32 - 1), 'its header is impossible'],
      [withNumber(20, 100), 'its contents cannot be read'],
      [await encodeSave(short), 'its entities do not add up'],
    ]) {
      fs.writeFileSync(save, bytes);
      await expectRefused(message);
    }

    const place = fc.oneof(fc.nat(23), fc.nat(good.length - 1));
    const damage = fc.oneof(
      fc
        .tuple(place, fc.integer({ min: 1, max: 255 }))
        .map(([at, bits]) => Buffer.from(good.with(at, good[at] ^ bits))),
      place.map((length) => good.subarray(0, length)),
      fc.uint8Array({ minLength: 1 }).map((tail) => Buffer.concat([good, tail])),
    );
    const property = fc.asyncProperty(damage, async (bytes) => {
      fs.writeFileSync(save, bytes);
      await expectRefused(': it is ');
    });
    await fc.assert(property, { seed: 8, numRuns: 150 });

    fs.writeFileSync(save, good);
    fs.truncateSync(save, 2 ** 33);
    await expect(start()).rejects.toThrow(`it has ${2 ** 33} bytes`);
  });
});

it('gives back any plain data', async () => {
  const number = fc.double().map((value) => value + 0);
  const leaf = fc.oneof(number, fc.string(), fc.float64Array(), fc.uint8Array(), fc.int32Array());
  const property = fc.property(fc.array(fc.array(leaf)), (value) => {
    const { json, arrays } = writeValues(value);
    expect(readValues(json, Buffer.concat(arrays))).toEqual(value);
  });
  await fc.assert(property, { seed: 8 });
});
