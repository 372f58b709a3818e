import { BUTTONS, createMoveInput } from '@muster/character';
import { createCrowd, goTo, setSolid, spawnCharacter } from '@muster/crowd';
import { createLevel, InputError, Motion, Random, rowOf } from '@muster/shared';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import {
  addPlayer,
  createArena,
  loadPhysics,
  MAX_FIELDS,
  MAX_PROPS,
  movePlayer,
  stepArena,
} from '../src/index.ts';

const SPEEDS = { idle: 0, walk: 1.3, run: 3.5, attack: 0 };
const SOLDIER = {
  index: 0,
  name: 'soldier',
  kind: 'animated',
  clips: Object.entries(SPEEDS).map(([name, groundSpeed]) => ({
    name,
    groundSpeed,
    duration: 1,
    frameCount: 30,
  })),
  roles: { idle: 0, walk: 1, run: 2, attack: 3 },
};
const box = (x, y = x, z = x) => ({ kind: 'box', halfSize: { x, y, z } });
const sphere = (radius) => ({ kind: 'sphere', radius });
const at = (x, y, z) => ({ x, y, z });
const speedOf = ({ x, y, z }) => Math.hypot(x, y, z);
const CRATE = { shape: box(0.4), position: at(0, 0.4, -2), mass: 30 };
const PIECES = [-1, 1].map((side) => ({
  shape: box(0.15),
  position: at(side * 0.2, 0, 0),
  look: { asset: 0 },
}));

beforeAll(loadPhysics);

function open(rules) {
  const crowd = createCrowd({ level: createLevel({ size: 100 }), assets: [SOLDIER], random: new Random(1) });
  const arena = createArena({ crowd, character: SOLDIER, rules, spawnPoint: () => at(0, 0, 0) });
  onTestFinished(() => arena.physics.dispose());
  return {
    arena,
    crowd,
    props: arena.props,
    spawn: (x, z) => rowOf(spawnCharacter(crowd, { asset: SOLDIER, x, z })),
    /** Every player gives the same input. Forward is -Z. */
    run: (seconds, input = {}, afterTick = () => {}) => {
      for (let left = Math.round(seconds * 20); left > 0; left--) {
        for (const player of [...arena.players, ...arena.players])
          movePlayer(arena, player, { ...createMoveInput(), ...input });
        const index = crowd.tick.index + 1;
        stepArena(arena, { index, time: index / 20 });
        afterTick();
      }
    },
  };
}

/** Runs at a prop for two seconds. */
function runAt(options, input = {}) {
  const { arena, props, run } = open();
  const { state } = addPlayer(arena);
  const { body } = props.spawn(options);
  const most = { speed: 0, height: 0 };
  run(2, { forward: 1, ...input }, () => {
    most.speed = Math.max(most.speed, speedOf(body.velocity));
    most.height = Math.max(most.height, body.position.y);
  });
  return { state, body, most, run };
}

describe('a player who runs into', () => {
  it('a ball sends it rolling, and is hardly slowed', () => {
    const ball = { shape: sphere(0.5), position: at(0, 0.5, -2), mass: 5, restitution: 0.5 };
    const { state, body, most } = runAt(ball);
    expect(state.z).toBeLessThan(-7.5);
    expect(body.position.z).toBeLessThan(state.z - 0.8);
    expect(body.angularVelocity.x).toBeLessThan(-5);
    expect(most.speed).toBeLessThan(7);
  });

  it('a crate slides it along, until it is left to sleep', () => {
    const { state, body, most, run } = runAt(CRATE);
    expect(body.position.z).toBeLessThan(-5);
    expect(most.speed).toBeLessThan(4.5);
    expect(most.height).toBeLessThan(0.6);
    expect(state.z).toBeGreaterThan(-7.5);
    run(4);
    expect(body.isAsleep).toBe(true);
  });

  it('something tall tips it over', () => {
    const { body, run } = runAt({
      shape: box(0.4, 1.2, 0.15),
      position: at(0, 1.2, -2),
      mass: 30,
      friction: 2,
    });
    run(2);
    expect(body.position.y).toBeLessThan(0.45);
  });

  it('something heavy barely moves it', () => {
    const { state, body } = runAt({ ...CRATE, mass: 600 });
    expect(body.position.z).toBeGreaterThan(-2.15);
    expect(state.z).toBeGreaterThan(-1.45);
  });

  it.for([0, 0.3, 0.6])('a feather-light box, %d m off its middle, does not fling it', (x) => {
    const feather = { ...CRATE, position: at(x, 0.4, -2), mass: 0.01 };
    const { most } = runAt(feather, { buttons: BUTTONS.sprint });
    expect(most.speed).toBeGreaterThan(1);
    expect(most.speed).toBeLessThan(9);
    expect(most.height).toBeLessThan(1.2);
  });

  it('a gate swings it open, and its spring shuts it again', () => {
    const { arena, props, run } = open();
    const { state } = addPlayer(arena);
    const prop = props.spawn({ shape: box(0.9, 0.6, 0.06), position: at(-0.3, 0.7, -2), mass: 20 });
    const spring = { stiffness: 50, damping: 35 };
    const hinge = props.addJoint({ kind: 'hinge', prop, anchor: at(-1.2, 0.7, -2), spring });
    let widest = 0;
    run(1.5, { forward: 1 }, () => (widest = Math.max(widest, hinge.angle)));
    expect(widest).toBeGreaterThan(0.8);
    expect(state.z).toBeLessThan(-4);
    run(8);
    expect(Math.abs(hinge.angle)).toBeLessThan(0.1);
  });

  it('a stationary prop stops, until that is switched off', () => {
    const { state, body, run } = runAt({
      shape: box(2, 1, 0.2),
      position: at(0, 1, -2),
      mobility: 'stationary',
    });
    expect(state.z).toBeGreaterThan(-1.5);
    body.enabled = false;
    run(1, { forward: 1 });
    expect(state.z).toBeLessThan(-4);
  });
});

describe('a force field', () => {
  const blast = { kind: 'force', shape: sphere(8), falloff: 'linear', strength: 8, ignoreMass: true };

  it('throws props, players and the crowd alike, less far from further off', () => {
    const knocked = [];
    const { arena, crowd, props, spawn, run } = open([
      { name: 'ear', onKnockBack: (_, row) => knocked.push(row) },
    ]);
    const [near, far, outside, fallen] = [spawn(6, 0), spawn(9, 0), spawn(11, 0), spawn(3, 2)];
    const { state } = addPlayer(arena);
    const { body } = props.spawn({ shape: sphere(0.2), position: at(2, 0.9, -4), gravity: false });
    Object.assign(state, { x: -2 });
    setSolid(crowd, fallen, false);
    run(0.25);
    props.addField({ ...blast, position: at(2, 0.9, 0) });
    run(0.05);
    expect(body.velocity.z).toBeCloseTo(-4, 1);
    expect(state.impulseX / arena.mover.settings.mass).toBeCloseTo(-4, 1);
    expect([near, far].map((row) => crowd.agents.shoveX[row])).toEqual([
      expect.closeTo(4),
      expect.closeTo(1),
    ]);
    expect(new Set(knocked)).toEqual(new Set([near, far]));

    run(2);
    const { x } = crowd.transforms;
    expect(state.x).toBeLessThan(-2.1);
    expect(x[near]).toBeGreaterThan(7);
    expect([x[outside], x[fallen]]).toEqual([11, 3]);
  });

  it('that is far too strong throws the crowd at its fastest', () => {
    const { crowd, props, spawn, run } = open();
    const row = spawn(1, 0);
    run(0.25);
    props.addField({ ...blast, position: at(0, 0, 0), strength: 1e6 });
    run(0.05);
    expect(crowd.agents.shoveX[row]).toBeGreaterThan(30);
  });

  it('that lasts keeps pushing until it is removed, and only the channels that it names', () => {
    const { arena, crowd, props, spawn, run } = open();
    const row = spawn(0, 5);
    const { state } = addPlayer(arena);
    const wind = { ...blast, shape: box(45), falloff: 'none', position: at(0, 0, 0), duration: 'persistent' };
    const places = () => [state.x, crowd.transforms.x[row]];
    props.addField({ ...wind, direction: at(-1, 0, 0), strength: 30, channels: ['prop'] });
    run(1);
    expect(places()).toEqual([0, 0]);

    const field = props.addField({ ...wind, direction: at(1, 0, 0), strength: 25 });
    run(1.5);
    for (const x of places()) expect(x).toBeGreaterThan(1);
    props.removeField(field);
    run(2);
    const rested = places();
    run(1);
    expect(places()).toEqual(rested);
  });
});

describe('a prop', () => {
  it('breaks into props that have their own looks and lifetimes', () => {
    const breaks = [];
    const { props, run } = open([{ name: 'ear', onBreak: (_, ...what) => breaks.push(what) }]);
    const pieces = [{ ...PIECES[0], lifetime: 1 }, PIECES[1]];
    const crate = props.spawn({ ...CRATE, breakable: { threshold: 1, pieces } });
    props.addField({ kind: 'strain', shape: sphere(1), position: CRATE.position, strength: 2 });
    run(0.05);
    const [brief, lasting] = props;
    expect(breaks).toEqual([[crate, [brief, lasting]]]);
    expect([brief.look, brief.body.mass]).toEqual([{ asset: 0 }, 15]);
    run(0.9);
    expect(props.size).toBe(2);
    run(0.15);
    expect([...props]).toEqual([lasting]);
    expect(brief.body.isRemoved).toBe(true);
  });

  it('is gone when it falls out of the world, is killed or loses its body', () => {
    const { crowd, props, run } = open();
    props.spawn({ ...CRATE, position: at(500, 0, 0) });
    props.spawn({ ...CRATE, position: at(9, 0.4, 0) });
    const [stripped, kept] = [-9, 0].map((x) => props.spawn({ ...CRATE, position: at(x, 0.4, 0) }));
    run(0.1);
    props.addField({ kind: 'kill', shape: sphere(1), position: at(9, 0, 0) });
    stripped.body.remove();
    run(3);
    expect([...props]).toEqual([kept]);
    expect(crowd.world.size).toBe(1);
  });

  it.for([
    ['on the ground is walked round', 0.4, true],
    ['overhead is walked under', 3, false],
  ])('%s, and at rest is not in the stream', ([, y, isAvoided]) => {
    const { crowd, props, spawn, run } = open();
    props.spawn({ ...CRATE, position: at(0.1, y, 0), gravity: false });
    const row = spawn(0, -6);
    goTo(crowd, row, 0, 6, 1.3);
    let nearest = Infinity;
    run(
      14,
      {},
      () => (nearest = Math.min(nearest, Math.hypot(crowd.transforms.x[row] - 0.1, crowd.transforms.z[row]))),
    );
    expect(nearest > 0.75).toBe(isAvoided);
    expect(crowd.transforms.z[row]).toBeGreaterThan(5);
    expect(crowd.world.count(Motion)).toBe(1);
  });

  it('that is moved by code makes those in its way step aside', () => {
    const { crowd, props, spawn, run } = open();
    const row = spawn(0.1, 3);
    const { body } = props.spawn({ ...CRATE, simulated: false });
    let nearest = Infinity;
    run(5, {}, () => {
      body.moveTo(at(0, 0.4, body.position.z + 0.1));
      const { x, z } = crowd.transforms;
      nearest = Math.min(nearest, Math.hypot(x[row], z[row] - body.position.z));
    });
    expect(nearest).toBeGreaterThan(0.75);
  });

  it.for([
    [{ mobility: 'static' }, /stationary or movable/],
    [{ shape: { kind: 'mesh' } }, /shape is one of/],
    [{ shape: { kind: 'hull', points: Array(300).fill(1) } }, /64 points/],
    [{ mass: -1 }, /mass/],
    [{ lifetime: NaN }, /lifetime/],
    [{ look: { asset: 1 } }, /index of an asset/],
    [{ look: { asset: 0, tint: -1 } }, /tint/],
    [{ look: { asset: 0, scale: 0 } }, /scale/],
    [{ look: { asset: 0, offset: { x: 1 } } }, /offset/],
    [{ breakable: { threshold: 1, pieces: [{ ...PIECES[0], look: { asset: 7 } }] } }, /index of an asset/],
  ])(
    'is refused with bad options (%#), and leaves nothing behind',
    ([options, message]: [object, RegExp]) => {
      const { arena, props } = open();
      const bodies = arena.physics.bodies.size;
      const spawn = () => props.spawn({ ...CRATE, ...options });
      expect(spawn).toThrow(InputError);
      expect(spawn).toThrow(message);
      expect([props.size, arena.physics.bodies.size]).toEqual([0, bodies]);
    },
  );

  it('or a field past the limit is refused, and pieces count before they break off', () => {
    const { props } = open();
    const breakable = { ...CRATE, mobility: 'stationary', breakable: { threshold: 1, pieces: PIECES } };
    const all = Array.from({ length: MAX_PROPS / 2 }, () => props.spawn(breakable));
    expect(() => props.spawn(CRATE)).toThrow(`at most ${MAX_PROPS} props`);
    props.remove(all[0]);
    props.remove(all[0]);
    props.spawn(CRATE);
    expect([props.hasRoomFor(CRATE), props.hasRoomFor(breakable)]).toEqual([true, false]);

    const add = () => props.addField({ kind: 'anchor', shape: sphere(1), position: at(0, 0, 0) });
    for (let count = 0; count < MAX_FIELDS; count++) add();
    expect(add).toThrow(`at most ${MAX_FIELDS} fields`);
  });
});
