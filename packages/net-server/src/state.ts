import { schema, type SchemaType, t } from '@colyseus/schema';
import { PROPS_STATE } from './props/state.ts';

/** The Schema behind `DayClock`. */
const DayState = schema({ hours: t.float64(), anchor: t.float64(), hoursPerSecond: t.float64() }, 'DayState');

/** The Schema behind `PlayerFacts`. */
export const PlayerState = schema(
  {
    name: t.string(),
    tint: t.uint32(),
    lag: t.uint8(),
    x: t.float32(),
    y: t.float32(),
    z: t.float32(),
    yaw: t.uint16(),
    crouched: t.uint8(),
    clip: t.uint16(),
    phase: t.uint16(),
    rate: t.int16(),
    loop: t.uint8(),
    plays: t.uint8(),
    fade: t.uint8(),
    mover: t.array('float64').view(),
  },
  'PlayerState',
);
export type PlayerState = SchemaType<typeof PlayerState>;

/** The Schema behind `RoomFacts`. */
export const RoomState = schema(
  {
    tabs: t.uint16().default(0),
    time: t.number().default(0),
    players: t.map(PlayerState),
    tickMs: t.float32().default(0),
    day: t.ref(DayState),
    published: t.map('string'),
    ...PROPS_STATE,
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

/**
 * A `MoveInput`, and the room time that its player saw, in milliseconds. Spectators send it unchanged, so empty,
 * and the acknowledgements give `room.clock` its round trip.
 */
export const Input = schema(
  {
    right: t.float32(),
    forward: t.float32(),
    up: t.float32(),
    yaw: t.float32(),
    pitch: t.float32(),
    buttons: t.uint16(),
    seen: t.number(),
  },
  'Input',
);
export type Input = SchemaType<typeof Input>;
