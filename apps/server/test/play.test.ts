import { BUTTONS, createMoveInput } from '@muster/character';
import { isPerforming, teleport } from '@muster/crowd';
import { addPlayer, movePlayer, placePlayer, removePlayer, stepArena } from '@muster/net-server';
import { createLevel, wallBetween } from '@muster/shared';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Health } from '../src/battle/soldier.ts';
import { SCENES } from '../src/index.ts';
import { FUSE_SECONDS, MOST_BOMBS } from '../src/play/bombs.ts';
import { RETURN_SECONDS } from '../src/play/toys.ts';
import { FRONT_GATE } from '../src/town/castle.ts';
import { STACK_SITES, YARD_START } from '../src/town/yard.ts';
import {
  apart,
  bakeScenes,
  isMoving,
  isPlaying,
  placeOf,
  rowsOf,
  rowsShowing,
  watchEffects,
} from './stage.ts';

const [STACK, ANCHORED] = STACK_SITES;

let build;
beforeAll(async () => {
  build = await bakeScenes();
});

function open(scene, options, level) {
  const arena = build(scene, options, { level, isPlayed: true });
  const { crowd } = arena;
  onTestFinished(() => arena.physics.dispose());

  /** Only the first player gives the input. Its camera is as it starts: behind it, and looking a little down. */
  function run(seconds, input = {}, afterTick = () => {}) {
    for (let left = Math.round(seconds * 20); left > 0; left--) {
      for (const [index, player] of [...arena.players].entries()) {
        const camera = { ...createMoveInput(), yaw: player.state.yaw + Math.PI, pitch: -0.25 };
        for (let step = 0; step < 2; step++)
          movePlayer(arena, player, { ...camera, ...(index === 0 && input) });
      }
      const index = crowd.tick.index + 1;
      stepArena(arena, { index, time: index / 20 });
      afterTick();
    }
  }
  return {
    arena,
    crowd,
    run,
    act: (name, seconds, input, afterTick) => {
      run(0.05, { ...input, buttons: BUTTONS[name] });
      run(seconds, input, afterTick);
    },
    named: (name) => [...arena.props].filter(({ look }) => crowd.assets[look?.asset]?.name === name),
  };
}

describe('a newcomer', () => {
  const level = createLevel({
    size: 60,
    walls: [wallBetween(-9, 0, 9, 0, 3)],
    spawnAreas: [{ name: 'ground', x: 0, z: 0, radius: 20 }],
  });
  const cases = Object.keys(SCENES).flatMap((scene) => [
    [scene, 'its own', undefined],
    [scene, "a user's", level],
  ]);

  it.for(cases)('to %s on %s level stands clear, in its own colour, and can throw', ([scene, , given]) => {
    const { arena, crowd, act, run } = open(scene, { crowd: 60, level: given && 'level.glb' }, given);
    const players = [1, 2, 3, 4].map(() => addPlayer(arena));
    const starts = players.map(({ state }) => ({ ...state }));
    run(0.5);
    for (const [index, { state, tint }] of players.entries()) {
      expect(apart(state, starts[index])).toBeLessThan(0.01);
      expect(arena.mover.modes[state.mode].name).toBe('walking');
      expect(players.filter((other) => other.tint === tint || apart(other.state, state) < 1)).toHaveLength(1);
      expect(crowd.models.tint).not.toContain(tint);
    }
    const effects = watchEffects(crowd);
    act('throw', FUSE_SECONDS + 0.5);
    expect(effects().blast.some((blast) => Math.abs(apart(blast, starts[0]) - 9) < 4)).toBe(true);
  });
});

describe("the town's yard", () => {
  it('has a stack that a first throw breaks, and one that is anchored. All comes back, and sleeps', () => {
    const { arena, crowd, act, named, run } = open('town', { crowd: 40 });
    const cratesAt = (site) => named('crate').filter(({ body }) => apart(body.position, site) < 1.2);
    const [crates, anchored] = [named('crate').length, cratesAt(ANCHORED)];
    const [thrower, victim] = [addPlayer(arena), addPlayer(arena)];
    expect(apart(thrower.state, YARD_START)).toBe(0);
    placePlayer(arena, victim, { x: STACK.x + 1, z: STACK.z + 2.5 });
    const [stood, bystander] = [{ ...victim.state }, rowsOf(crowd).at(-1)];

    act('throw', FUSE_SECONDS - 0.2);
    teleport(crowd, bystander, STACK.x, STACK.z - 4.6);
    let isThrown = false;
    run(
      1,
      {},
      () => (isThrown ||= crowd.agents.airTicks[bystander] > 0 && isPlaying(crowd, bystander, 'hit')),
    );
    expect([named('crate').length, named('plank').length, named('bomb').length]).toEqual([crates - 6, 36, 0]);
    expect(apart(victim.state, stood)).toBeGreaterThan(2);
    expect(apart(thrower.state, YARD_START)).toBeLessThan(0.1);
    expect(isThrown).toBe(true);

    removePlayer(arena, thrower);
    removePlayer(arena, victim);
    let walks = false;
    run(
      RETURN_SECONDS + 6,
      {},
      () => (walks ||= !isPerforming(crowd, bystander) && isMoving(crowd, bystander)),
    );
    expect(walks).toBe(true);
    expect([cratesAt(STACK).length, cratesAt(ANCHORED).length]).toEqual([6, anchored.length]);
    expect(named('plank')).toEqual([]);
    expect([...arena.props].filter(({ body }) => body.isSimulated && !body.isAsleep)).toEqual([]);
  });

  it('has an anchor that keeps a stack whole under a direct hit', () => {
    const { arena, crowd, act, named } = open('town', { crowd: 0 });
    const anchored = named('crate').filter(({ body }) => apart(body.position, ANCHORED) < 1.2);
    placePlayer(arena, addPlayer(arena), { x: ANCHORED.x + 0.6, z: ANCHORED.z + 8.6, yaw: Math.PI });
    const effects = watchEffects(crowd);
    act('throw', FUSE_SECONDS + 0.6);
    expect(apart(effects().blast[0], ANCHORED)).toBeLessThan(2.5);
    expect(anchored.map(({ body }) => body.isRemoved)).toEqual([false, false, false]);
  });

  it('lets a player have only so many bombs alight', () => {
    const { arena, act, named } = open('town', { crowd: 0 });
    addPlayer(arena);
    let most = 0;
    for (let throws = 0; throws < 4; throws++)
      act('throw', 0.75, { pitch: 0.5 }, () => (most = Math.max(most, named('bomb').length)));
    expect(most).toBe(MOST_BOMBS.each);
  });

  it('has balls that a slash sends rolling', () => {
    const { arena, crowd, act, named } = open('town', { crowd: 0 });
    const [{ body }] = named('ball');
    const { x, z } = body.position;
    placePlayer(arena, addPlayer(arena), { x, z: z - 1.5, yaw: 0 });
    const effects = watchEffects(crowd);
    act('slash', 1.5);
    expect(body.position.z).toBeGreaterThan(z + 2);
    expect(apart(effects().sparks[0], { x, z })).toBeLessThan(0.6);
  });
});

describe('in town, a player is stopped by', () => {
  it('the portcullis, but only while it is down', () => {
    const { arena, run } = open('town', { crowd: 0 });
    function getsIn() {
      const player = addPlayer(arena);
      placePlayer(arena, player, { x: FRONT_GATE.x, z: FRONT_GATE.z + 2, yaw: Math.PI });
      run(1, { forward: 1, yaw: 0 });
      removePlayer(arena, player);
      return player.state.z < FRONT_GATE.z;
    }
    const tries = [0, 56, 16].map((wait) => (run(wait), getsIn()));
    expect(tries).toEqual([true, false, true]);
  });

  it('a cart', () => {
    const { arena, crowd, run } = open('town', { crowd: 0 });
    const [cart] = rowsShowing(crowd, 'cart');
    const player = addPlayer(arena);
    const { x, z } = placeOf(crowd, cart);
    placePlayer(arena, player, { x: x + 4, z });
    let nearest = Infinity;
    run(
      1.5,
      { forward: 1, yaw: Math.PI / 2 },
      () => (nearest = Math.min(nearest, apart(player.state, placeOf(crowd, cart)))),
    );
    expect(nearest).toBeGreaterThan(1.1);
    expect(nearest).toBeLessThan(1.5);
  });
});

describe('a slash', () => {
  it('shoves another player', () => {
    const { arena, act } = open('classic', { crowd: 0 });
    const [{ state }, other] = [addPlayer(arena), addPlayer(arena)];
    const ahead = { x: state.x + Math.sin(state.yaw), z: state.z + Math.cos(state.yaw) };
    placePlayer(arena, other, ahead);
    act('slash', 1.5);
    expect(apart(other.state, state)).toBeGreaterThan(2);
  });

  it('wounds a soldier, who falls at last, and whom a bomb then leaves lying', () => {
    const { arena, crowd, act, run } = open('battle', { crowd: 2 });
    const [row, enemy] = rowsOf(crowd);
    const { points } = crowd.world.columns(Health);
    const player = addPlayer(arena);
    const { state } = player;
    const ahead = [state.x + Math.sin(state.yaw), state.z + Math.cos(state.yaw)];
    function keepAhead() {
      teleport(crowd, enemy, 30, 30);
      if (points[row] > 0) teleport(crowd, row, ...ahead);
    }
    points[row] = 60;
    run(0.3, {}, keepAhead);
    act('slash', 1.2, {}, keepAhead);
    expect(points[row]).toBeGreaterThan(0);
    expect(points[row]).toBeLessThan(30);
    act('slash', 1.2, {}, keepAhead);
    expect([points[row], isPlaying(crowd, row, 'death')]).toEqual([0, true]);

    act('throw', FUSE_SECONDS, { pitch: -2 });
    const [lay, stood] = [placeOf(crowd, row), { ...state }];
    run(1);
    expect(apart(state, stood)).toBeGreaterThan(0.5);
    expect([placeOf(crowd, row), isPlaying(crowd, row, 'death')]).toEqual([lay, true]);
  });
});
