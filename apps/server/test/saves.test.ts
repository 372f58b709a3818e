import { isCrossing } from '@muster/crowd';
import { addPlayer, removePlayer, restoreRoom, snapshotRoom, stepArena } from '@muster/net-server';
import { createDayClock, rowOf } from '@muster/shared';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { decodeSave, encodeSave } from '../../../packages/host/src/save/format.ts';
import { DUTY, Soldier } from '../src/battle/soldier.ts';
import { Rallied } from '../src/rally.ts';
import { FRONT_GATE } from '../src/town/castle.ts';
import { apart, bakeScenes, createProgressWatcher, inWalls, placeOf, rowsOf, rowsShowing } from './stage.ts';

/** These are worked out again. */
const REPLANNED =
  'field waiting isQueuedForSearch way wayX wayZ wayLeft routeLength stalls bypass goalX goalZ wallX wallZ wallGap'.split(
    ' ',
  );

let build;
const arenas = [];
beforeAll(async () => {
  build = await bakeScenes();
});
afterEach(() => arenas.splice(0).forEach((arena) => arena.physics.dispose()));

function open(scene, crowd) {
  arenas.push(build(scene, { crowd }, { isPlayed: true }));
  return arenas.at(-1);
}

function run(arena, seconds, afterTick = () => {}) {
  for (let left = Math.round(seconds * 20); left > 0; left--) {
    const index = arena.crowd.tick.index + 1;
    stepArena(arena, { index, time: index / 20 });
    if (afterTick(index)) break;
  }
}

/** Through the bytes of a file, into a room that is built afresh. */
async function reopen(arena, scene, crowd) {
  const day = createDayClock();
  const room = snapshotRoom(arena.crowd, arena);
  const bytes = await encodeSave({ origin: { identity: {}, models: {} }, day, firstDay: day, room });
  const restored = open(scene, crowd);
  restoreRoom(restored.crowd, restored, decodeSave(bytes).room, (what) => expect.unreachable(what));
  return restored;
}

/** Of everything that is drawn. */
function columnsOf({ crowd: { world, tick, random } }, ignored = []) {
  const shown = world.components.find(({ name }) => name === 'modelRenderer');
  const entities = [...world.entities].filter((entity) => world.has(entity, shown));
  const columns = { tick, random: random.state, entities };
  for (const component of world.components) {
    const rows = entities.filter((entity) => world.has(entity, component)).map(rowOf);
    for (const [name, column] of Object.entries(world.columns(component))) {
      if (!ignored.includes(name)) columns[`${component.name}.${name}`] = rows.map((row) => column[row]);
    }
  }
  return columns;
}

const statesOf = (arena) => {
  const { crowd, arena: rest } = snapshotRoom(arena.crowd, arena);
  return [crowd.behaviours, crowd.events, crowd.crossings, rest.rules, rest.joints, rest.fields];
};
const propsOf = ({ props }) => [...props].toSorted((a, b) => a.id - b.id);
const expectPropsAlike = (restored, original, metres) => {
  expect(propsOf(restored).map(({ id, look }) => [id, look])).toEqual(
    propsOf(original).map(({ id, look }) => [id, look]),
  );
  for (const { id, body } of original.props) {
    expect(apart(restored.props.withId(id).body.position, body.position)).toBeLessThan(metres);
  }
};

describe('a restored room', () => {
  it.each(['town', 'battle', 'classic'])('is the same %s, and goes on living', async (scene) => {
    const original = open(scene, 200);
    run(original, 20);
    original.crowd.commands.push({ name: 'rally', ...placeOf(original.crowd, 100) });
    run(original, 2);
    const [restored, twin] = [await reopen(original, scene, 200), await reopen(original, scene, 200)];
    const { crowd } = restored;
    expect(columnsOf(restored, REPLANNED)).toEqual(columnsOf(original, REPLANNED));
    expect(statesOf(restored)).toEqual(statesOf(original));
    expect(crowd.world.count(Rallied)).toBeGreaterThan(0);

    for (const arena of [original, restored, twin]) run(arena, 1);
    const strays = rowsOf(crowd).filter(
      (row) => apart(placeOf(crowd, row), placeOf(original.crowd, row)) > 1,
    );
    expect(strays.length).toBeLessThan(20);

    for (const arena of [restored, twin]) run(arena, 5);
    expect(columnsOf(twin)).toEqual(columnsOf(restored));

    const before = rowsOf(crowd).map((row) => placeOf(crowd, row));
    const { watchProgress, stuck } = createProgressWatcher(crowd);
    run(restored, 25, watchProgress);
    expect([rowsOf(crowd).length, inWalls(crowd), [...stuck]]).toEqual([200, [], []]);
    expect([crowd.world.count(Rallied), rowsShowing(crowd, 'banner')]).toEqual([0, []]);
    expect(
      rowsOf(crowd).filter((row, at) => apart(placeOf(crowd, row), before[at]) > 1).length,
    ).toBeGreaterThan(100);
    if (scene !== 'battle') return;
    const fighters = rowsOf(crowd).filter((row) => crowd.world.columns(Soldier).duty[row] === DUTY.fight);
    const { columns } = crowd.behaviours[0].save();
    expect(columns.reduce((sum, column) => sum + column.fighters, 0)).toBe(fighters.length);
    expect(columns.every(({ roster }) => roster.every((entity) => crowd.world.isAlive(entity)))).toBe(true);
  });

  it('carries on over a link, and opens a portcullis that was shut', async () => {
    const original = open('town', 400);
    run(original, 56);
    const findCrosser = () => original.crowd.navigation.crossings.find(({ tick }) => tick > 5);
    run(original, 14, findCrosser);
    const row = rowOf(findCrosser().entity);
    const restored = await reopen(original, 'town', 400);
    const isGateOpen = () => restored.crowd.obstacles.isClear(FRONT_GATE.x, FRONT_GATE.z, 0.25);
    expect([isCrossing(restored.crowd, row), isGateOpen()]).toEqual([true, false]);
    while (isCrossing(original.crowd, row)) {
      for (const arena of [original, restored]) run(arena, 0.05);
      expect(placeOf(restored.crowd, row)).toEqual(placeOf(original.crowd, row));
    }
    expect(isCrossing(restored.crowd, row)).toBe(false);
    run(restored, 76 - restored.crowd.tick.time);
    expect(isGateOpen()).toBe(true);
  });

  it('keeps props, pieces, joints and bombs, and leaves no ghost of a player', async () => {
    const original = open('town', 0);
    const { props, crowd } = original;
    const first = propsOf(original).length;
    const [gate, crate] = propsOf(original);
    const player = addPlayer(original, 'Ann');
    const [cart] = rowsShowing(crowd, 'cart');
    const high = { ...crate.body.position, y: crate.body.position.y + 20 };
    const bob = props.spawn({ shape: { kind: 'sphere', radius: 0.2 }, position: high, userData: () => {} });
    const pivot = { ...high, x: high.x + 2 };
    props.addJoint({ kind: 'ball', prop: bob, anchor: pivot });
    props.addField({
      kind: 'strain',
      shape: { kind: 'sphere', radius: 0.5 },
      position: crate.body.position,
      strength: 99,
    });
    props.addField({ kind: 'anchor', shape: { kind: 'sphere', radius: 1 }, position: high, duration: 1 });
    gate.body.angularVelocity = { x: 0, y: 8, z: 0 };
    original.rules.find(({ name }) => name === 'bombs').onAction(original, player, 'throw');
    Object.assign(player.state, placeOf(crowd, cart));
    run(original, 0.5);

    const restored = await reopen(original, 'town', 0);
    expect(restored.props.withId(crate.id)).toBeUndefined();
    expectPropsAlike(restored, original, 1e-6);
    expect(restored.crowd.world.isAlive(player.entity)).toBe(false);
    removePlayer(original, player);
    for (const arena of [original, restored]) run(arena, 0.75);
    expectPropsAlike(restored, original, 0.25);
    expect([restored.crowd.world.size, restored.physics.fields.size]).toEqual([crowd.world.size, 1]);
    const { x, y, z } = restored.props.withId(bob.id).body.position;
    expect(Math.hypot(x - pivot.x, y - pivot.y, z - pivot.z)).toBeCloseTo(2, 1);

    // The bomb bursts, the planks go and the crate comes back.
    run(restored, 35);
    expect(restored.props.size).toBe(first + 1);
  });
});
