import { schema, type SchemaType, t } from '@colyseus/schema';

/** The Schema behind `DayClock`. */
const DayState = schema({ hours: t.float64(), anchor: t.float64(), hoursPerSecond: t.float64() }, 'DayState');

/** The Schema behind `RoomFacts`. */
export const RoomState = schema(
  {
    tabs: t.uint16().default(0),
    players: t.uint16().default(0),
    tickMs: t.float32().default(0),
    day: t.ref(DayState),
  },
  'RoomState',
);
export type RoomState = SchemaType<typeof RoomState>;

/**
 * Spectators send it unchanged, so empty, and the acknowledgements give `room.clock` its round trip.
 * Colyseus refuses an input with no fields.
 */
export const Input = schema({ playing: t.boolean() }, 'Input');
