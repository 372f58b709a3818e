import type { Room } from 'colyseus';
import type { RoomState } from '../state.ts';
import type { OpenRoom } from './options.ts';

/** Shows a host no more of Colyseus's room than it may rely on. */
export function showToHost(
  room: Room<{ state: RoomState }>,
  parts: Pick<OpenRoom, 'isMain' | 'crowd' | 'arena' | 'close'>,
): OpenRoom {
  return {
    ...parts,
    get id() {
      return room.roomId;
    },
    get clients() {
      return room.clients.length;
    },
    get characters() {
      return parts.crowd.world.countWith(parts.crowd.mask);
    },
    get isPaused() {
      return room.clients.length === 0;
    },
    get day() {
      const { hours, anchor, hoursPerSecond } = room.state.day;
      return { hours, anchor, hoursPerSecond };
    },
    setDay: ({ hours, anchor, hoursPerSecond }) =>
      void room.state.day.assign({ hours, anchor, hoursPerSecond }),
  };
}
