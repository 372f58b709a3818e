import { InputError } from '@muster/shared';
import * as z from 'zod/mini';
import { check, existingPath, number, objectOf, oneOf, text, wholeNumber } from './checks.ts';
import type { ServeOptions } from './serve.ts';

/** The host checks their ranges. */
const SERVE_OPTIONS = {
  host: text,
  port: wholeNumber(65_535),
  pageDirectory: existingPath,
  cacheDirectory: text,
  budget: z.union([number, z.literal(Infinity)], 'should be a number'),
  maxClients: number,
  maxRooms: number,
  redis: z.string('should be text'),
  publicAddress: z.string('should be text'),
  save: text,
  saveInterval: number,
  saveNotes: z.unknown(),
  adminToken: text,
  logLevel: oneOf('debug', 'info', 'warn', 'error', 'silent'),
  logFormat: oneOf('pretty', 'json'),
} satisfies Record<keyof ServeOptions, z.ZodMiniType>;

export function checkServing(game: unknown, options: unknown): void {
  if (typeof game !== 'object' || game === null || !('createCrowd' in game)) {
    throw new InputError('serve needs a game first, as in serve(defineGame({ … })).');
  }
  check('serve', 'the second argument', objectOf(SERVE_OPTIONS), options);
}
