import { isCharacter, isCrossing, stepCrowd } from '@muster/crowd';
import { bakeAssets } from '@muster/host';
import { loadPhysics } from '@muster/net-server';
import { SCENES } from '../src/index.ts';

const games = new WeakMap();

/** The game that a crowd was built by. */
export const gameOf = (crowd) => games.get(crowd);

let builder;

/** Bakes the built-in models once, and gives a function that builds any scene on them: its crowd, or its arena. */
export const bakeScenes = () => (builder ??= createBuilder());

async function createBuilder() {
  const definitions = Object.assign(
    {},
    ...['town', 'classic', 'battle'].map((name) => SCENES[name]({}).assets),
  );
  for (const name in definitions) definitions[name] = { ...definitions[name], lods: false };
  const [baked] = await Promise.all([
    bakeAssets(definitions, console, process.env.MUSTER_CACHE_DIR),
    loadPhysics(),
  ]);

  return (scene, options = {}, { level, isPlayed = false, edit = (asset) => asset } = {}) => {
    const game = SCENES[scene](options);
    const assets = Object.keys(game.assets).map((name, index) => {
      const { asset } = baked.find(({ asset }) => asset.name === name.replace(/^(character).*/, '$1'));
      return [name, { ...(asset.kind === 'animated' ? edit(asset, index) : asset), index }];
    });
    const crowd = game.createCrowd(Object.fromEntries(assets), level);
    games.set(crowd, game);
    return isPlayed ? game.createArena(crowd, Object.fromEntries(assets)) : crowd;
  };
}

export function run(crowd, seconds, afterTick = () => {}) {
  for (let left = Math.round(seconds * 20); left > 0; left--) {
    const index = crowd.tick.index + 1;
    stepCrowd(crowd, { index, time: index / 20 });
    afterTick(index);
  }
  return crowd;
}

/** Gives a function that lists, by kind, the effects started since its last call. */
export function watchEffects({ effects }) {
  let read = effects.count;
  return () => {
    const slots = Array.from({ length: effects.count - read }, () => effects.slotOf(read++));
    const all = slots.map((at) => ({
      name: effects.kinds[effects.kind[at]].name,
      x: effects.x[at],
      z: effects.z[at],
    }));
    return Object.groupBy(all, (effect) => effect.name);
  };
}

export const rowsOf = (crowd) =>
  [...Array(crowd.world.rowCount).keys()].filter((row) => isCharacter(crowd, row));

export const placeOf = ({ transforms }, row) => ({ x: transforms.x[row], z: transforms.z[row] });

export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

export const isMoving = ({ motions }, row) => Math.hypot(motions.vx[row], motions.vz[row]) > 0.1;

export const isPlaying = (crowd, row, role) =>
  crowd.animators.clip[row] === crowd.assets[crowd.models.asset[row]].roles[role];

/** The entities that are not characters, and show an asset. */
export const rowsShowing = (crowd, name) =>
  [...Array(crowd.world.rowCount).keys()].filter(
    (row) => crowd.world.masks[row] !== 0 && crowd.assets[crowd.models.asset[row]].name === name,
  );

/** Those who overlap another by more than 10 cm. */
export function overlapping(crowd, isExempt = () => false) {
  const { x, z } = crowd.transforms;
  const { radius, solid } = crowd.agents;
  const rows = rowsOf(crowd)
    .filter((row) => solid[row] && !isExempt(row))
    .sort((a, b) => x[a] - x[b]);
  const found = new Set();
  for (const [index, a] of rows.entries()) {
    for (let next = index + 1; next < rows.length && x[rows[next]] - x[a] < 1.2; next++) {
      const b = rows[next];
      if (Math.hypot(x[a] - x[b], z[a] - z[b]) < radius[a] + radius[b] - 0.1) found.add(a).add(b);
    }
  }
  return [...found];
}

export const inWalls = (crowd) =>
  rowsOf(crowd).filter(
    (row) =>
      !isCrossing(crowd, row) &&
      !crowd.obstacles.isClear(
        crowd.transforms.x[row],
        crowd.transforms.z[row],
        crowd.agents.radius[row] - 0.03,
      ),
  );

/** Collects those who have a place to go to, and for 20 s get no more than 1 m from where they were. */
export function createProgressWatcher(crowd) {
  const marks = new Map();
  const stuck = new Set();
  function watchProgress(tick) {
    if (tick % 20 !== 0) return;
    for (const row of rowsOf(crowd)) {
      const [place, mark] = [placeOf(crowd, row), marks.get(row)];
      const isGoing = crowd.agents.speed[row] > 0 && !crowd.world.isAlive(crowd.agents.target[row]);
      if (!isGoing || !mark || apart(mark, place) > 1) marks.set(row, { ...place, tick });
      else if (tick - mark.tick >= 400) stuck.add(row);
    }
  }
  return { watchProgress, stuck };
}
