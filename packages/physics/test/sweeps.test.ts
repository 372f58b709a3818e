import { createTerrain, groundHeightAt } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createHit } from '../src/index.ts';
import { along, at, box, createWorld, length, sphere, turn } from './world.ts';

const RUNS = 400;

const between = (min, max) =>
  fc.integer({ min: 0, max: 1e6 }).map((step) => min + ((max - min) * step) / 1e6);
const decades = (min, max) => between(min, max).map((power) => 10 ** power);
const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;
const cross = (a, b) => at(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
const unit = (point) => along(at(), point, 1 / length(point));
const points = (reach) => fc.tuple(...Array(3).fill(between(-reach, reach))).map((numbers) => at(...numbers));
const directions = fc.oneof(
  fc.constantFrom(at(1), at(0, 1), at(0, -1), at(0, 0, -1)),
  points(1)
    .filter((point) => length(point) > 0.01)
    .map(unit),
);
const rotations = fc
  .tuple(directions, fc.oneof(fc.constantFrom(0, Math.PI / 2), between(-3, 3)))
  .map((both) => turn(...both));
const sizes = decades(-1.5, 2.5);
const places = fc.constantFrom(at(), at(650.3, 20, -649.1));
const probes = fc.oneof(
  { weight: 3, arbitrary: fc.record({ radius: between(0.05, 1), halfHeight: between(0, 1) }) },
  fc.constant({ radius: 0.3, halfHeight: 0 }),
  fc.constant({ radius: 0, halfHeight: 0 }),
);

const cornersOf = ({ halfSize: { x, y, z } }) =>
  [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z]);
const BOX_TRIANGLES = [
  0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5,
];
const boxes = fc.tuple(sizes, sizes, sizes).map((half) => box(...half));
/** `shape` is given to the world, and `exact` to the formulas below. */
const solids = fc.oneof(
  fc
    .oneof(
      boxes,
      sizes.map(sphere),
      fc.record({
        kind: fc.constantFrom('capsule', 'cylinder'),
        radius: decades(-1, 1.3),
        halfHeight: sizes,
      }),
    )
    .map((shape) => ({ shape, exact: shape })),
  boxes.map((exact) => ({ exact, shape: { kind: 'hull', points: cornersOf(exact) } })),
);
const meshes = boxes.map((exact) => ({
  exact,
  shape: { kind: 'mesh', positions: cornersOf(exact), indices: BOX_TRIANGLES },
}));

function signedDistance({ exact, position, rotation }, point) {
  const offset = along(point, position, -1);
  const twice = along(at(), cross(rotation, offset), 2);
  const { x, y, z } = along(along(offset, twice, -rotation.w), cross(rotation, twice));
  const { kind, radius, halfHeight, halfSize } = exact;
  if (kind === 'sphere') return Math.hypot(x, y, z) - radius;
  if (kind === 'capsule') return Math.hypot(x, Math.max(Math.abs(y) - halfHeight, 0), z) - radius;
  const [a, b, c] =
    kind === 'box'
      ? [Math.abs(x) - halfSize.x, Math.abs(y) - halfSize.y, Math.abs(z) - halfSize.z]
      : [Math.hypot(x, z) - radius, Math.abs(y) - halfHeight, -Infinity];
  return Math.hypot(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0)) + Math.min(Math.max(a, b, c), 0);
}

/** The least value of a convex function, by golden section. */
function least(valueAt, low, high) {
  const inside = () => low + (high - low) * 0.618033988749895;
  let kept = inside();
  let value = valueAt(kept);
  for (let round = 0; round < 50; round++) {
    const tried = kept - low > high - kept ? kept - (kept - low) * 0.381966 : kept + (high - kept) * 0.381966;
    const triedValue = valueAt(tried);
    if (triedValue < value) {
      if (tried < kept) high = kept;
      else low = kept;
      [kept, value] = [tried, triedValue];
    } else if (tried < kept) low = tried;
    else high = tried;
  }
  return value;
}

function gapAt(solid, { radius, halfHeight }, centre) {
  const distanceAt = (up) => signedDistance(solid, along(centre, at(0, up, 0)));
  return (halfHeight ? least(distanceAt, -halfHeight, halfHeight) : distanceAt(0)) - radius;
}

/** A place `gap` metres from the solid, on a line out from its centre. */
function placeAt(solid, probe, outward, gap) {
  let [low, high] = [0, 2000];
  for (let round = 0; round < 48; round++) {
    const middle = (low + high) / 2;
    if (gapAt(solid, probe, along(solid.position, outward, middle)) < gap) low = middle;
    else high = middle;
  }
  return along(solid.position, outward, high);
}

function worldOf(solid) {
  const physics = createWorld();
  physics.add(solid);
  return physics;
}

const placed = (shapes) =>
  fc
    .tuple(shapes, places, rotations)
    .map(([solid, position, rotation]) => ({ ...solid, position, rotation }));

describe('against a convex solid', () => {
  test('a sweep stops at its surface and never passes through, from any gap, at any angle and speed', async () => {
    const hit = createHit();
    const counts = { hits: 0, misses: 0 };
    const gaps = fc.oneof(fc.constant(1e-8), decades(-6, 1));
    const slants = fc.oneof(fc.constant(null), fc.constant(0), decades(-7, 0));
    const property = fc.property(
      placed(fc.oneof(solids, solids, meshes)),
      probes,
      directions,
      gaps,
      directions,
      slants,
      decades(-3, 3.5),
      (solid, probe, outward, gap, heading, slant, metres) => {
        const physics = worldOf(solid);
        const sweep = (from, delta) =>
          physics.sweepCapsule(from, delta, probe.radius, probe.halfHeight, 'pawn', hit);
        const from = placeAt(solid, probe, outward, gap);
        if (slant !== null) {
          // A graze: along the surface, and a little into it.
          expect(sweep(from, along(solid.position, from, -1))).toBe(true);
          heading = along(cross(hit.normal, heading), hit.normal, -slant);
        }
        const delta = along(at(), heading, metres);
        const isHit = sweep(from, delta);
        const gapAfter = (share) => gapAt(solid, probe, along(from, delta, share));
        expect(least(gapAfter, 0, isHit ? hit.fraction : 1)).toBeGreaterThan(-1e-5);
        counts[isHit ? 'hits' : 'misses']++;
        if (!isHit) return;
        expect(hit.startedInside).toBe(false);
        expect(Math.abs(gapAfter(hit.fraction))).toBeLessThan(1e-5);
        expect(hit.distance).toBeCloseTo(hit.fraction * length(delta), 9);
        expect(Math.abs(signedDistance(solid, hit.point))).toBeLessThan(1e-5);
        expect(length(hit.normal)).toBeCloseTo(1, 9);
        expect(dot(hit.normal, delta)).toBeLessThan(0);
        // On an edge of a mesh, a ray has the normal of one of the triangles.
        if (solid.shape.kind === 'mesh' && probe.radius === 0) return;
        // Only along the true normal does the gap open as fast as one moves.
        expect(gapAt(solid, probe, along(along(from, delta, hit.fraction), hit.normal, 0.1))).toBeCloseTo(
          0.1,
          4,
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: RUNS });
    expect(Math.min(counts.hits, counts.misses)).toBeGreaterThan(RUNS / 5);
  });

  test('one depenetration frees a capsule from any depth, and a shallow one is no longer than it must be', async () => {
    const hit = createHit();
    const out = at();
    const property = fc.property(
      placed(solids),
      between(0.05, 1),
      between(0, 1),
      directions,
      fc.oneof(fc.constant(0), between(0, 1)),
      decades(-5, -1.4),
      fc.boolean(),
      (solid, radius, halfHeight, outward, share, depth, isShallow) => {
        const physics = worldOf(solid);
        const probe = { radius, halfHeight };
        const shallow = placeAt(solid, probe, outward, -depth);
        const centre = isShallow ? shallow : along(solid.position, along(shallow, solid.position, -1), share);
        expect(physics.sweepCapsule(centre, outward, radius, halfHeight, 'pawn', hit)).toBe(true);
        expect(hit).toMatchObject({ startedInside: true, fraction: 0 });
        expect(physics.depenetrateCapsule(centre, radius, halfHeight, 'pawn', out)).toBe(true);
        if (isShallow) expect(length(out)).toBeCloseTo(depth, 5);
        const freed = along(centre, out);
        expect(gapAt(solid, probe, freed)).toBeGreaterThan(-1e-6);
        expect(gapAt(solid, probe, freed)).toBeLessThan(0.01);
        expect(physics.depenetrateCapsule(freed, radius, halfHeight, 'pawn', out)).toBe(false);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: RUNS / 2 });
  });

  test('a capsule or a ray that touches a floor may slide along it or leave it, but not enter it', () => {
    const physics = worldOf({ shape: box(700, 1, 700), position: at(0, -1, 0) });
    const hit = createHit();
    for (const [radius, halfHeight] of [
      [0.4, 0.5],
      [0, 0],
    ]) {
      const sweep = (delta) =>
        physics.sweepCapsule(at(650, radius + halfHeight, 3), delta, radius, halfHeight, 'pawn', hit);
      expect(sweep(at(-900, 0, 40))).toBe(false);
      expect(sweep(at(0, 1, 0))).toBe(false);
      expect(sweep(at(1, -0.001, 0))).toBe(true);
      expect(hit.startedInside).toBe(false);
      expect(hit.distance).toBeCloseTo(0, 6);
      expect(hit.normal.y).toBeCloseTo(1, 9);
    }
  });

  test('a capsule that straddles a triangle is pushed to the nearer side', () => {
    const physics = worldOf({
      shape: { kind: 'mesh', positions: [-9, 0, -9, 9, 0, -9, 0, 0, 9], indices: [0, 1, 2] },
    });
    const out = at();
    for (const side of [1, -1]) {
      physics.depenetrateCapsule(at(0, 0.2 * side, 0), 0.4, 0.5, 'pawn', out);
      expect(out.y).toBeCloseTo(0.7 * side, 9);
    }
  });
});

describe('against terrain', () => {
  const terrain = createTerrain(1400, 7, (x, z) => 3 * Math.sin(x * 1.7 + z * z) + x / 100);
  const spots = fc.oneof(
    points(650),
    points(90).map(({ x, z }) => at(Math.round(x) * 7, 0, Math.round(z) * 7)),
  );
  const above = ({ x, z }, metres) => at(x, groundHeightAt(terrain, x, z) + metres, z);

  /** How far the lowest of some points on a sphere is above the ground. */
  function clearance(centre, radius) {
    const heights = [centre.y - radius - groundHeightAt(terrain, centre.x, centre.z)];
    for (let index = 0; index < 24; index++) {
      const { x, y, z } = along(
        centre,
        unit(at(Math.cos(index), -0.5 - (index % 4), Math.sin(index))),
        radius,
      );
      heights.push(y - groundHeightAt(terrain, x, z));
    }
    return Math.min(...heights);
  }

  test('rays and capsules stop on the triangles of groundHeightAt', async () => {
    const physics = worldOf({ shape: { kind: 'terrain', terrain } });
    const hit = createHit();
    const property = fc.property(
      spots,
      probes,
      points(40),
      decades(-3, 1),
      (spot, { radius, halfHeight }, offset, height) => {
        const from = above(spot, height + 2 * radius + halfHeight);
        const delta = along(above(along(spot, offset), halfHeight - 0.01), from, -1);
        expect(physics.sweepCapsule(from, delta, radius, halfHeight, 'pawn', hit)).toBe(true);
        expect(hit.startedInside).toBe(false);
        expect(hit.point.y).toBeCloseTo(groundHeightAt(terrain, hit.point.x, hit.point.z), 5);
        const lowestAt = (share) => along(along(from, delta, hit.fraction * share), at(0, -halfHeight, 0));
        expect(length(along(lowestAt(1), hit.point, -1))).toBeCloseTo(radius, 5);
        expect(
          Math.min(...Array.from({ length: 21 }, (_, step) => clearance(lowestAt(step / 20), radius))),
        ).toBeGreaterThan(-1e-6);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: RUNS });
  });

  test('a ray has the normal of a face, on a grid line too', () => {
    const physics = worldOf({
      shape: { kind: 'terrain', terrain: createTerrain(8, 1, (x, z) => x / 2 - z / 4) },
    });
    const hit = createHit();
    for (const from of [at(1, 9, 2), at(0.5, 9, 0.5), at(0.3, 9, -2), at(0.3, 9, 0.1)]) {
      physics.castRay(from, at(0, -20, 0), 'visibility', hit);
      expect(dot(hit.normal, unit(at(-0.5, 1, 0.25)))).toBeCloseTo(1, 9);
    }
  });

  test('a capsule is lifted out from any depth', async () => {
    const physics = worldOf({ shape: { kind: 'terrain', terrain } });
    const out = at();
    const property = fc.property(spots, decades(-3, 3), (spot, depth) => {
      let centre = above(spot, 0.9 - depth);
      for (let round = 0; round < 8 && physics.depenetrateCapsule(centre, 0.4, 0.5, 'pawn', out); round++)
        centre = along(centre, out);
      const metres = clearance(along(centre, at(0, -0.5, 0)), 0.4);
      expect(metres).toBeGreaterThan(-0.001);
      expect(metres).toBeLessThan(0.05);
    });
    await fc.assert(property, { seed: 4, numRuns: RUNS / 4 });
  });

  test('bodies land on the same triangles', () => {
    const heights = Float32Array.of(0, 2, 0, 1, 0, 3, 0, 1, 0);
    const uneven = { size: 20, samples: 3, heights };
    const physics = worldOf({ shape: { kind: 'terrain', terrain: uneven }, position: at(100, 5, 0) });
    const beads = [at(-7, 0, -6), at(-3, 0, -4), at(2, 0, -6), at(7, 0, -3), at(-4, 0, 3), at(6, 0, 7)].map(
      (spot) =>
        physics.add({
          shape: sphere(0.02),
          position: along(spot, at(100, 9, 0)),
          mass: 1,
          lockMovement: { x: true, z: true },
        }),
    );
    for (let tick = 0; tick < 40; tick++) physics.step(0.05);
    for (const { position } of beads)
      expect(position.y - 5.02).toBeCloseTo(groundHeightAt(uneven, position.x - 100, position.z), 2);
  });
});

describe('in a world of many bodies', () => {
  const hitOf = (physics, from, delta) => {
    const hit = createHit();
    physics.sweepCapsule(from, delta, 0.5, 0.5, 'pawn', hit);
    return { ...hit, body: hit.body?.userData };
  };

  test('a sweep finds the first of them, whatever their order, history or stepping', async () => {
    // Whole numbers make many ties.
    const whole = (reach) =>
      points(reach).map(({ x, y, z }) => at(Math.round(x), Math.round(y / 8), Math.round(z)));
    const layouts = fc.uniqueArray(
      fc.record({
        position: whole(16),
        shape: fc.constantFrom(box(1), box(3, 1, 2), sphere(1), box(90, 0.5, 0.5)),
      }),
      { minLength: 40, maxLength: 60, selector: ({ position }) => JSON.stringify(position) },
    );
    const moves = fc.array(fc.tuple(whole(20), fc.oneof(whole(4), whole(40), fc.constant(at(0, 0, 9)))), {
      minLength: 20,
    });
    const property = fc.property(layouts, moves, (layout, sweeps) => {
      const bodies = layout.map((options, userData) => ({ ...options, userData }));
      const [plain, busy] = [createWorld(), createWorld()];
      for (const options of bodies) plain.add(options);
      for (const options of bodies.toReversed()) {
        busy.add({ ...options, position: at(50, 0, 9), simulated: false }).moveTo(options.position);
        busy.add({ shape: box(2), position: options.position }).remove();
      }
      busy.add({ shape: sphere(), position: at(0, 500, 0), mass: 1 });
      busy.step(0.05);
      const scenery = createWorld();
      const layered = createWorld({ scenery });
      for (const [index, options] of bodies.entries()) {
        if (index % 2) scenery.add(options);
        else layered.add({ ...options, position: at(50, 0, 9), mass: 1 }).moveTo(options.position);
      }
      expect(() => layered.step(0.05)).toThrow('only answers queries');
      const alone = bodies.map(worldOf);
      for (const [from, delta] of sweeps) {
        expect(hitOf(busy, from, delta)).toEqual(hitOf(plain, from, delta));
        expect(hitOf(layered, from, delta)).toEqual(hitOf(plain, from, delta));
        expect(hitOf(plain, from, delta).fraction).toBe(
          Math.min(...alone.map((world) => hitOf(world, from, delta).fraction)),
        );
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 8 });
  });

  test('queries see each change at once, skip what they are told to, and are heard', () => {
    const physics = createWorld();
    const hit = createHit();
    const heard = [];
    physics.onSweep = (sweep) => heard.push(sweep.hit?.distance);
    const cast = (ignore?) => physics.castRay(at(), at(16, 0, 0), 'visibility', hit, ignore);
    const body = physics.add({ shape: box(1), position: at(5), simulated: false });
    cast();
    cast(body);
    body.moveTo(at(9));
    cast();
    body.enabled = false;
    body.moveTo(at(13));
    cast();
    body.enabled = true;
    cast();
    body.remove();
    cast();
    expect(heard).toEqual([4, undefined, 8, undefined, 12, undefined]);
  });
});
