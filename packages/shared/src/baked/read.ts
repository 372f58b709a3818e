import { InputError } from '../input-error.ts';
import { BAKED_FORMAT, type BakedHeader, headerSchema } from './format.ts';
import { type BakedModel, FLOATS_PER_MATRIX } from './model.ts';

interface ArrayType<T> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** The model's arrays are views of `file`, unless that starts off a four-byte boundary. */
export function readBakedModel(file: Uint8Array): BakedModel {
  const { alignment, preambleBytes } = BAKED_FORMAT;
  const headerBytes = readPreamble(file);
  const bytes = file.byteOffset % alignment === 0 ? file : new Uint8Array(file);
  let cursor: number = preambleBytes;

  function take<T>(Type: ArrayType<T>, length: number): T {
    const start = cursor;
    cursor += Math.ceil((length * Type.BYTES_PER_ELEMENT) / alignment) * alignment;
    if (cursor > bytes.length) throw cutShort(bytes);
    return new Type(bytes.buffer, bytes.byteOffset + start, length);
  }

  const header = parseHeader(take<Uint8Array>(Uint8Array, headerBytes));
  const { vertexCount: count, indexCount, matrixCount, images, ...description } = header;
  const model: BakedModel = {
    ...description,
    vertices: {
      count,
      positions: take<Float32Array>(Float32Array, count * 3),
      normals: take<Float32Array>(Float32Array, count * 3),
      uvs: take<Float32Array>(Float32Array, count * 2),
      colors: take<Uint8Array>(Uint8Array, count * 4),
      joints: take<Uint16Array>(Uint16Array, header.kind === 'mesh' ? 0 : count * 4),
      weights: take<Uint16Array>(Uint16Array, header.kind === 'animated' ? count * 4 : 0),
    },
    indices: take<Uint32Array>(Uint32Array, indexCount),
    matrices: take<Float32Array>(Float32Array, matrixCount * FLOATS_PER_MATRIX),
    images: images.map(({ mimeType, byteLength }) => ({
      mimeType,
      bytes: take<Uint8Array>(Uint8Array, byteLength),
    })),
  };
  checkReferences(model);
  return model;
}

/** Returns the header's length in bytes. */
function readPreamble(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 4 || view.getUint32(0, true) !== BAKED_FORMAT.magic) {
    throw new InputError('This is not a baked Muster model.');
  }
  if (bytes.length < BAKED_FORMAT.preambleBytes) throw cutShort(bytes);
  const version = view.getUint32(4, true);
  if (version !== BAKED_FORMAT.version) {
    throw new InputError(
      `This model is baked in format ${version}, and this Muster reads format ${BAKED_FORMAT.version}. ` +
        'Update Muster, or bake the model again.',
    );
  }
  return view.getUint32(8, true);
}

function parseHeader(bytes: Uint8Array): BakedHeader {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged('its header is not JSON');
  }
  const result = headerSchema.safeParse(json);
  if (!result.success) throw damaged(`its header has a bad "${result.error.issues[0].path.join('.')}"`);
  return result.data;
}

function checkReferences(model: BakedModel): void {
  const { vertices, indices, lods, materials, images, clips, boneCount } = model;
  const matrixCount = model.matrices.length / FLOATS_PER_MATRIX;
  const sections = lods.flatMap((lod) => lod.sections);
  const present = {
    'a level of detail': lods.length > 0,
    'a vertex': indices.every((index) => index < vertices.count),
    'a bone': boneCount <= matrixCount && vertices.joints.every((joint) => joint < boneCount),
    'a triangle': sections.every(({ firstIndex, indexCount }) => firstIndex + indexCount <= indices.length),
    'a material': sections.every(({ material }) => material < materials.length),
    'an image': materials.every(({ diffuseMap }) => !diffuseMap || diffuseMap.image < images.length),
    'a frame': clips.every((clip) => (clip.firstFrame + clip.frameCount) * boneCount <= matrixCount),
    'a clip': Object.values(model.roles).every((clip) => clip < clips.length),
  };
  for (const [what, found] of Object.entries(present)) if (!found) throw damaged(`${what} is missing`);
}

function cutShort(bytes: Uint8Array): InputError {
  return new InputError(`This baked model is cut short: it ends after ${bytes.length} bytes.`);
}

function damaged(cause: string): InputError {
  return new InputError(`This baked model is damaged: ${cause}.`);
}
