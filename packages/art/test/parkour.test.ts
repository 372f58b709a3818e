import { bakeModel, readModelBytes } from '@muster/assets';
import { describe, expect, it } from 'vitest';
import { vec3n } from 'wgpu-matrix';
import { createKnightGlb, KNIGHT_TRAVERSALS } from '../src/index.ts';
import { crossings, furthestApart, KEPT_APART } from './clearance.ts';
import { clipOf, play, posedMesh, read } from './playback.ts';

/** Seconds between samples, off the keys' own rate. */
const STEP = 0.036;
const TOUCHING = 0.002;
const RUN_CYCLE = 2 / 3;
const CAPSULE_RADIUS = 0.35;

const glb = await createKnightGlb();
const knight = await read(glb);
const { model, warnings } = await bakeModel(await readModelBytes(glb, 'knight'), {
  kind: 'animated',
  fit: { height: 1.8, width: 2 },
  lods: false,
  traversals: KNIGHT_TRAVERSALS,
});
const nodes = Object.fromEntries(
  knight
    .getRoot()
    .listNodes()
    .map((node) => [node.getName(), node]),
);

function placeOf(node, name, seconds) {
  play(knight, name, seconds);
  return nodes[node].getWorldTranslation();
}

/** From the root, and without what springs swing. */
function bodyAt(name, seconds) {
  play(knight, name, seconds);
  nodes.Root.setTranslation([0, 0, 0]);
  return {
    vertices: posedMesh(knight).vertices.filter(({ owner }) => !/Plume|Tabard|Hem|Hips|Head/.test(owner)),
  };
}

const between = (from, to, step = STEP) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

describe.each(Object.entries(KNIGHT_TRAVERSALS))('%s', (name, marks) => {
  const { entry, contacts, obstacle } = marks;
  const { height, depth } = obstacle;
  const distance = obstacle.distance - model.skeleton.placement.offset[2];
  const { duration } = clipOf(knight, name);
  const [action, gait, foot] = name.split('_');
  const times = between(gait === 'Run' ? RUN_CYCLE : 0, duration);
  const frames = times.map((seconds) => {
    play(knight, name, seconds);
    return posedMesh(knight);
  });
  const rootAt = (seconds) => placeOf('Root', name, seconds);

  it('starts as the clip that it is entered from', () => {
    if (gait !== 'Run') expect(furthestApart(bodyAt(name, 0), bodyAt('Idle', 0))).toBeLessThan(0.001);
    for (const seconds of gait === 'Run' ? [0, 0.2, 0.4, 0.6] : []) {
      const inRun = (seconds + (foot === 'L' ? 0 : RUN_CYCLE / 2)) % RUN_CYCLE;
      expect(furthestApart(bodyAt(name, seconds), bodyAt('Run', inRun))).toBeLessThan(0.001);
      expect(rootAt(seconds)[2]).toBeCloseTo(seconds * 3.5, 3);
    }
  });

  it('ends in a pose that another clip goes on from', () => {
    const running = ['Run', foot === 'L' ? 0.2 + RUN_CYCLE / 2 : 0.2];
    const next = action === 'Vault' ? ['Fall', 0] : gait === 'Run' ? running : ['Idle', 0];
    expect(furthestApart(bodyAt(name, duration), bodyAt(...next))).toBeLessThan(0.001);
  });

  it('has its root where its marks say', () => {
    expect(distance - rootAt(entry[1])[2]).toBeLessThan(gait === 'Run' ? 0.7 : 0.38);
    // So the lowest obstacle that it is warped to leaves the root above the floor.
    expect(height - rootAt(contacts.ledge)[1]).toBeLessThanOrEqual(gait === 'High' ? 1.26 : 0.5);
    if (contacts.back)
      expect(rootAt(contacts.back)).toEqual([0, expect.closeTo(height), expect.closeTo(distance + depth, 1)]);
    if (contacts.floor) expect(rootAt(contacts.floor)[1]).toBeCloseTo(action === 'Mantle' ? height : 0);
    expect(rootAt(duration)[2] - CAPSULE_RADIUS).toBeGreaterThan(
      distance + (action === 'Mantle' ? 0 : depth),
    );
  });

  it('carries its root forwards with no jolt', () => {
    const step = 1 / 60;
    const path = between(0, duration, step).map(rootAt);
    const velocities = path.slice(1).map((place, at) => vec3n.divScalar(vec3n.sub(place, path[at]), step));
    const jolts = velocities.slice(1).map((velocity, at) => vec3n.distance(velocity, velocities[at]));
    expect(Math.min(...velocities.map(([, , z]) => z))).toBeGreaterThan(-1e-3);
    expect(Math.max(...jolts)).toBeLessThan(2);
  });

  it.each(gait === 'High' ? ['RightHand', 'LeftHand'] : ['RightHand'])(
    'keeps its %s still on the ledge',
    (hand) => {
      const planted = placeOf(hand, name, contacts.ledge);
      expect(Math.hypot(planted[1] - height, planted[2] - distance)).toBeLessThan(0.09);
      const until = contacts.back ? contacts.back - 0.03 : contacts.ledge + (gait === 'High' ? 0.2 : 0.11);
      const slips = between(contacts.ledge, until, 0.007).map((seconds) =>
        vec3n.distance(placeOf(hand, name, seconds), planted),
      );
      expect(Math.max(...slips)).toBeLessThan(0.006);
    },
  );

  it('stays out of the obstacle and the floor', () => {
    const inside = ([, y, z]) =>
      Math.max(
        Math.min(height - y, z - distance, distance + depth - z),
        action === 'Vault' && z > distance ? 0 : -y,
      );
    const found = frames.flatMap(({ vertices }, at) =>
      vertices
        .filter(({ position, owner }) => inside(position) > (/Hem|Tabard/.test(owner) ? 0.03 : 0.006))
        .map(({ owner }) => `${owner} at ${times[at].toFixed(2)}`),
    );
    expect([...new Set(found)].join()).toBe('');
  });

  it('keeps its soles still on the floor and the top', () => {
    const stands = ([, y, z], level) => Math.abs(y - level) < TOUCHING && (level === 0 || z > distance);
    const slips = frames.slice(1).flatMap(({ vertices }, at) =>
      vertices.flatMap(({ position, owner }, vertex) => {
        const last = frames[at].vertices[vertex].position;
        const isDown =
          /Foot|Toe/.test(owner) && [0, height].some((y) => stands(position, y) && stands(last, y));
        return isDown ? [vec3n.distance(position, last)] : [];
      }),
    );
    expect(slips.length).toBeGreaterThan(15);
    expect(Math.max(...slips)).toBeLessThan(0.005);
  });

  // A thigh that is drawn up to the chest passes the tabard's hinge.
  it.each(KEPT_APART.filter(([part]) => part !== 'the tabard'))(
    'keeps %s clear of %s',
    (_part, _others, part, others) => {
      const found = frames.flatMap((frame, at) =>
        crossings(frame, part, others).map((owner) => `${owner} at ${times[at].toFixed(2)}`),
      );
      expect(found.join()).toBe('');
    },
  );
});

it('bakes every marked clip with its hands on the ledge', () => {
  const marked = model.clips.filter(({ traversal }) => traversal);
  expect(warnings).toEqual([]);
  expect(marked.map(({ traversal }) => traversal.hands.length)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 2]);
  for (const { traversal, rootMotion, duration, frameCount } of marked) {
    const frame = Math.round((traversal.contacts.ledge / duration) * (frameCount - 1));
    const { height, distance } = traversal.obstacle;
    for (const [, y, z] of traversal.hands)
      expect(
        Math.hypot(traversal.rise[frame] + y - height, rootMotion[frame * 2 + 1] + z - distance),
      ).toBeLessThan(0.1);
  }
});
