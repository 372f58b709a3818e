import { type Directions, ROOM_NAME } from '@muster/shared';
import { matchMaker } from 'colyseus';

export type Reservation = matchMaker.ISeatReservation & Pick<Directions, 'serverUrl'>;

export function addressed(seat: matchMaker.ISeatReservation, serverUrl: string | undefined): Reservation {
  // Colyseus's own client reads an address that has no scheme.
  return { ...seat, serverUrl, publicAddress: serverUrl?.replace(/^.*?\/\//, '') };
}

/** The seat that another process of a user's Colyseus server keeps, since a balancer may send a reload to any. */
export async function resumeElsewhere(roomId: string, token: string): Promise<Reservation | undefined> {
  const listing = await matchMaker.driver.findOne({ roomId });
  const { serverUrl } = (listing?.metadata ?? {}) as Pick<Directions, 'serverUrl'>;
  if (!serverUrl || listing.name !== ROOM_NAME || listing.processId === matchMaker.processId)
    return undefined;
  // The rooms of a process that was killed stay listed, and do not answer.
  const sessionId = await matchMaker
    .remoteRoomCall(roomId, 'checkReconnectionToken', [token])
    .catch(() => undefined);
  return sessionId ? addressed(matchMaker.buildSeatReservation(listing, sessionId), serverUrl) : undefined;
}
