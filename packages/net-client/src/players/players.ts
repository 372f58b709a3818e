import {
  type Asset,
  blendPlayerPoses,
  copyPlayerPose,
  type Entity,
  INTERPOLATION_SECONDS,
  type PlayerFacts,
  type PlayerPose,
  POSE_STEPS,
  PoseTrack,
  type RoomFacts,
  toSeconds,
  type World,
  wrapAngle,
} from '@muster/shared';
import type { Pilot } from './pilot.ts';
import { Puppet } from './puppet.ts';

/** A player, as this client draws it. */
export interface SeenPlayer {
  readonly id: number;
  /** Another client's own text. */
  readonly name: string;
  readonly tint: number;
  /** In the connection's world. */
  readonly entity: Entity;
  /** As of the latest `update`. */
  readonly pose: Readonly<PlayerPose>;
}

interface Follower extends SeenPlayer {
  name: string;
  tint: number;
  readonly track: PoseTrack<PlayerPose>;
  readonly puppet: Puppet;
}

/** Everyone who plays, this client included. Others are interpolated, a little behind the crowd. */
export class Players implements Iterable<SeenPlayer> {
  readonly #world: World;
  readonly #asset: Asset;
  readonly #followers = new Map<string, Follower>();

  /** @internal */
  constructor(world: World, asset: Asset) {
    this.#world = world;
    this.#asset = asset;
  }

  get size(): number {
    return this.#followers.size;
  }

  get(id: number): SeenPlayer | undefined {
    return this.#followers.get(`${id}`);
  }

  [Symbol.iterator](): Iterator<SeenPlayer> {
    return this.#followers.values();
  }

  /** @internal Call it after each change of the room's state. */
  receive({ time, players }: RoomFacts): void {
    for (const [key, { puppet }] of this.#followers) {
      if (players.has(key)) continue;
      puppet.remove();
      this.#followers.delete(key);
    }
    for (const [key, facts] of players) {
      const follower = this.#followers.get(key) ?? this.#add(key, facts);
      follower.name = facts.name;
      follower.tint = facts.tint;
      follower.track.push(toSeconds(time - facts.lag), poseOf(facts));
    }
  }

  /** @internal `time` is the room time to be drawn, and `seconds` how long it is since the last call. */
  show(time: number, seconds: number, pilot: Pilot | undefined): void {
    for (const { id, tint, pose, track, puppet } of this.#followers.values()) {
      if (id === pilot?.id) copyPlayerPose(pilot.pose, pose);
      else track.sample(time - INTERPOLATION_SECONDS, pose);
      puppet.show(pose, tint, time, seconds);
    }
  }

  #add(key: string, facts: PlayerFacts): Follower {
    const puppet = new Puppet(this.#world, this.#asset);
    const follower = {
      id: Number(key),
      name: facts.name,
      tint: facts.tint,
      entity: puppet.entity,
      pose: poseOf(facts),
      track: new PoseTrack(blendPlayerPoses),
      puppet,
    };
    this.#followers.set(key, follower);
    return follower;
  }
}

function poseOf(facts: PlayerFacts): PlayerPose {
  const pose = copyPlayerPose(facts);
  pose.yaw = wrapAngle(pose.yaw * POSE_STEPS.yaw);
  pose.phase *= POSE_STEPS.phase;
  pose.rate *= POSE_STEPS.rate;
  pose.fade *= POSE_STEPS.fade;
  return pose;
}
