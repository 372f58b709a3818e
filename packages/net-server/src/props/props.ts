import { feelImpulse, type Mover, type MoverState, speedOfPush } from '@muster/character';
import type { Crowd } from '@muster/crowd';
import {
  type Body,
  type Field,
  type Hit,
  type Joint,
  type Physics,
  type Responses,
  heightsOf,
} from '@muster/physics';
import {
  createRigidPose,
  InputError,
  isSamePose,
  copyRigidPose,
  type Point3,
  type PropKind,
  type RigidPose,
  rowOf,
  TICKS_PER_SECOND,
} from '@muster/shared';
import type { Arena } from '../arena/arena.ts';
import { tellRule, tellRules } from '../arena/game-code.ts';
import { checkProp, slotsOf } from './check-prop.ts';
import { Footprint, isBulky } from './footprint.ts';
import { knockCrowd } from './knock-crowd.ts';
import type { Prop, PropJointOptions, PropOptions } from './prop.ts';
import { pushBody } from './push.ts';

/** A breakable prop counts as all of its pieces, so that breaking never fails. */
export const MAX_PROPS = 1000;
export const MAX_FIELDS = 128;

export interface PropRecord extends Prop {
  readonly options: PropOptions;
  /** A `PropKind` in JSON. */
  readonly kind: string;
  readonly footprint: Footprint | undefined;
  /** As of the latest tick. */
  readonly pose: RigidPose;
  wasEnabled: boolean;
  wasMoving: boolean;
  joints: Joint[];
  ticksLeft: number;
}

/** How a joint was made, since its anchor and its angles are measured from where its props then stood. */
export interface JointOrigin {
  readonly options: PropJointOptions;
  /** Of `prop`, and of `to` if there is one. */
  readonly poses: readonly RigidPose[];
}

const way: Point3 = { x: 0, y: 0, z: 0 };

/** An arena's props, joints and fields. */
export class Props implements Iterable<Prop> {
  readonly #crowd: Crowd;
  readonly #physics: Physics;
  readonly #mover: Mover;
  readonly #records = new Map<Body, PropRecord>();
  readonly #origins = new WeakMap<Joint, JointOrigin>();
  /** @internal The id of the latest prop. Only a restore may set it. */
  lastId = 0;
  #slots = 0;
  #fallLimit: number | undefined;

  /** @internal */
  constructor(crowd: Crowd, physics: Physics, mover: Mover) {
    this.#crowd = crowd;
    this.#physics = physics;
    this.#mover = mover;
  }

  get size(): number {
    return this.#records.size;
  }

  [Symbol.iterator](): Iterator<Prop> {
    return this.#records.values();
  }

  /** @internal */
  get records(): ReadonlyMap<Body, PropRecord> {
    return this.#records;
  }

  /** The prop of a body that a sweep or an overlap gave, if it is one's. */
  of(body: Body | null | undefined): Prop | undefined {
    return body ? this.#records.get(body) : undefined;
  }

  /** The prop with an id, such as one that a rule has saved, if it is still there. */
  withId(id: number | null | undefined): Prop | undefined {
    for (const record of this.#records.values()) if (record.id === id) return record;
    return undefined;
  }

  /** @internal */
  originOf(joint: Joint): JointOrigin {
    return this.#origins.get(joint)!;
  }

  /** Whether one more such prop stays within the limit of 1,000. */
  hasRoomFor(options: PropOptions): boolean {
    return this.#slots + slotsOf(options) <= MAX_PROPS;
  }

  /** Throws an `InputError` for a bad option, or past the limit. */
  spawn(options: PropOptions): Prop {
    checkProp(options, this.#crowd.assets);
    if (!this.hasRoomFor(options)) {
      throw new InputError(
        `An arena holds at most ${MAX_PROPS} props, and a breakable one counts as its pieces. ` +
          `It has ${this.#slots}, and this needs ${slotsOf(options)}.`,
      );
    }
    return this.#adopt(this.#physics.add({ ...options, mobility: options.mobility ?? 'movable' }), options);
  }

  /** It does nothing to one that is already gone. */
  remove({ body }: Prop): void {
    const record = this.#records.get(body);
    if (!record) return;
    this.#records.delete(body);
    this.#slots -= slotsOf(record.options);
    record.footprint?.remove();
    body.remove();
  }

  /** Joins a prop to another, or to the world. */
  addJoint({ prop, to, ...options }: PropJointOptions): Joint {
    const joint = this.#physics.addJoint({ ...options, body: prop.body, to: to?.body });
    for (const record of [prop, to] as (PropRecord | undefined)[]) {
      if (record) record.joints = [...record.joints.filter(({ isRemoved }) => !isRemoved), joint];
    }
    const poses = [prop, ...(to ? [to] : [])].map(({ body }) => ({
      position: { ...body.position },
      rotation: { ...body.rotation },
    }));
    this.#origins.set(joint, { options: { prop, to, ...structuredClone(options) }, poses });
    return joint;
  }

  /** How many more fields may be added. */
  get roomForFields(): number {
    return MAX_FIELDS - this.#physics.fields.size;
  }

  /** It first acts in the next physics step. Returns the copy that `removeField` takes. Throws past 128 of them. */
  addField<Kind extends Field>(field: Kind): Kind {
    if (this.roomForFields < 1) throw new InputError(`An arena holds at most ${MAX_FIELDS} fields at once.`);
    return this.#physics.addField(field);
  }

  removeField(field: Field): void {
    this.#physics.removeField(field);
  }

  /** @internal A player has run into something. */
  push(hit: Readonly<Hit>, state: Readonly<MoverState>): void {
    const record = hit.body && this.#records.get(hit.body);
    if (!record?.body.isSimulated) return;
    const speed = speedOfPush(this.#mover, state, hit, record.options.restitution ?? 0, way);
    if (speed > 0) pushBody(record.body, hit.point, way, speed);
  }

  /** @internal Call it after the physics' step. */
  afterStep(arena: Arena): void {
    const { broken, fields } = arena.physics.lastStep;
    const breaks: [Prop, Prop[]][] = [];
    for (const { body, pieces } of broken) {
      const record = this.#records.get(body);
      if (!record) continue;
      this.remove(record);
      const options = record.options.breakable!.pieces!;
      breaks.push([record, pieces.map((piece, index) => this.#adopt(piece, options[index]))]);
    }
    for (const record of this.#records.values()) {
      if (record.body.isRemoved || record.ticksLeft-- <= 0 || this.#isLost(record.body)) this.remove(record);
      else followBody(record);
    }

    for (const [prop, pieces] of breaks) tellRules(arena, 'onBreak', prop, pieces);
    for (const field of fields) {
      for (const player of arena.players) feelImpulse(arena.mover, player.state, field);
      for (const character of knockCrowd(arena.crowd, field)) {
        for (const rule of arena.rules) {
          if (arena.crowd.world.isAlive(character))
            tellRule(arena, rule, 'onKnockBack', rowOf(character), field);
        }
      }
    }
  }

  #adopt(body: Body, options: PropOptions): PropRecord {
    const { shape, look, responses, restitution, traversable, lifetime = Infinity } = options;
    const mobility = body.mobility as PropKind['mobility'];
    const { avoided = mobility === 'movable' && isBulky(shape) } = options;
    const mass = body.isSimulated ? body.mass : undefined;
    const kind: PropKind<Responses> = {
      look,
      shape,
      mobility,
      channel: body.channel,
      responses,
      mass,
      restitution,
      traversable,
    };
    const record: PropRecord = {
      id: ++this.lastId,
      body,
      look,
      options,
      kind: JSON.stringify(kind),
      footprint: avoided ? new Footprint(this.#crowd, body, shape) : undefined,
      pose: createRigidPose(),
      wasEnabled: body.enabled,
      wasMoving: true,
      joints: [],
      ticksLeft: Math.round(lifetime * TICKS_PER_SECOND),
    };
    copyRigidPose(body, record.pose);
    this.#records.set(body, record);
    this.#slots += slotsOf(options);
    return record;
  }

  #isLost({ isSimulated, position }: Body): boolean {
    return isSimulated && position.y < (this.#fallLimit ??= heightsOf(this.#crowd.level).fallLimit);
  }
}

/** Once more after it stops, to take its velocity away. */
function followBody(record: PropRecord): void {
  const { body, footprint } = record;
  if (!footprint) return;
  const isMoving = !isSamePose(body, record.pose) || body.enabled !== record.wasEnabled;
  if (isMoving || record.wasMoving) footprint.update(record.pose.position);
  copyRigidPose(body, record.pose);
  record.wasEnabled = body.enabled;
  record.wasMoving = isMoving;
}
