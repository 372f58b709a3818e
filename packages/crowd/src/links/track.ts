import {
  type Clip,
  clamp,
  groundHeightAt,
  NO_CLIP,
  riseAt,
  smoothstep,
  TICK_SECONDS,
  TICKS_PER_SECOND,
} from '@muster/shared';
import { GRAVITY } from '../agent.ts';
import { type Crowd, wallRadiusOf } from '../crowd.ts';
import { clipsOf, groundSpeedOf } from '../playing.ts';
import { entryTimeOf, ledgeDistanceAt, travelOf } from './entry.ts';
import type { PlacedLink, Track } from './link.ts';

const FADE_TICKS = 3;
/** Seconds: before a contact, over which the real ledge's height comes in, and after a landing, that a clip plays on. */
const REACHING = 0.25;
const RECOVERY = 0.35;
/** Metres: a jump clears the top by the first, and comes down on a deep one the second past its edge. */
const JUMP = { clearance: 0.1, onto: 0.3 };
/** Metres. Less of a top than this is not worth a change of clip. */
const LEAST_WALK = 0.3;
/** Metres per second below which a character leaves a link standing. */
const LEAST_PACE = 0.4;

interface Plan extends Track {
  readonly crowd: Crowd;
  readonly row: number;
  readonly link: PlacedLink;
  readonly clips: readonly Clip[];
  /** Along the link. */
  readonly front: number;
  readonly back: number;
  /** In the world. */
  readonly top: number;
}

/** From `along` metres past a link's start to open ground beyond it, by the clip `move`, or by a jump for `NO_CLIP`. */
export function planTrack(crowd: Crowd, row: number, link: PlacedLink, move: number, along: number): Track {
  const { distance, depth, height } = link.obstacle;
  const plan: Plan = {
    crowd,
    row,
    link,
    clips: clipsOf(crowd, row),
    front: distance,
    back: Math.min(distance + depth, link.length),
    top: groundAt(crowd, link, 0) + height,
    along: [along],
    y: [groundAt(crowd, link, along)],
    cues: [],
  };
  if (move === NO_CLIP) jumpUp(plan);
  else followClip(plan, move);
  const marks = plan.clips[move]?.traversal?.contacts;
  if (marks?.back === undefined) crossTop(plan);
  if (marks?.back === undefined || marks.floor === undefined) dropOff(plan);
  leave(plan);
  return plan;
}

function groundAt({ level }: Crowd, { start, aheadX, aheadZ }: PlacedLink, along: number): number {
  return groundHeightAt(level.terrain, start.x + aheadX * along, start.z + aheadZ * along);
}

/** Warps the clip so that at each contact the root is as far from the real ledge or floor as it was from the clip's own. */
function followClip(plan: Plan, move: number): void {
  const { crowd, link, front, back, top } = plan;
  const clip = plan.clips[move];
  const { contacts, obstacle } = clip.traversal!;
  const [from, fromY] = [plan.along[0], plan.y[0]];
  const first = entryTimeOf(clip, front - from);
  const step = link.rate * TICK_SECONDS;
  const ticks = ticksOf(
    (Math.min(clip.duration, (contacts.floor ?? Infinity) + RECOVERY) - first) / link.rate,
  );
  const last = first + ticks * step;

  const atLedge = Math.max(from, front - ledgeDistanceAt(clip, contacts.ledge));
  const leaves = contacts.back ?? contacts.ledge;
  const atBack =
    contacts.back === undefined
      ? atLedge
      : clamp(back - obstacle.depth - ledgeDistanceAt(clip, leaves), atLedge, link.length);
  const unwarped = atBack + travelOf(clip, last) - travelOf(clip, leaves);
  const lands = contacts.back !== undefined && contacts.floor !== undefined;
  const atLast = lands
    ? landingNear(plan, unwarped)
    : Math.min(unwarped, contacts.back === undefined ? back : link.length);

  const times = [first, contacts.ledge, leaves, last];
  const places = [from, atLedge, atBack, Math.max(atBack, atLast)];
  const alongAt = (time: number): number => {
    const leg = time <= contacts.ledge ? 0 : time <= leaves ? 1 : 2;
    return places[leg] + (places[leg + 1] - places[leg]) * progressOf(clip, times[leg], times[leg + 1], time);
  };
  const overLedge = top - obstacle.height;
  const settles = Math.max(contacts.floor ?? last, leaves + TICK_SECONDS);

  cue(plan, move, link.rate, false, first / clip.duration);
  for (let tick = 1; tick <= ticks; tick++) {
    const time = first + tick * step;
    const along = alongAt(time);
    const ground = groundAt(crowd, link, along);
    const reached = smoothstep(Math.max(first, contacts.ledge - REACHING), contacts.ledge + 1e-3, time);
    const before = Math.min(ground, Math.max(fromY, top - link.obstacle.height));
    const floor = lands ? ground - riseAt(clip, settles / clip.duration) : overLedge;
    const base =
      before + (overLedge - before) * reached + (floor - overLedge) * smoothstep(leaves, settles, time);
    plan.along.push(along);
    plan.y.push(base + riseAt(clip, time / clip.duration));
  }
}

/** The share of its travel between two times that a clip has made, or of the time if it hardly travels. */
function progressOf(clip: Clip, from: number, to: number, time: number): number {
  const travel = travelOf(clip, to) - travelOf(clip, from);
  if (travel < 0.1) return smoothstep(from, to + 1e-6, time);
  return (travelOf(clip, time) - travelOf(clip, from)) / travel;
}

/** A clip lands where it would by itself, if that is open ground. */
function landingNear({ crowd, row, link }: Plan, along: number): number {
  const { start, end, aheadX, aheadZ } = link;
  const [x, z] = [start.x + aheadX * along, start.z + aheadZ * along];
  return crowd.obstacles.isLineClear(end.x, end.z, x, z, wallRadiusOf(crowd, row)) ? along : link.length;
}

function jumpUp(plan: Plan): void {
  const { front, back, top } = plan;
  const [from, fromY] = [plan.along[0], plan.y[0]];
  const isDeep = back - front > 2 * JUMP.onto + LEAST_WALK;
  const to = isDeep ? front + JUMP.onto : (front + back) / 2;
  const rise = Math.max(0, top + (isDeep ? 0 : JUMP.clearance) - fromY);
  const ticks = ticksOf(Math.sqrt((2 * rise) / GRAVITY));
  cue(plan, roleOf(plan, 'jump'), 1, false);
  for (let tick = 1; tick <= ticks; tick++) {
    plan.along.push(from + ((to - from) * tick) / ticks);
    plan.y.push(fromY + rise * (1 - (1 - tick / ticks) ** 2));
  }
}

function crossTop(plan: Plan): void {
  const { crowd, row, back, top } = plan;
  const [from, fromY] = [plan.along.at(-1)!, plan.y.at(-1)!];
  if (back - from < LEAST_WALK || fromY > top + JUMP.clearance / 2) return;
  const ticks = ticksOf((back - from) / crowd.agents.speed[row]);
  cueGait(plan, (back - from) / (ticks * TICK_SECONDS));
  for (let tick = 1; tick <= ticks; tick++) {
    plan.along.push(from + ((back - from) * tick) / ticks);
    plan.y.push(fromY + ((top - fromY) * tick) / ticks);
  }
}

/** It falls on at the rate that it has. */
function dropOff(plan: Plan): void {
  const { crowd, link, clips } = plan;
  const [from, fromY] = [plan.along.at(-1)!, plan.y.at(-1)!];
  const drop = fromY - groundAt(crowd, link, link.length);
  if (from > link.length - 1e-3 && drop < 0.01) return;
  const falling = Math.max(0, (plan.y.at(-2)! - fromY) * TICKS_PER_SECOND);
  const seconds = (Math.sqrt(falling * falling + 2 * GRAVITY * Math.max(0, drop)) - falling) / GRAVITY;
  const ticks = ticksOf(seconds);
  const even = drop > 0 ? Math.min(1, (falling * seconds) / drop) : 1;
  const isFall = drop > LEAST_WALK;
  const fall = roleOf(plan, 'fall');
  if (isFall && fall !== plan.cues.at(-1)!.clip) cue(plan, fall, 1, false);
  for (let tick = 1; tick <= ticks; tick++) {
    const share = tick / ticks;
    plan.along.push(from + (link.length - from) * share);
    plan.y.push(fromY - drop * share * (even + (1 - even) * share));
  }
  if (!isFall) return;
  const land = roleOf(plan, 'land');
  if (land !== fall) cue(plan, land, 1, false);
  pause(plan, land === fall ? FADE_TICKS : ticksOf(Math.min(clips[land].duration, RECOVERY)) + FADE_TICKS);
}

/** The fade to a gait ends with the track, so that the feet take over at the speed that it has. */
function leave(plan: Plan): void {
  const { along, cues, crowd, row } = plan;
  const latest = cues.at(-1)!;
  if (latest.loop) return;
  pause(plan, latest.tick + 2 * FADE_TICKS - (along.length - 1));
  const pace = Math.min((along.at(-1)! - along.at(-2)!) * TICKS_PER_SECOND, crowd.agents.speed[row]);
  cueGait(plan, pace < LEAST_PACE ? 0 : pace, along.length - 1 - FADE_TICKS);
}

function pause({ along, y }: Plan, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) {
    along.push(along.at(-1)!);
    y.push(y.at(-1)!);
  }
}

/** Its own clip for a role, or else its jump, or else its run. */
function roleOf({ crowd, row }: Plan, role: 'jump' | 'fall' | 'land'): number {
  const asset = crowd.models.asset[row];
  const { roles, standIns } = crowd.assets[asset];
  return (standIns?.includes(role) ? undefined : roles[role]) ?? roles.jump ?? crowd.gaits[asset].runClip;
}

function cueGait(plan: Plan, pace: number, tick?: number): void {
  const { crowd, row, clips } = plan;
  const { idleClip, walkClip, runClip, walkSpeed, runSpeed } = crowd.gaits[crowd.models.asset[row]];
  const clip = pace === 0 ? idleClip : pace < (walkSpeed + runSpeed) / 2 ? walkClip : runClip;
  const groundSpeed = groundSpeedOf(crowd, row, clips[clip]);
  cue(plan, clip, groundSpeed > 0 ? pace / groundSpeed : 1, true, 0, tick);
}

function cue(
  plan: Plan,
  clip: number,
  rate: number,
  loop: boolean,
  phase = 0,
  tick = plan.along.length - 1,
): void {
  plan.cues.push({ tick, clip, rate, loop, phase, fade: FADE_TICKS * TICK_SECONDS });
}

/** No leg is shorter than a fade, since two tracks cannot blend three poses. */
function ticksOf(seconds: number): number {
  return Math.max(FADE_TICKS, Math.round(seconds * TICKS_PER_SECOND));
}
