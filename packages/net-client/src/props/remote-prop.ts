import type { Body, Physics, Responses } from '@muster/physics';
import {
  type Angles,
  anglesOf,
  type Asset,
  blendRigidPoses,
  createRigidPose,
  type Entity,
  MeshRenderer,
  ModelRenderer,
  NO_ENTITY,
  type Point3,
  pointOfPose,
  PoseTrack,
  type PropFacts,
  type PropKind,
  type RigidPose,
  rowOf,
  TICK_SECONDS,
  Transform,
  unpackPose,
  type World,
} from '@muster/shared';

/** A prop, as this client draws it. */
export interface SeenProp {
  readonly id: number;
  readonly kind: PropKind<Responses>;
  /** In the connection's world. `NO_ENTITY` while it is not drawn. */
  readonly entity: Entity;
  /** As of the latest `update`. */
  readonly pose: RigidPose;
  /** Its collider in the connection's physics, once that is loaded. */
  readonly body: Body | undefined;
}

interface PropPose extends RigidPose {
  enabled: boolean;
}

const origin: Point3 = { x: 0, y: 0, z: 0 };
const angles: Angles = { yaw: 0, pitch: 0, roll: 0 };

/** One of the server's props: its collider at the newest pose, and its entity a little in the past. */
export class RemoteProp implements SeenProp {
  readonly id: number;
  readonly kind: PropKind<Responses>;
  entity = NO_ENTITY;
  readonly pose = createPropPose();
  body: Body | undefined;

  newest = createPropPose();
  isFree = false;
  /** Metres per second over the tick that ended at `changedAt`. */
  vx = 0;
  vz = 0;
  /** Room times. */
  changedAt = -Infinity;
  readonly bornAt: number;
  goneAt = Infinity;
  /** Metres by which it is drawn ahead of its track, since this client's player has pushed it. */
  leadX = 0;
  leadZ = 0;

  readonly #track = new PoseTrack<PropPose>(blendPropPoses);

  constructor(id: number, kind: PropKind<Responses>, bornAt: number) {
    this.id = id;
    this.kind = kind;
    this.bornAt = bornAt;
  }

  /** `previous` is the room time of the state before, when it was still at its last pose. */
  receive(facts: PropFacts, time: number, previous: number): void {
    const last = this.newest;
    const pose = (this.newest = unpackPose(facts, createPropPose()));
    pose.enabled = facts.enabled;
    this.isFree = facts.isFree;
    if (this.changedAt > -Infinity) {
      if (this.changedAt < previous) this.#track.push(previous, last);
      // Longer than a tick for a client that has been away.
      const seconds = Math.max(time - previous, TICK_SECONDS);
      this.vx = (pose.position.x - last.position.x) / seconds;
      this.vz = (pose.position.z - last.position.z) / seconds;
    }
    this.#track.push(time, pose);
    this.changedAt = time;
  }

  /** Makes its collider, or brings that to the newest pose. */
  mirrorIn(physics: Physics): void {
    const { shape, mobility, channel, responses, mass } = this.kind;
    const { position, rotation, enabled } = this.newest;
    // The mover treats a simulated body by its mass, as on the server. Nothing steps it here.
    const simulated = mobility === 'movable' ? mass !== undefined : undefined;
    this.body ??= physics.add({
      shape,
      mobility,
      channel,
      responses,
      mass,
      simulated,
      traversable: this.kind.traversable,
      position,
      rotation,
      userData: this,
    });
    if (mobility === 'movable') this.body.moveTo(position, rotation);
    this.body.enabled = enabled;
  }

  sample(time: number): void {
    this.#track.sample(time, this.pose);
  }

  /** Call it after `sample`. */
  show(world: World, assets: readonly Asset[]): void {
    const { pose } = this;
    const { look } = this.kind;
    pose.position.x += this.leadX;
    pose.position.z += this.leadZ;
    if (!look || !pose.enabled) return this.hide(world);
    if (this.entity === NO_ENTITY) {
      const { asset, tint, shade, scale = 1 } = look;
      const { x, y, z } = typeof scale === 'number' ? { x: scale, y: scale, z: scale } : scale;
      this.entity = world.spawn();
      world.add(this.entity, Transform, { scaleX: x, scaleY: y, scaleZ: z });
      world.add(this.entity, assets[asset].kind === 'mesh' ? MeshRenderer : ModelRenderer, {
        asset,
        tint,
        shade,
      });
    }
    const row = rowOf(this.entity);
    const transforms = world.columns(Transform);
    const { x, y, z } = look.offset ? pointOfPose(pose, look.offset, origin) : pose.position;
    anglesOf(pose.rotation, angles);
    transforms.x[row] = x;
    transforms.y[row] = y;
    transforms.z[row] = z;
    transforms.yaw[row] = angles.yaw;
    transforms.pitch[row] = angles.pitch;
    transforms.roll[row] = angles.roll;
    world.touch(row);
  }

  hide(world: World): void {
    if (this.entity !== NO_ENTITY) world.despawn(this.entity);
    this.entity = NO_ENTITY;
  }
}

function createPropPose(): PropPose {
  return { ...createRigidPose(), enabled: true };
}

function blendPropPoses(from: PropPose, to: PropPose, share: number, out: PropPose): void {
  blendRigidPoses(from, to, share, out);
  out.enabled = from.enabled;
}
