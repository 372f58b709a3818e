import { bakeModel, defaultBakeOptions, poseInFileUnits, readModelBytes } from '@muster/assets';
import { describe, expect, it } from 'vitest';
import { vec3n } from 'wgpu-matrix';
import { createKnightGlb } from '../src/index.ts';
import { crossings, furthestApart, KEPT_APART } from './clearance.ts';
import { clipOf, extent, play, posedMesh, read } from './playback.ts';

const SPEEDS = {
  Idle: 0,
  Walk: 1.3,
  Run: 3.5,
  Slash: 0,
  Hit: 0,
  Death: 0,
  Jump: 0,
  Fall: 0,
  Land: 0,
  Crouch: 0,
  Sneak: 1.4,
  Sprint: 7,
  Throw: 0,
};
/** The least share of each that is spent off the ground. The rest never leave it. */
const FLIGHTS = { Run: 0.25, Sprint: 0.5, Jump: 0.75, Fall: 1 };
/** Off the keys' own rate, so that the poses between keys are checked too. */
const SAMPLES = 50;
const PLAYER_ROLES = ['jump', 'fall', 'land', 'crouch', 'sneak', 'sprint', 'throw'];
const TOUCHING = 0.002;
const RELEASE = 0.27;

const glb = await createKnightGlb();
const knight = await read(glb);
const clips = Object.fromEntries(
  Object.keys(SPEEDS).map((name) => {
    const step = clipOf(knight, name).duration / SAMPLES;
    const frames = Array.from({ length: SAMPLES + 1 }, (_, frame) => {
      play(knight, name, frame * step);
      return posedMesh(knight);
    });
    return [name, { step, frames }];
  }),
);

const footOf = (frame, side) =>
  frame.vertices.filter(({ owner }) => owner === `${side}Foot` || owner === `${side}Toe`);
const touches = (frame, side) => footOf(frame, side).some(({ position }) => position[1] < TOUCHING);

describe.each(Object.entries(SPEEDS))('%s', (name, speed) => {
  const { step, frames } = clips[name];

  if (!['Death', 'Jump', 'Land'].includes(name)) {
    it('ends in the pose that it starts in', () => {
      expect(furthestApart(frames[0], frames[SAMPLES])).toBeLessThan(1e-4);
      expect(furthestApart(frames[0], frames[Math.floor(SAMPLES / 4)])).toBeGreaterThan(0.05);
    });
  }

  it('never sinks into the ground', () => {
    expect(Math.min(...frames.map((frame) => extent(frame, 1).min))).toBeGreaterThan(-0.004);
  });

  it.each(name === 'Fall' ? [] : ['Left', 'Right'])(
    'keeps the %s sole still on the ground at its natural speed',
    (side) => {
      const slips = frames.slice(1).flatMap((frame, index) => {
        const before = footOf(frames[index], side);
        return footOf(frame, side).flatMap(({ position: [x, y, z] }, vertex) => {
          const [lastX, lastY, lastZ] = before[vertex].position;
          return Math.max(y, lastY) < TOUCHING ? [Math.hypot(x - lastX, z - lastZ + speed * step)] : [];
        });
      });
      expect(slips.length).toBeGreaterThan(SAMPLES / 2);
      expect(Math.max(...slips)).toBeLessThan(0.004);
    },
  );

  if (name !== 'Death') {
    it('leaves the ground only to run or jump', () => {
      const flying =
        frames.filter((frame) => !touches(frame, 'Left') && !touches(frame, 'Right')).length / SAMPLES;
      if (name in FLIGHTS) expect(flying).toBeGreaterThan(FLIGHTS[name]);
      else expect(flying).toBe(0);
    });
  }

  it.each(KEPT_APART)('keeps %s clear of %s', (_part, _others, part, others) => {
    const found = frames.flatMap((frame, index) =>
      crossings(frame, part, others).map((owner) => `${owner} at ${index}`),
    );
    expect(found.join()).toBe('');
  });
});

it('finds a crossing where there is one: the grip passes through the fist', () => {
  const found = crossings(
    clips.Idle.frames[0],
    ({ owner }) => owner === 'Sword',
    ({ owner }) => owner !== 'Sword',
  );
  expect(found).toEqual(['RightHand']);
});

it.each(['Walk', 'Run', 'Sneak', 'Sprint'])(
  'starts %s as the left foot lands, so that the gaits blend',
  (name) => {
    const { frames } = clips[name];
    expect([frames[SAMPLES - 3], frames[0], frames[8]].map((frame) => touches(frame, 'Left'))).toEqual([
      false,
      true,
      true,
    ]);
  },
);

it.each(['Slash', 'Hit', 'Death', 'Throw'])('starts %s in the idle stance', (name) => {
  expect(furthestApart(clips[name].frames[0], clips.Idle.frames[0])).toBeLessThan(0.03);
});

it('winds the sword up behind the head, then strikes faster and across the body', () => {
  const { frames, step } = clips.Slash;
  const heights = frames[0].vertices.map(({ owner, bind }) => (owner === 'Sword' ? bind[1] : -Infinity));
  const tips = frames.map((frame) => frame.vertices[heights.indexOf(Math.max(...heights))].position);
  const speeds = tips.slice(1).map((tip, frame) => vec3n.distance(tip, tips[frame]) / step);
  const fastest = speeds.indexOf(Math.max(...speeds));
  expect(fastest * step).toBeGreaterThan(0.4);
  expect(fastest * step).toBeLessThan(0.6);
  expect(tips.slice(0, fastest).some(([, y, z]) => y > 1.7 && z < -0.4)).toBe(true);
  expect(tips.slice(fastest).some(([x, y]) => x > 0.5 && y < 0.9)).toBe(true);
});

const lowest = (frame, pattern) =>
  Math.min(...frame.vertices.filter(({ owner }) => pattern.test(owner)).map(({ position }) => position[1]));

it('throws the head back early in a hit', () => {
  const backs = clips.Hit.frames.map(
    ({ vertices }) => vertices.find(({ owner }) => owner === 'Head').position[2],
  );
  const furthest = Math.min(...backs);
  expect(backs[0] - furthest).toBeGreaterThan(0.2);
  expect(backs.indexOf(furthest)).toBeLessThan(SAMPLES / 2);
});

it.each([
  ['Jump', 'Fall'],
  ['Land', 'Idle'],
])('ends %s where %s starts', (first, second) => {
  expect(furthestApart(clips[first].frames[SAMPLES], clips[second].frames[0])).toBeLessThan(0.05);
});

const helmetTop = ({ vertices }) =>
  Math.max(
    ...vertices
      .filter(({ owner, team }) => owner === 'Head' && team === 0)
      .map(({ position }) => position[1]),
  );
const STANDING = helmetTop(clips.Idle.frames[0]);

it.each(['Jump', 'Fall', 'Land'])('holds no rise of its own in %s', (name) => {
  expect(Math.max(...clips[name].frames.map(helmetTop))).toBeLessThan(STANDING + 0.06);
});

it('takes a landing in the knees, early on', () => {
  const tops = clips.Land.frames.map(helmetTop);
  expect(Math.min(...tops)).toBeLessThan(STANDING - 0.2);
  expect(tops.indexOf(Math.min(...tops))).toBeLessThan(SAMPLES * 0.4);
});

it.each(['Crouch', 'Sneak'])('keeps the helmet under 1.25 m in %s', (name) => {
  expect(Math.max(...clips[name].frames.map(helmetTop))).toBeLessThan(1.25);
});

it('lets go of a throw with the hand high and moving forwards fast', () => {
  const { frames, step } = clips.Throw;
  const hand = frames[0].vertices.findIndex(({ owner }) => owner === 'LeftHand');
  const release = Math.round(RELEASE / step);
  const [before, after] = [release - 1, release].map((frame) => frames[frame].vertices[hand].position);
  expect(after[1]).toBeGreaterThan(1.3);
  expect(after[2]).toBeGreaterThan(0.3);
  expect((after[2] - before[2]) / step).toBeGreaterThan(5);
});

describe('the dead knight', () => {
  const { frames } = clips.Death;

  it.each(['Head', 'Chest', 'Hips', 'LeftFoot', 'RightFoot', 'LeftHand', 'RightHand', 'Sword', 'Shield'])(
    'rests its %s on the ground',
    (part) => {
      expect(Math.abs(lowest(frames[SAMPLES], new RegExp(part)))).toBeLessThan(0.01);
    },
  );

  it('lies flat and still', () => {
    expect(extent(frames[SAMPLES], 1).max).toBeLessThan(0.5);
    expect(furthestApart(frames[SAMPLES - 1], frames[SAMPLES])).toBeLessThan(0.01);
  });

  it('touches the ground all through its fall', () => {
    expect(Math.max(...frames.map((frame) => extent(frame, 1).min))).toBeLessThan(0.02);
  });
});

describe('the baked knight', async () => {
  const source = await readModelBytes(glb, 'knight');
  const options = { ...defaultBakeOptions(source), lods: false };
  const { model, warnings } = await bakeModel(source, options);
  const clipFor = (role) => model.clips[model.roles[role]];

  it('has a clip of its own for each role, and the strike of its file', () => {
    expect([warnings, model.standIns]).toEqual([[], undefined]);
    expect(['attack', 'hit', 'death'].map((role) => clipFor(role).name)).toEqual(['Slash', 'Hit', 'Death']);
    expect(source.clips[3].events).toEqual([{ name: 'strike', time: 0.5 }]);
    expect(PLAYER_ROLES.map((role) => clipFor(role).name.toLowerCase())).toEqual(PLAYER_ROLES);
    expect(model.clips.flatMap(({ events = [] }) => events)).toEqual([
      ...source.clips[3].events,
      { name: 'strike', time: RELEASE },
    ]);
  });

  it.each(PLAYER_ROLES)('finds the true speed of its %s, which plays in place', (role) => {
    const { name, groundSpeed, rootMotion } = clipFor(role);
    expect(groundSpeed).toBeCloseTo(SPEEDS[name] * model.skeleton.placement.scale, 1);
    expect(rootMotion).toBeUndefined();
  });

  it('flinches in place, and falls along the path of its hips', () => {
    expect(clipFor('hit').groundSpeed).toBe(0);
    expect(clipFor('hit').rootMotion).toBeUndefined();
    const { rootMotion, frameCount, duration } = clipFor('death');
    const hips = knight
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === 'Hips');
    for (let frame = 0; frame < frameCount; frame++) {
      play(knight, 'Death', (frame / (frameCount - 1)) * duration);
      const [x, , z] = hips.getTranslation().map((value) => value * model.skeleton.placement.scale);
      expect(rootMotion.slice(frame * 2, frame * 2 + 2)).toEqual([
        expect.closeTo(x, 3),
        expect.closeTo(z, 3),
      ]);
    }
    expect(rootMotion.at(-1)).toBeLessThan(-0.5);
  });

  it('ends its fall on the ground', () => {
    const positions = poseInFileUnits(model, { clip: model.roles.death, time: clipFor('death').duration });
    expect(Math.min(...positions.filter((_, at) => at % 3 === 1))).toBeCloseTo(0, 2);
  });

  it('is fitted the same with only the usual clips', async () => {
    const plain = (await bakeModel(source, { ...options, roles: undefined })).model;
    expect(plain.clips).toHaveLength(4);
    expect([plain.footprint, plain.skeleton.placement]).toEqual([model.footprint, model.skeleton.placement]);
  });
});
