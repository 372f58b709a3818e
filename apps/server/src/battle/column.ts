import type { Point } from 'muster';

/** The station where a company meets the enemy. Its halts follow, from the front to the rear. */
export const FRAY = 0;

/** A column's ground: a post for each slot of a company at each station. */
export interface Route {
  readonly team: number;
  /** How many soldiers the column has room for, the fallen included. */
  readonly strength: number;
  readonly companySize: number;
  /** The way that its ranks face. */
  readonly yaw: number;
  /** Where a new company forms. Recruits enter at the station after it. */
  readonly muster: number;
  /** X and Z, by slot and then by station. */
  readonly posts: Float32Array;
}

export function musterOf(strength: number, companySize: number): number {
  return Math.max(1, Math.ceil(strength / companySize));
}

export function createRoute(
  facts: Omit<Route, 'muster' | 'posts'>,
  postAt: (station: number, slot: number) => Point,
): Route {
  const { strength, companySize } = facts;
  const muster = musterOf(strength, companySize);
  const posts = new Float32Array((muster + 2) * companySize * 2);
  for (let post = 0; post * 2 < posts.length; post++) {
    const { x, z } = postAt(Math.floor(post / companySize), post % companySize);
    posts.set([x, z], post * 2);
  }
  return { ...facts, muster, posts };
}

const post = { x: 0.5, z: 0.5 };

/**
 * One army's companies in one lane, queued from the rear to the front. Soldiers are numbered as they enlist, and a
 * number gives both a company and a slot in it.
 */
export class Column {
  readonly route: Route;
  /** Entities. A recruit takes the place of the one that it replaces. */
  roster: Int32Array;
  enlisted = 0;
  /** How many companies have been sent in. */
  charges = 1;
  /** Those who have left the ranks, and still stand. */
  fighters = 0;
  /** Until the leading company has had the time to reach its halt. */
  ticksToWait = 0;

  constructor(route: Route) {
    this.route = route;
    this.roster = new Int32Array(route.strength);
  }

  companyOf(serial: number): number {
    return Math.floor(serial / this.route.companySize);
  }

  isFull(company: number): boolean {
    return this.enlisted >= (company + 1) * this.route.companySize;
  }

  /** Lets the leading company count as full, in a column that has been cut down too far to be sure of filling it. */
  closeRanks(): void {
    const { strength, companySize } = this.route;
    const isDepleted = this.roster.length < Math.min(strength, 2 * companySize);
    if (isDepleted && this.enlisted > this.charges * companySize) {
      this.enlisted = Math.max(this.enlisted, (this.charges + 1) * companySize);
    }
  }

  stationOf(company: number): number {
    if (company < this.charges) return FRAY;
    return this.isFull(company) ? Math.min(company - this.charges + 1, this.route.muster) : this.route.muster;
  }

  /** The next call overwrites the result. */
  postOf(station: number, serial: number): Point {
    const { posts, companySize } = this.route;
    const at = (station * companySize + (serial % companySize)) * 2;
    post.x = posts[at];
    post.z = posts[at + 1];
    return post;
  }
}
