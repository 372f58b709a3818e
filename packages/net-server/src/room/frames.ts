import { decode, type Iterator, Metadata, OPERATION } from '@colyseus/schema';
import { Protocol } from 'colyseus';
import { Unpackr } from 'msgpackr';
import type { ZodType } from 'zod';
import { Input } from '../state.ts';

type NumberType = 'float32' | 'uint16' | 'number';

/** By index. */
const INPUT_TYPES = Object.values(Metadata.getFields(Input) as Record<string, NumberType>);
/** A longer name than this prefix allows is none of ours. */
const LAST_SHORT_STRING = 0xbf;
/** With references, a few bytes could stand for a tree of any size. */
const unpackr = new Unpackr({ useRecords: false, mapsAsObjects: true, structuredClone: false });

/**
 * Says what is wrong with a client's frame, in words that hold nothing of it. Colyseus's own decoders trust the
 * lengths that a frame claims and print what they cannot read, so they get only what has passed here.
 */
export function findFlaw(frame: Buffer, schemas: ReadonlyMap<string, ZodType>): string | undefined {
  const at = { offset: 1 };
  switch (frame[0]) {
    case Protocol.JOIN_ROOM:
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return frame.length === 1 ? undefined : 'A frame has bytes past its end.';
    case Protocol.ROOM_INPUT_RELIABLE:
      return isInput(frame, at) ? undefined : 'An input is malformed.';
    case Protocol.ROOM_REQUEST:
      return Number.isInteger(decode.number(frame, at))
        ? findFlawInMessage(frame, at, schemas)
        : 'A request has no id.';
    case Protocol.ROOM_DATA:
      return findFlawInMessage(frame, at, schemas);
    default:
      return 'A frame is of an unknown kind.';
  }
}

/** The fields that have changed: each an operation and an index in one byte, and then its value. */
function isInput(frame: Buffer, at: Iterator): boolean {
  for (let left = INPUT_TYPES.length; left > 0 && at.offset < frame.length; left--) {
    const type = INPUT_TYPES.at(frame[at.offset++] & ~OPERATION.ADD);
    if (!type || typeof decode[type](frame, at) !== 'number') return false;
  }
  return at.offset === frame.length;
}

function findFlawInMessage(
  frame: Buffer,
  at: Iterator,
  schemas: ReadonlyMap<string, ZodType>,
): string | undefined {
  const isNamed = decode.stringCheck(frame, at) && frame[at.offset] <= LAST_SHORT_STRING;
  const name = isNamed ? decode.string(frame, at) : `${decode.number(frame, at)}`;
  const schema = at.offset <= frame.length && schemas.get(name);
  if (!schema) return 'A message is of an unknown kind.';
  try {
    schema.parse(at.offset < frame.length ? unpackr.unpack(frame.subarray(at.offset)) : undefined);
    return undefined;
  } catch {
    return `A "${name}" message is malformed.`;
  }
}
