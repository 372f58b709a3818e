import { InputError, SquareGrid, TRAVERSAL_RATES } from '@muster/shared';
import { ORDER } from '../agent.ts';
import { type Crowd, isCharacter } from '../crowd.ts';
import { requestRoute } from '../navigation/waiting.ts';
import { alongOf, asideOf, gapTo, type Link, MAX_LINK_LENGTH, type PlacedLink } from './link.ts';
import { liesAcross, shutLinks } from './shut.ts';

/** Metres between two links whose users could meet, with their run-ups and landings. */
const NEAR = 4;
/** Links are alike if they point the same way within this cosine, and their ledges are in line within these metres. */
const ALIKE = { cosine: 0.95, metres: 0.5 };

/** Adds ways over walls, which routes take wherever they are shorter. If one is refused, none is added. */
export function addLinks(crowd: Crowd, links: readonly Link[]): void {
  const { navigation, agents, world } = crowd;
  const { graph } = navigation;
  for (const link of links) checkLink(crowd, link);
  if (links.length === 0) return;

  const movesByClips = new Map<string, number[][]>();
  const placed = links.map((link) => {
    const key = JSON.stringify(link.clips);
    if (!movesByClips.has(key)) movesByClips.set(key, movesOf(crowd, link));
    return place(crowd, link, movesByClips.get(key)!);
  });
  for (const wall of navigation.raisedWalls) shutLinks(crowd, placed, wall, 1);
  graph.joinUp(placed.flatMap(({ startNode }) => [startNode, graph.across[startNode]]));
  groupLinks(crowd);

  for (const field of navigation.fields) field?.forget();
  for (let row = 0; row < world.rowCount; row++) {
    if (agents.order[row] !== ORDER.none && isCharacter(crowd, row)) requestRoute(crowd, row);
  }
}

function checkLink(crowd: Crowd, link: Link): void {
  const { start, end, cost, obstacle, rate = 1 } = link;
  const { obstacles, navigation } = crowd;
  const refuse = (why: string): never => {
    throw new InputError(`The link from ${start.x}, ${start.z} to ${end.x}, ${end.z} ${why}.`);
  };
  const length = Math.hypot(end.x - start.x, end.z - start.z);
  if (!(length > 0 && length <= MAX_LINK_LENGTH))
    refuse(`must be above 0 and at most ${MAX_LINK_LENGTH} m long`);
  if (!(cost >= length && cost < Infinity)) refuse(`must cost at least its length, ${length} m, not ${cost}`);
  const { distance, height, depth } = obstacle;
  if (!(distance > 0 && distance < length))
    refuse(`must have its ledge between its ends, not at ${distance} m`);
  if (!(height > 0 && depth >= 0 && height + depth < Infinity))
    refuse(`needs a height and a depth, not ${height} and ${depth} m`);
  const { least, most } = TRAVERSAL_RATES;
  if (!(rate >= least && rate <= most)) refuse(`needs a rate from ${least} to ${most}, not ${rate}`);
  const isOpen = [start, end].every(({ x, z }) => obstacles.isClear(x, z, obstacles.clearance));
  if (!isOpen && ![...navigation.raisedWalls].some((wall) => liesAcross(crowd, wall, start, end)))
    refuse(`must start and end on the level, ${obstacles.clearance} m from any wall`);
}

function movesOf({ assets }: Crowd, link: Link): number[][] {
  return assets.map(({ clips }) =>
    clips.flatMap(({ name, traversal }, index) => (traversal && link.clips.includes(name) ? index : [])),
  );
}

function place({ navigation }: Crowd, link: Link, moves: number[][]): PlacedLink {
  const { start, end, cost, obstacle, clips, rate = 1 } = link;
  const length = Math.hypot(end.x - start.x, end.z - start.z);
  const placed: PlacedLink = {
    start: { x: start.x, z: start.z },
    end: { x: end.x, z: end.z },
    cost,
    obstacle: { ...obstacle },
    clips,
    rate,
    startNode: navigation.graph.addLink(start, end),
    length,
    aheadX: (end.x - start.x) / length,
    aheadZ: (end.z - start.z) / length,
    yaw: Math.atan2(end.x - start.x, end.z - start.z),
    moves,
    near: [],
    choices: [],
    shutBy: 0,
    crossing: null,
    yieldsUntil: 0,
  };
  navigation.graph.setLinkCost(placed.startNode, cost);
  navigation.links.set(placed.startNode, placed);
  return placed;
}

/** Fills in each link's `near` and `choices`. */
function groupLinks({ navigation, level, obstacles }: Crowd): void {
  const grid = new SquareGrid(level.size, NEAR * 2);
  const byCell = new Map<number, PlacedLink[]>();
  const cellsOf = ({ start, end }: Link, margin: number): number[] => {
    const cells: number[] = [];
    const left = grid.lineAt(Math.min(start.x, end.x) - margin);
    const right = grid.lineAt(Math.max(start.x, end.x) + margin);
    const last = grid.lineAt(Math.max(start.z, end.z) + margin);
    for (let line = grid.lineAt(Math.min(start.z, end.z) - margin); line <= last; line++) {
      for (let column = left; column <= right; column++) cells.push(line * grid.side + column);
    }
    return cells;
  };
  for (const link of navigation.links.values()) {
    for (const cell of cellsOf(link, 0)) (byCell.get(cell) ?? byCell.set(cell, []).get(cell)!).push(link);
  }

  const isInView = (link: Link, other: Link, end: 'start' | 'end'): boolean =>
    obstacles.isLineClear(link[end].x, link[end].z, other[end].x, other[end].z, obstacles.clearance);
  for (const link of navigation.links.values()) {
    link.near.length = link.choices.length = 0;
    for (const other of new Set(cellsOf(link, NEAR).flatMap((cell) => byCell.get(cell) ?? []))) {
      const { start, end } = other;
      if (gapTo(link, 0, link.length, start.x, start.z, end.x, end.z) > NEAR) continue;
      link.near.push(other);
      if (
        other === link ||
        (isAlike(link, other) && isInView(link, other, 'start') && isInView(link, other, 'end'))
      )
        link.choices.push(other);
    }
  }
}

function isAlike(link: PlacedLink, other: PlacedLink): boolean {
  const { start, obstacle } = other;
  const ledge = alongOf(link, start.x, start.z) + obstacle.distance;
  return (
    link.aheadX * other.aheadX + link.aheadZ * other.aheadZ > ALIKE.cosine &&
    Math.abs(ledge - link.obstacle.distance) < ALIKE.metres &&
    Math.abs(asideOf(link, start.x, start.z)) < NEAR &&
    other.cost < link.cost + NEAR
  );
}
