import * as z from 'zod/mini';
import { CLIP_ROLES } from '../animation/clip.ts';

/** A file is the magic, the version, the header's length, a JSON header, then the arrays. */
export const BAKED_FORMAT = {
  /** The bytes `MSTR`, read as a little-endian integer. */
  magic: 0x5254534d,
  version: 1,
  preambleBytes: 12,
  /** The header and every array are padded to a multiple of this many bytes. */
  alignment: 4,
} as const;

const count = z.int().check(z.gte(0));
const amount = z.number().check(z.gte(0));
const vec3 = z.readonly(z.tuple([z.number(), z.number(), z.number()]));
const wrap = z.enum(['repeat', 'mirror-repeat', 'clamp-to-edge']);
const listOf = <T extends z.ZodMiniType>(item: T) => z.readonly(z.array(item));

const texture = z.object({
  image: count,
  wrapU: wrap,
  wrapV: wrap,
  magFilter: z.enum(['linear', 'nearest']),
});

const material = z.object({
  name: z.string(),
  ambient: vec3,
  diffuse: vec3,
  specular: vec3,
  shininess: amount,
  emissive: vec3,
  diffuseMap: z.nullable(texture),
  alphaCutoff: amount,
  doubleSided: z.boolean(),
});

const clip = z.object({
  name: z.string(),
  duration: amount,
  firstFrame: count,
  frameCount: z.int().check(z.gte(1)),
  groundSpeed: amount,
});

const lod = z.object({
  error: amount,
  sections: listOf(z.object({ material: count, firstIndex: count, indexCount: count })),
});

export const headerSchema = z.object({
  name: z.string(),
  kind: z.enum(['mesh', 'model', 'animated']),
  vertexCount: count,
  indexCount: count,
  matrixCount: count,
  boneCount: count,
  lods: listOf(lod),
  materials: listOf(material),
  images: listOf(z.object({ mimeType: z.string(), byteLength: count })),
  clips: listOf(clip),
  roles: z.partialRecord(z.enum(CLIP_ROLES), count),
  bounds: z.object({ min: vec3, max: vec3 }),
  footprint: amount,
});

export type BakedHeader = z.infer<typeof headerSchema>;
