// The bytes of a save: see docs/saves.md. Every later release must still read each version that was ever written.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip, gunzipSync } from 'node:zlib';
import type { RoomSnapshot } from '@muster/net-server';
import { type DayClock, InputError } from '@muster/shared';
import type { Origin } from './origin.ts';
import { readValues, writeValues } from './values.ts';

const SAVE_VERSION = 1;
export const HEADER_BYTES = 24;

const MAGIC = Buffer.from('MUSTSAVE');
/** Where each of the header's numbers is. */
const AT = { version: 8, fileBytes: 12, jsonBytes: 16, bodyBytes: 20 };
const CHECKSUM_BYTES = 32;
/** Of a file, and of its body once inflated. */
const MOST_BYTES = 2 ** 30;
const CHUNK_BYTES = 2 ** 18;

export interface Save {
  readonly origin: Origin;
  /** The host's own, such as the options that it was started with. */
  readonly notes?: unknown;
  /** The room's clock, and the one that the game gives a new room. */
  readonly day: DayClock;
  readonly firstDay: DayClock;
  readonly room: RoomSnapshot;
}

/** It compresses on another thread, so nothing may change `save` meanwhile. */
export async function encodeSave(save: Save): Promise<Buffer> {
  const { json, arrays } = writeValues(save);
  const bodyBytes = arrays.reduce((sum, { length }) => sum + length, json.length);
  if (bodyBytes > MOST_BYTES)
    throw new InputError(`a save holds at most ${MOST_BYTES} bytes, not ${bodyBytes}`);
  const header = Buffer.alloc(HEADER_BYTES);
  const chunks = [header];
  await pipeline(
    Readable.from(inChunks([json, ...arrays])),
    createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }),
    async (gzipped: AsyncIterable<Buffer<ArrayBuffer>>) => {
      for await (const chunk of gzipped) chunks.push(chunk);
    },
  );
  const fileBytes = chunks.reduce((sum, { length }) => sum + length, CHECKSUM_BYTES);
  MAGIC.copy(header);
  header.writeUInt32LE(SAVE_VERSION, AT.version);
  header.writeUInt32LE(fileBytes, AT.fileBytes);
  header.writeUInt32LE(json.length, AT.jsonBytes);
  header.writeUInt32LE(bodyBytes, AT.bodyBytes);
  const bytes = Buffer.concat(chunks, fileBytes);
  const checksum = await crypto.subtle.digest('SHA-256', bytes.subarray(0, -CHECKSUM_BYTES));
  bytes.set(new Uint8Array(checksum), fileBytes - CHECKSUM_BYTES);
  return bytes;
}

/** Refuses what it can from a file's start and size, before the rest is read. */
export function checkHeader(header: Buffer, fileBytes: number): void {
  if (fileBytes === 0) throw new InputError('it is empty');
  if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw new InputError('it is not a Muster save');
  if (fileBytes < HEADER_BYTES) throw damaged('it is cut short');
  const version = header.readUInt32LE(AT.version);
  if (version > SAVE_VERSION) {
    throw new InputError(
      `it is damaged or from a newer Muster (its format is version ${version}, and this reads up to ${SAVE_VERSION})`,
    );
  }
  const expected = header.readUInt32LE(AT.fileBytes);
  if (expected !== fileBytes) throw damaged(`it has ${fileBytes} bytes, and should have ${expected}`);
  if (version === 0 || Math.max(fileBytes, header.readUInt32LE(AT.bodyBytes)) > MOST_BYTES) {
    throw damaged('its header is impossible');
  }
}

/** Throws an `InputError` whose message is the end of a sentence. */
export function decodeSave(bytes: Buffer): Save {
  checkHeader(bytes, bytes.length);
  const checksum = createHash('sha256').update(bytes.subarray(0, -CHECKSUM_BYTES)).digest();
  if (!checksum.equals(bytes.subarray(-CHECKSUM_BYTES))) throw damaged('its checksum is wrong');
  try {
    const maxOutputLength = bytes.readUInt32LE(AT.bodyBytes);
    const body = gunzipSync(bytes.subarray(HEADER_BYTES, -CHECKSUM_BYTES), { maxOutputLength });
    const jsonBytes = bytes.readUInt32LE(AT.jsonBytes);
    const save = readValues(body.subarray(0, jsonBytes), body.subarray(jsonBytes)) as Save;
    if (save.origin.identity && save.origin.models && save.day && save.firstDay && save.room.crowd)
      return save;
  } catch (cause) {
    throw damaged('its contents cannot be read', cause);
  }
  throw damaged('a part is missing');
}

function damaged(how: string, cause?: unknown): InputError {
  return new InputError(`it is damaged (${how})`, { cause });
}

/** Each write to zlib waits for a turn of the event loop, so small arrays go together. */
function* inChunks(parts: readonly Uint8Array[]): Generator<Uint8Array> {
  let small: Uint8Array[] = [];
  let bytes = 0;
  for (const part of parts) {
    const isLarge = part.length >= CHUNK_BYTES;
    if (isLarge || bytes >= CHUNK_BYTES) {
      if (bytes > 0) yield Buffer.concat(small);
      [small, bytes] = [[], 0];
    }
    if (isLarge) {
      yield part;
    } else {
      small.push(part);
      bytes += part.length;
    }
  }
  yield Buffer.concat(small);
}
