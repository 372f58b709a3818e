import { PROTOCOL_VERSION } from '@muster/shared';

/** Resuming passes no check of the protocol, so a token is good only for the version that it was given to. */
const PREFIX = `${PROTOCOL_VERSION}:`;

export function toResumeToken(reconnectionToken: string): string {
  return PREFIX + reconnectionToken;
}

/** Colyseus's own token, unless this one is damaged, of another version, or for another room than that asked for. */
export function fromResumeToken(resumeToken: string | undefined, room?: string): string | undefined {
  const token = resumeToken?.startsWith(PREFIX) ? resumeToken.slice(PREFIX.length) : '';
  const roomId = /^([\w-]+):[\w-]+$/.exec(token)?.[1];
  return roomId && roomId === (room ?? roomId) ? token : undefined;
}
