import { vec3 } from 'wgpu-matrix';
import { Frame } from '../shaders/layouts.ts';
import { createWords, type Words } from '../shaders/struct.ts';

const { at } = Frame;

/** A copy of `frame` that sees only the pixel at `u` and `v`, from 0 to 1, in full detail and with no shadows. */
export function narrowToPixel(frame: Words, u: number, v: number): Words {
  const narrowed = createWords(Frame.words);
  const { f32, u32 } = narrowed;
  u32.set(frame.u32);
  const aside = [u * 2 - 1, 1 - v * 2];
  const [right, up, forward] = [at.right, at.up, at.forward].map((first) => f32.subarray(first, first + 3));
  const halfPixel = 0.5 / f32[at.focalPixels];
  for (const axis of [0, 1]) {
    const spread = f32[at.spread + axis];
    for (let column = at.viewProjection; column < at.viewProjection + 16; column += 4) {
      f32[column + axis] = ((f32[column + axis] - aside[axis] * f32[column + 3]) * spread) / halfPixel;
    }
    vec3.addScaled(forward, axis === 0 ? right : up, aside[axis] * spread, forward);
    f32[at.spread + axis] = halfPixel;
  }
  vec3.normalize(forward, forward);
  vec3.normalize(vec3.cross(forward, up), right);
  vec3.cross(right, forward, up);
  f32[at.lodErrorPixels] = 0;
  u32[at.cascadeCount] = u32[at.cullsNothing] = u32[at.debugColors] = 0;
  return narrowed;
}
