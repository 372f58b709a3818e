/** Sizes and alignments are in 32-bit words. */
interface WgslType {
  readonly name: string;
  readonly words: number;
  readonly alignment: number;
}

export interface Struct<Field extends string> extends WgslType {
  readonly bytes: number;
  /** The first word of each field. */
  readonly at: Readonly<Record<Field, number>>;
  readonly wgsl: string;
}

export const f32: WgslType = { name: 'f32', words: 1, alignment: 1 };
export const i32: WgslType = { name: 'i32', words: 1, alignment: 1 };
export const u32: WgslType = { name: 'u32', words: 1, alignment: 1 };
export const vec2f: WgslType = { name: 'vec2f', words: 2, alignment: 2 };
export const vec3f: WgslType = { name: 'vec3f', words: 3, alignment: 4 };
export const vec4f: WgslType = { name: 'vec4f', words: 4, alignment: 4 };
export const vec4u: WgslType = { name: 'vec4u', words: 4, alignment: 4 };
export const mat3x4f: WgslType = { name: 'mat3x4f', words: 12, alignment: 4 };
export const mat4x4f: WgslType = { name: 'mat4x4f', words: 16, alignment: 4 };

/** One declaration gives both the WGSL and the offsets that the CPU writes to, so that they cannot drift. */
export function defineStruct<Field extends string>(
  name: string,
  fields: Record<Field, WgslType>,
): Struct<Field> {
  const entries = Object.entries<WgslType>(fields);
  let end = 0;
  const offsets = entries.map(([field, type]) => {
    const start = roundUp(end, type.alignment);
    end = start + type.words;
    return [field, start] as const;
  });
  const alignment = Math.max(...entries.map(([, type]) => type.alignment));
  const words = roundUp(end, alignment);
  const members = entries.map(([field, type]) => `${field}: ${type.name}`).join(', ');
  const at = Object.fromEntries(offsets) as Record<Field, number>;
  return { name, words, alignment, bytes: words * 4, at, wgsl: `struct ${name} { ${members} }` };
}

/** The same memory, as each type of word. */
export interface Words {
  readonly f32: Float32Array<ArrayBuffer>;
  readonly i32: Int32Array<ArrayBuffer>;
  readonly u32: Uint32Array<ArrayBuffer>;
}

export function createWords(count: number): Words {
  const buffer = new ArrayBuffer(count * 4);
  return { f32: new Float32Array(buffer), i32: new Int32Array(buffer), u32: new Uint32Array(buffer) };
}

function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}
