import {
  Animator,
  Elevation,
  ModelRenderer,
  Motion,
  playClip,
  rowOf,
  setRate,
  Transform,
} from '@muster/shared';
import { assets, Mood, Plan } from './server.ts';

const clipsOf = (world, entity) => assets[world.columns(ModelRenderer).asset[rowOf(entity)]].clips;

/** All that a game may do to an entity in a tick. */
export const CHANGES = {
  spawn: (server) => server.spawn(),
  despawn({ world, living }, entity) {
    world.despawn(entity);
    living.splice(living.indexOf(entity), 1);
  },
  reuseRowInPlace(server, entity) {
    const { x, z } = server.world.columns(Transform);
    CHANGES.despawn(server, entity);
    server.spawn({ x: x[rowOf(entity)], z: z[rowOf(entity)] });
  },
  reuseRowElsewhere(server, entity) {
    CHANGES.despawn(server, entity);
    server.spawn();
  },
  dash: ({ world, random }, entity) =>
    world.add(entity, Motion, { vx: random.between(-60, 60), vz: random.between(-60, 60) }),
  walk: ({ world, random }, entity) =>
    world.add(entity, Motion, { vx: random.between(-2, 2), vz: random.between(-2, 2) }),
  halt: ({ world }, entity) => world.add(entity, Motion),
  unstream: ({ world }, entity) => world.remove(entity, Motion),
  turn: ({ world, random }, entity) => world.set(entity, Transform, { yaw: random.between(-9, 9) }),
  teleport: ({ world, random }, entity) => world.set(entity, Transform, { x: random.between(-300, 300) }),
  resize: ({ world, random }, entity) => world.set(entity, Transform, { scaleY: random.pick([0.5, 1, 2]) }),
  leap: ({ world, random, tick }, entity) =>
    world.add(entity, Elevation, {
      height: random.next(),
      climb: random.between(0, 9),
      gravity: 9.81,
      since: tick.time,
    }),
  play({ world, random, tick }, entity) {
    const clips = clipsOf(world, entity);
    playClip(world.columns(Animator), rowOf(entity), clips, tick.time, {
      clip: random.pick([...clips.keys()]),
      rate: random.pick([1, random.between(0, 2)]),
      loop: random.next() < 0.7,
      fade: random.pick([0, 0.2, 0.33]),
      phase: random.pick([0, random.next()]),
    });
  },
  changeRate: ({ world, random, tick }, entity) =>
    setRate(world.columns(Animator), rowOf(entity), clipsOf(world, entity), tick.time, random.between(-1, 3)),
  stopShort(server, entity) {
    CHANGES.changeRate(server, entity);
    CHANGES.play(server, entity);
  },
  scribbleOnAnimator({ world, random, tick }, entity) {
    const values = {
      phase: 0.375,
      fromPhase: 0.25,
      fromRate: 2,
      fadeStart: tick.time,
      fadeDuration: 2,
      loop: 0,
    };
    const [name, value] = random.pick(Object.entries(values));
    world.columns(Animator)[name][rowOf(entity)] = value;
  },
  swapModel({ world, random }, entity) {
    world.set(entity, ModelRenderer, {
      asset: random.pick([0, 1]),
      tint: Math.floor(random.next() * 0xffffff),
    });
    world.add(entity, Animator);
  },
  loseAnimator: ({ world }, entity) => world.remove(entity, Animator),
  gainComponent: ({ world, random, tick }, entity) =>
    world.add(entity, Mood, { anger: random.next(), since: tick.time, secret: 7 }),
  changeComponent({ world, random }, entity) {
    if (world.has(entity, Mood)) world.set(entity, Mood, { debt: Math.round(random.between(-2e9, 2e9)) });
  },
  loseComponent: ({ world }, entity) => world.remove(entity, Mood),
  startEffect: ({ effects, random, tick }) =>
    effects.start(random.pick(effects.kinds).name, tick.time, {
      x: random.between(-100, 100),
      z: random.between(-100, 100),
      height: random.between(0, 3),
      yaw: random.between(-9, 9),
      pitch: random.pick([0, 1]),
      size: random.between(0.5, 4),
    }),
  gainPlan: ({ world }, entity) => world.add(entity, Plan),
};
