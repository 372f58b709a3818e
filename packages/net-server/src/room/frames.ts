import { decode, type Iterator, Metadata, OPERATION } from '@colyseus/schema';
import { Protocol } from 'colyseus';
import { Unpackr } from 'msgpackr';
import type { ZodType } from 'zod';
import { Input } from '../state.ts';

type NumberType = 'float32' | 'uint16' | 'number';

/** By index. */
const INPUT_TYPES = Object.values(Metadata.getFields(Input) as Record<string, NumberType>);
/** A string of up to 31 bytes has its length in the low bits of this prefix. None of our names is longer. */
const SHORT_STRING = { prefix: 0xa0, lengthMask: 0x1f };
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
  const name = readName(frame, at);
  const schema = at.offset <= frame.length && schemas.get(name);
  if (!schema) return 'A message is of an unknown kind.';
  try {
    schema.parse(at.offset < frame.length ? unpackr.unpack(frame.subarray(at.offset)) : undefined);
    return undefined;
  } catch {
    return `A "${name}" message is malformed.`;
  }
}

/** Not by `decode.string`, which prints a warning for bad UTF-8. */
function readName(frame: Buffer, at: Iterator): string {
  const { prefix, lengthMask } = SHORT_STRING;
  if ((frame[at.offset] & ~lengthMask) !== prefix) return `${decode.number(frame, at)}`;
  const length = frame[at.offset++] & lengthMask;
  return frame.toString('latin1', at.offset, (at.offset += length));
}
