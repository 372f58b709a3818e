import { rowOf } from '@muster/shared';
import { teleport } from '../characters.ts';
import type { Crowd } from '../crowd.ts';
import type { Point } from '../ground/obstacles.ts';
import type { Crossing, Cue, Link } from '../links/link.ts';
import { dropCharacter } from '../links/release.ts';
import { clipsOf } from '../playing.ts';

/** A link goes by its ends, and a clip by its name. */
export interface SavedCrossing
  extends Omit<Crossing, 'link' | 'endNode' | 'cues'>, Pick<Link, 'start' | 'end'> {
  readonly cues: readonly (Omit<Cue, 'clip'> & { readonly clip: string })[];
}

export function saveCrossings(crowd: Crowd): SavedCrossing[] {
  return crowd.navigation.crossings
    .filter(({ entity }) => crowd.world.isAlive(entity))
    .map(({ link: { start, end }, endNode: _node, cues, ...crossing }) => ({
      ...crossing,
      start,
      end,
      cues: cues.map((cue) => ({ ...cue, clip: clipsOf(crowd, rowOf(crossing.entity))[cue.clip].name })),
    }));
}

/** One whose link or clips are gone is put where it would have landed. */
export function restoreCrossings(crowd: Crowd, crossings: readonly SavedCrossing[]): void {
  const { navigation } = crowd;
  const links = [...navigation.links.values()];
  for (const { start, end, cues: named, ...saved } of crossings) {
    const row = rowOf(saved.entity);
    const link = links.find((each) => isAt(each.start, start) && isAt(each.end, end));
    const clips = clipsOf(crowd, row);
    const cues = named.map((cue) => ({ ...cue, clip: clips.findIndex(({ name }) => name === cue.clip) }));
    if (link && cues.every(({ clip }) => clip !== -1)) {
      link.crossing = { ...saved, link, cues, endNode: navigation.graph.across[link.startNode] };
      navigation.crossings.push(link.crossing);
    } else {
      dropCharacter(crowd, row);
      teleport(crowd, row, saved.x.at(-1)!, saved.z.at(-1)!);
    }
  }
}

function isAt(a: Readonly<Point>, b: Readonly<Point>): boolean {
  return a.x === b.x && a.z === b.z;
}
