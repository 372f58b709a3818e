import { Random, TICK_SECONDS, wallBetween } from '@muster/shared';
import { createDestination, despawn, goTo, goVia, isCharacter } from '../src/index.ts';
import { createField } from './field.ts';

// Layouts from the RiMEA guideline for evacuation analysis. Everything uses the crowd's defaults, as `town` does.

const THICKNESS = 0.2;
const FREE_SPEED = 1.34;

/** Walls along a line of points, which trace their middles. */
export const fence = (...points) =>
  points.slice(1).map(([x, z], index) => wallBetween(...points[index], x, z, THICKNESS));

/** Along X, with `width` between the walls' faces. */
const corridorWalls = (length, width) =>
  [-1, 1].flatMap((side) => {
    const z = (side * (width + THICKNESS)) / 2;
    return fence([-length / 2, z], [length / 2, z]);
  });

/** Places on a jittered grid over a rectangle, so that they start evenly and not in lanes. */
function scatter(count, [left, near], [right, far], random) {
  const lines = Math.max(1, Math.round((far - near) / Math.sqrt(((right - left) * (far - near)) / count)));
  return Array.from({ length: count }, (_, index) => [
    left + ((index + random.between(0, 0.9)) / count) * (right - left),
    near +
      ((((index * 5 + Math.floor(index / lines)) % lines) + random.between(0.4, 0.6)) / lines) * (far - near),
  ]);
}

export const rowsOf = (crowd) =>
  [...Array(crowd.world.rowCount).keys()].filter((row) => isCharacter(crowd, row));

/** Runs until nobody is left, removing those who are `out`. Gives the seconds taken, or Infinity past `limit`. */
export function empty({ crowd, run }, limit, isOut, afterTick = () => {}) {
  const { x, z } = crowd.transforms;
  for (let ticks = 1; ticks * TICK_SECONDS <= limit; ticks++) {
    run(TICK_SECONDS);
    afterTick();
    for (let row = 0; row < crowd.world.rowCount; row++) {
      if (isCharacter(crowd, row) && isOut(x[row], z[row], row)) despawn(crowd, row);
    }
    if (crowd.world.size === 0) return ticks * TICK_SECONDS;
  }
  return Infinity;
}

export function loneWalker() {
  const field = createField({ size: 60, walls: corridorWalls(44, 2) });
  goTo(field.crowd, field.spawn(-20, 0, Math.PI / 2), 22, 0, 1.33);
  return field;
}

/** A corridor 2 m wide, which runs 10 m along +X and then 10 m along +Z. */
export function corner(seed) {
  const random = new Random(seed);
  const inside = wallBetween(-10, 5, 0, 5, 10);
  const walls = [inside, ...fence([-10.1, 0.1], [-10.1, -2.1], [2.1, -2.1], [2.1, 10])];
  const field = createField({ size: 40, walls });
  for (const [x, z] of scatter(20, [-9.7, -1.9], [-4, -0.1], random)) {
    goTo(field.crowd, field.spawn(x, z, Math.PI / 2), 1, 12, FREE_SPEED * random.between(0.9, 1.1));
  }
  return field;
}

/** 30 m by 20 m, with two doors of 1 m in one long side or in both. Each heads for the nearest. */
export function room(doors, seed, people = 1000) {
  const random = new Random(seed);
  const side = (z, isOpen) =>
    isOpen
      ? [...fence([-15.2, z], [-8, z]), ...fence([-7, z], [7, z]), ...fence([8, z], [15.2, z])]
      : fence([-15.2, z], [15.2, z]);
  const ends = [-15.1, 15.1].flatMap((x) => fence([x, -10], [x, 10]));
  const field = createField({ size: 50, walls: [...side(10.1, true), ...side(-10.1, doors === 4), ...ends] });
  const exits = (doors === 4 ? [14, -14] : [14]).flatMap((z) =>
    [-7.5, 7.5].map((x) => createDestination(field.crowd, x, z)),
  );
  for (const [x, z] of scatter(people, [-14.7, -9.8], [14.7, 9.8], random)) {
    const [exit] = exits.toSorted((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z));
    goVia(field.crowd, field.spawn(x, z, random.between(-3, 3)), exit, FREE_SPEED * random.between(0.9, 1.1));
  }
  return field;
}

/** Two groups, each starting in its half of a corridor 40 m long and bound for the far end. Even rows go to +X. */
export function counterflow(width, each, seed) {
  const random = new Random(seed);
  const field = createField({ size: 60, walls: corridorWalls(60, width) });
  for (const [x, z] of scatter(each, [2, -width / 2 + 0.1], [20, width / 2 - 0.1], random)) {
    for (const way of [1, -1]) {
      const row = field.spawn(-x * way, z, (way * Math.PI) / 2);
      goTo(field.crowd, row, 28 * way, z, FREE_SPEED * random.between(0.9, 1.1));
    }
  }
  return field;
}

/** The density and the mean speed in the middle of a long corridor, once its start-up is over. */
export function corridorFlow(density, width, seed) {
  const random = new Random(seed);
  const field = createField({ size: 200, walls: corridorWalls(200, width) });
  const { crowd } = field;
  for (const [x, z] of scatter(density * 80 * width, [-45, -width / 2], [35, width / 2], random)) {
    goTo(crowd, field.spawn(x, z, Math.PI / 2), 95, z, FREE_SPEED * random.between(0.9, 1.1));
  }
  field.run(10);
  let [ticks, seen, speeds] = [0, 0, 0];
  field.run(10, () => {
    ticks++;
    for (let row = 0; row < crowd.world.rowCount; row++) {
      if (Math.abs(crowd.transforms.x[row]) > 10) continue;
      seen++;
      speeds += crowd.motions.vx[row];
    }
  });
  return { density: seen / ticks / (20 * width), speed: speeds / seen };
}
