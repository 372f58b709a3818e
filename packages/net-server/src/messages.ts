import { clamp, MAX_COMMAND_LENGTH, MAX_TRUTH_ROWS } from '@muster/shared';
import { z } from 'zod';

/** Metres: far past any level, and near enough for distances to stay finite. */
const FURTHEST_VIEW = 1e6;

const coordinate = z.number().transform((metres) => clamp(metres, -FURTHEST_VIEW, FURTHEST_VIEW));

export const viewpointSchema = z.object({ x: coordinate, z: coordinate });

export const accountSchema = z.looseObject({
  id: z.string(),
  name: z
    .string()
    .nullish()
    .transform((name) => name ?? undefined),
});

export const protocolSchema = z.object({ protocol: z.number() });

export const joinOptionsSchema = z.object({
  view: viewpointSchema,
  viewRadius: z.number().positive().optional(),
});

export const heartbeatSchema = z.object({ packets: z.int().min(0), asleep: z.boolean() });

export const truthRequestSchema = z.object({
  firstRow: z.int().min(0),
  rowCount: z.int().min(0).max(MAX_TRUTH_ROWS),
  limit: z.int().min(1).optional(),
});

export const tickIndexSchema = z.int();

/** The name's own limit gets a refusal that says so. */
export const playRequestSchema = z.object({ name: z.string() });

export const commandSchema = z.object({
  name: z.string().max(MAX_COMMAND_LENGTH),
  x: z.number(),
  z: z.number(),
});
