import type { Body, Field, Joint } from '@muster/physics';
import type { AssetTranslator, RigidPose } from '@muster/shared';
import type { Arena } from '../arena/arena.ts';
import type { Prop, PropJointOptions, PropOptions, PropPieceOptions } from './prop.ts';
import type { PropRecord, Props } from './props.ts';

interface SavedProp extends RigidPose, Pick<Body, 'enabled'> {
  readonly id: number;
  readonly options: PropOptions;
  readonly ticksLeft: number;
  /** If it is simulated. */
  readonly motion?: Pick<Body, 'velocity' | 'angularVelocity' | 'force' | 'torque' | 'gravity' | 'isAsleep'>;
}

interface SavedJoint {
  /** The ids of its one or two props, and where they stood when it was made. */
  readonly ids: readonly number[];
  readonly poses: readonly RigidPose[];
  readonly options: Omit<PropJointOptions, 'prop' | 'to'>;
}

export interface PropsSnapshot {
  readonly lastPropId: number;
  readonly props: readonly SavedProp[];
  readonly joints: readonly SavedJoint[];
  /** The `duration` of each is what is left of it. */
  readonly fields: readonly Field[];
}

export function snapshotProps({ props, physics }: Arena): PropsSnapshot {
  const records = [...props.records.values()].filter(({ body }) => !body.isRemoved);
  return structuredClone({
    lastPropId: props.lastId,
    props: records.map(describeProp),
    joints: jointsOf(props).map((joint) => describeJoint(props, joint)),
    fields: [...physics.fields].map((field) =>
      typeof field.duration === 'number' ? { ...field, duration: physics.secondsLeftOf(field) } : field,
    ),
  });
}

/** Those that the rules made at the start, and that the save still has, stay the same objects. */
export function restoreProps(arena: Arena, saved: PropsSnapshot, translator: AssetTranslator): void {
  const { props, physics } = arena;
  const wanted = new Map(saved.props.map(({ id, options }) => [id, translate(options, translator)]));
  for (const record of props.records.values()) {
    if (!isAlike(record.options, wanted.get(record.id))) props.remove(record);
  }
  for (const [id, options] of wanted) {
    props.lastId = id - 1;
    if (!props.withId(id)) props.spawn(options);
  }
  props.lastId = saved.lastPropId;

  reconcile(jointsOf(props), saved.joints, {
    describe: (joint) => describeJoint(props, joint),
    remove: (joint) => joint.remove(),
    add({ ids, poses, options }) {
      const ends = ids.map((id) => props.withId(id)!);
      for (const [index, end] of ends.entries()) place(end, poses[index]);
      props.addJoint({ ...options, prop: ends[0], to: ends[1] } as PropJointOptions);
    },
  });
  reconcile([...physics.fields], saved.fields, {
    describe: (field) => field,
    remove: (field) => props.removeField(field),
    add: (field) => props.addField(field),
  });

  // Moving a body wakes those that it touches, so all are in place before any is put to sleep.
  for (const prop of saved.props) place(props.withId(prop.id)!, prop);
  for (const prop of saved.props) setMotion(props.withId(prop.id) as PropRecord, prop);
  for (const { id, motion } of saved.props) if (motion?.isAsleep) props.withId(id)!.body.sleep();
}

function describeProp({ id, body, options, ticksLeft }: PropRecord): SavedProp {
  const { position, rotation, enabled, isSimulated, mass } = body;
  const { velocity, angularVelocity, force, torque, gravity, isAsleep } = body;
  return {
    id,
    // A piece's own options lack the mass that it got from the whole.
    options: { ...withoutUserData(options), position, rotation, ...(isSimulated && { mass }) },
    ticksLeft,
    position,
    rotation,
    enabled,
    ...(isSimulated && { motion: { velocity, angularVelocity, force, torque, gravity, isAsleep } }),
  };
}

function withoutUserData(options: PropOptions): PropOptions {
  return mapParts(options, ({ userData: _anything, ...part }) => part);
}

function translate(options: PropOptions, translator: AssetTranslator): PropOptions {
  return mapParts(options, (part) =>
    part.look ? { ...part, look: { ...part.look, asset: translator.asset(part.look.asset) } } : part,
  );
}

/** Changes a prop's options, and those of all its pieces. */
function mapParts(options: PropOptions, change: (part: PropPieceOptions) => PropPieceOptions): PropOptions {
  const { breakable } = options;
  if (!breakable?.pieces) return change(options);
  const pieces = breakable.pieces.map((piece) => mapParts(piece, change));
  return { ...change(options), breakable: { ...breakable, pieces } };
}

function isAlike(fresh: PropOptions, saved: PropOptions | undefined): boolean {
  const keyOf = ({ shape, look, mobility = 'movable', simulated = true }: PropOptions): string =>
    JSON.stringify([shape, look?.asset, mobility, simulated]);
  return saved !== undefined && keyOf(fresh) === keyOf(saved);
}

function jointsOf(props: Props): Joint[] {
  const joints = new Set([...props.records.values()].flatMap((record) => record.joints));
  return [...joints].filter(({ isRemoved }) => !isRemoved);
}

function describeJoint(props: Props, joint: Joint): SavedJoint {
  const { options: given, poses } = props.originOf(joint);
  const { prop, to, ...options } = given;
  return { ids: to ? [prop.id, to.id] : [prop.id], poses, options };
}

/** Keeps what is as saved, removes the rest, and adds what is missing. */
function reconcile<Thing, Saved>(
  things: readonly Thing[],
  saved: readonly Saved[],
  how: { describe(thing: Thing): Saved; remove(thing: Thing): void; add(saved: Saved): void },
): void {
  const missing = [...saved];
  for (const thing of things) {
    const key = JSON.stringify(how.describe(thing));
    const index = missing.findIndex((each) => JSON.stringify(each) === key);
    if (index === -1) how.remove(thing);
    else missing.splice(index, 1);
  }
  for (const each of missing) how.add(each);
}

function place({ body }: Prop, { position, rotation }: RigidPose): void {
  if (body.mobility === 'movable') body.moveTo(position, rotation);
}

function setMotion(record: PropRecord, { enabled, ticksLeft, motion, position }: SavedProp): void {
  const { body } = record;
  record.ticksLeft = ticksLeft;
  Object.assign(record.pose.position, position);
  body.enabled = enabled;
  if (!motion) return;
  const { isAsleep: _last, ...settings } = motion;
  Object.assign(body, settings);
}
