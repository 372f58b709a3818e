import { groundHeightAt, type Terrain, TICK_SECONDS } from '@muster/shared';
import { Crowd, type CrowdAgent, Raw, type Vector3 } from 'recast-navigation';
import { type Census, MOVING, NEIGHBOURHOOD, OVERLAP } from '../census.ts';
import { AGENT_HEIGHT, buildNavMesh } from './navmesh.ts';
import type { Leg, Recording } from './recording.ts';

/** Anticipate turns, avoid obstacles, separate, and optimise paths by visibility and by topology. */
const ALL_STEERING = 0b11111;
/** Those of Recast's own demo. The ranges are in radii. */
const STEERING = { maxAcceleration: 8, separationWeight: 2, collisionRange: 12, optimisationRange: 30 };
/** Metres, as in Muster. */
const ARRIVAL = 0.5;
/** How many agents are awake at once while first paths are found. */
const BATCH = 64;

interface Traveller {
  readonly agent: CrowdAgent;
  readonly legs: Leg[];
  goal: Leg | undefined;
  stood: number;
}

/** DetourCrowd, with a recording's characters as its agents. */
export class DetourPeer {
  readonly #crowd: Crowd;
  readonly #terrain: Terrain;
  readonly #travellers: readonly Traveller[];

  constructor({ level, walkers }: Recording) {
    const maxAgentRadius = walkers.reduce((most, { radius }) => Math.max(most, radius), 0);
    this.#terrain = level.terrain;
    this.#crowd = new Crowd(buildNavMesh(level, maxAgentRadius), {
      maxAgents: walkers.length,
      maxAgentRadius,
    });
    this.#travellers = walkers.map(({ x, z, radius, legs }) => {
      const agent = this.#crowd.addAgent(this.#onGround(x, z), {
        radius,
        height: AGENT_HEIGHT,
        maxAcceleration: STEERING.maxAcceleration,
        separationWeight: STEERING.separationWeight,
        collisionQueryRange: radius * STEERING.collisionRange,
        pathOptimizationRange: radius * STEERING.optimisationRange,
        updateFlags: ALL_STEERING,
      });
      return { agent, legs, goal: undefined, stood: 0 };
    });
    this.giveGoals();
    this.#drainPathQueue();
  }

  update(): void {
    this.#crowd.update(TICK_SECONDS);
  }

  /** Each that has arrived stands for as long as its character did, and then takes that one's next goal. */
  giveGoals(): void {
    for (const traveller of this.#travellers) {
      const { agent, legs, goal } = traveller;
      if (goal) {
        if (Math.hypot(agent.raw.get_npos(0) - goal.x, agent.raw.get_npos(2) - goal.z) > ARRIVAL) continue;
        agent.resetMoveTarget();
        traveller.goal = undefined;
        traveller.stood = 0;
      } else if (legs.length > 0 && traveller.stood++ >= legs[0].pause) {
        const { x, z, speed } = (traveller.goal = legs.shift()!);
        agent.maxSpeed = speed;
        agent.requestMoveTarget(this.#onGround(x, z));
      }
    }
  }

  takeCensus(): Census {
    const all = this.#travellers
      .map(({ agent }) => ({ ...agent.position(), radius: agent.radius, agent }))
      .sort((a, b) => a.x - b.x);
    const overlapping = new Set<unknown>();
    let pairs = 0;
    for (const [index, one] of all.entries()) {
      for (let next = index + 1; next < all.length && all[next].x - one.x <= NEIGHBOURHOOD; next++) {
        const other = all[next];
        const apart = Math.hypot(other.x - one.x, other.z - one.z);
        if (apart <= NEIGHBOURHOOD) pairs++;
        if (apart < one.radius + other.radius - OVERLAP) overlapping.add(one).add(other);
      }
    }
    const shareOf = (test: (agent: CrowdAgent) => boolean): number =>
      all.filter(({ agent }) => test(agent)).length / all.length;
    return {
      moving: shareOf(({ raw }) => Math.hypot(raw.get_vel(0), raw.get_vel(2)) > MOVING),
      overlapping: overlapping.size / all.length,
      fallen: 0,
      waiting: shareOf(isWaiting),
      neighbours: (2 * pairs) / all.length,
    };
  }

  /** Its queue finds only a few paths an update. So time stands still, and most agents sleep, until all have one. */
  #drainPathQueue(): void {
    const agents = this.#travellers.map(({ agent }) => agent);
    const setActive = (some: readonly CrowdAgent[], isActive: boolean): void =>
      some.forEach(({ raw }) => raw.set_active(isActive));
    setActive(agents, false);
    for (let first = 0; first < agents.length; first += BATCH) {
      const batch = agents.slice(first, first + BATCH);
      setActive(batch, true);
      while (batch.some(isWaiting)) this.#crowd.update(0);
      setActive(batch, false);
    }
    setActive(agents, true);
  }

  #onGround(x: number, z: number): Vector3 {
    return { x, y: groundHeightAt(this.#terrain, x, z), z };
  }
}

function isWaiting({ raw }: CrowdAgent): boolean {
  const { Module } = Raw;
  return (
    raw.targetState === Module.DT_CROWDAGENT_TARGET_REQUESTING ||
    raw.targetState === Module.DT_CROWDAGENT_TARGET_WAITING_FOR_QUEUE ||
    raw.targetState === Module.DT_CROWDAGENT_TARGET_WAITING_FOR_PATH
  );
}
