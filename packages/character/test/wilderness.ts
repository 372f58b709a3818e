import { Physics } from '@muster/physics';
import { createTerrain, groundHeightAt } from '@muster/shared';
import * as fc from 'fast-check';
import { BUTTONS } from '../src/index.ts';
import { DEGREE } from './course.ts';

/** Metres from the middle to the fence. */
const REACH = 6;
const LID = 14;

const between = (min, max) =>
  fc
    .noBias(fc.integer({ min: Math.round(min * 1000), max: Math.round(max * 1000) }))
    .map((value) => value / 1000);
const place = { x: between(-REACH, REACH), z: between(-REACH, REACH), yaw: between(-3.2, 3.2) };
const level = fc.constant(0);

/** Each is a box with its centre `lift` above the ground. A wedge is two, which meet at an acute angle. */
const obstacles = fc.oneof(
  // Thin walls, some of which overhang.
  fc.record({
    ...place,
    size: fc.tuple(between(1, 8), between(2, 8), between(0.002, 0.3)),
    lift: level,
    tilt: fc.oneof(level, between(-0.9, 0.9)),
    wedge: fc.option(between(3, 70).map((degrees) => degrees * DEGREE)),
  }),
  // Steps.
  fc.record({
    ...place,
    size: fc.tuple(between(0.1, 4), between(0.1, 1.4), between(0.1, 4)),
    lift: level,
    tilt: level,
  }),
  // Slopes and ceilings.
  fc.record({
    ...place,
    size: fc.tuple(between(1, 6), between(0.01, 0.6), between(1, 6)),
    lift: between(0, 2.4),
    tilt: fc.oneof(level, between(-1.3, 1.3)),
  }),
);

/** Things to hurdle, vault and mantle. */
const traversables = fc.record({
  ...place,
  size: fc.tuple(between(0.5, 8), between(1, 5), fc.oneof(between(0.05, 0.6), between(0.6, 3))),
  lift: level,
  tilt: fc.oneof(level, between(-0.3, 0.3)),
  traversable: fc.constant(true),
});

export const lands = fc.record({
  offset: fc.constantFrom(0, 600),
  roughness: fc.oneof(level, between(0, 0.4), between(0, 1.5)),
  spacing: between(0.5, 2),
  bumps: fc.array(between(-1, 1), { minLength: 31, maxLength: 31 }),
  obstacles: fc.array(obstacles, { minLength: 4, maxLength: 14 }),
  ledged: fc.array(traversables, { minLength: 2, maxLength: 6 }),
});

const axis = fc.oneof(fc.constantFrom(-1, 0, 1), between(-1, 1));
const push = fc.oneof(between(-600, 600), between(-20_000, 20_000));

/** Each is held for some steps. */
export const deeds = fc.array(
  fc.record({
    steps: fc.integer({ min: 1, max: 30 }),
    input: fc.record({
      right: axis,
      forward: axis,
      up: axis,
      yaw: between(-4, 4),
      pitch: between(-1.6, 1.6),
      buttons: fc.oneof(fc.constantFrom(0, BUTTONS.sprint, BUTTONS.jump), fc.integer({ min: 0, max: 63 })),
    }),
    impulse: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, fc.tuple(push, push, push)),
    mode: fc.oneof({ arbitrary: fc.constant('falling'), weight: 12 }, fc.constant('flying')),
  }),
  { minLength: 12, maxLength: 24 },
);

/** Builds a land in a thin cage, with judges that do not use the physics. */
export function createWilderness({ offset, roughness, spacing, bumps, obstacles: chosen, ledged }) {
  let count = 0;
  const terrain = createTerrain(2 * REACH + 8, spacing, () => roughness * bumps[((count++) ** 2 % 101) % 31]);
  const boxes = [];
  const addBox = (x, y, z, size, yaw = 0, tilt = 0, traversable = false) =>
    boxes.push({
      x: x + offset,
      y,
      z: z - offset,
      half: size.map((side) => side / 2),
      yaw,
      tilt,
      traversable,
    });
  for (const { x, z, yaw, size, lift, tilt, wedge, traversable } of [...chosen, ...ledged]) {
    const y = groundHeightAt(terrain, x, z) + lift;
    for (const turn of wedge ? [yaw, yaw + wedge] : [yaw]) {
      const along = wedge ? size[0] / 2 : 0;
      addBox(x + along * Math.cos(turn), y, z - along * Math.sin(turn), size, turn, tilt, traversable);
    }
  }
  for (const side of [-REACH, REACH]) {
    addBox(side, 0, 0, [0.002, 3 * LID, 3 * REACH]);
    addBox(0, 0, side, [3 * REACH, 3 * LID, 0.002]);
  }
  addBox(0, LID, 0, [3 * REACH, 0.002, 3 * REACH]);

  const physics = new Physics();
  physics.add({ shape: { kind: 'terrain', terrain }, position: { x: offset, y: 0, z: -offset } });
  for (const { x, y, z, half, yaw, tilt, traversable } of boxes) {
    const [sy, cy, st, ct] = [yaw, tilt].flatMap((angle) => [Math.sin(angle / 2), Math.cos(angle / 2)]);
    physics.add({
      shape: { kind: 'box', halfSize: { x: half[0], y: half[1], z: half[2] } },
      position: { x, y, z },
      traversable,
      rotation: { x: cy * st, y: sy * ct, z: -sy * st, w: cy * ct },
    });
  }

  return {
    physics,
    start: { x: offset, y: 9.5, z: -offset },
    isCaged: ({ x, y, z }) => Math.abs(x - offset) < REACH && Math.abs(z + offset) < REACH && y < LID,
    /** Metres by which the capsule is inside the box that it is deepest in. */
    depthInWalls: (state, capsule) =>
      capsule.radius - Math.min(...boxes.map((box) => axisToBox(state, capsule, box))),
    /** The same for the ground, measured straight down from points all over the capsule's foot. */
    depthInGround({ x, y, z }, { radius, halfHeight, centreY }) {
      let depth = -Infinity;
      for (const [outX, outY, outZ] of FOOT) {
        const ground = groundHeightAt(terrain, x - offset + outX * radius, z + offset + outZ * radius);
        depth = Math.max(depth, ground - (y + centreY - halfHeight + outY * radius));
      }
      return depth;
    },
  };
}

/** Spread evenly over the lower half of a unit sphere. */
const FOOT = Array.from({ length: 60 }, (_, index) => {
  const y = index / 59 - 1;
  const out = Math.sqrt(1 - y * y);
  return [out * Math.cos(index * 2.4), y, out * Math.sin(index * 2.4)];
});

/** The distance to a box is convex along the capsule's axis, so a ternary search finds its least. */
function axisToBox(state, { halfHeight, centreY }, { x, y, z, half, yaw, tilt }) {
  const [sinYaw, cosYaw, sinTilt, cosTilt] = [Math.sin(yaw), Math.cos(yaw), Math.sin(tilt), Math.cos(tilt)];
  const across = Math.abs((state.x - x) * cosYaw - (state.z - z) * sinYaw) - half[0];
  const deep = (state.x - x) * sinYaw + (state.z - z) * cosYaw;
  const distanceAt = (along) => {
    const up = state.y + centreY + along - y;
    const above = Math.abs(up * cosTilt + deep * sinTilt) - half[1];
    const beyond = Math.abs(deep * cosTilt - up * sinTilt) - half[2];
    return Math.sqrt(Math.max(across, 0) ** 2 + Math.max(above, 0) ** 2 + Math.max(beyond, 0) ** 2);
  };
  if (distanceAt(0) > 2 + halfHeight) return 2;
  let low = -halfHeight;
  let high = halfHeight;
  while (high - low > 1e-5) {
    const third = (high - low) / 3;
    if (distanceAt(low + third) < distanceAt(high - third)) high -= third;
    else low += third;
  }
  return distanceAt(low);
}
