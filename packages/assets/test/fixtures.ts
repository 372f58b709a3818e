import { InputError } from '@muster/shared';
import { encode } from 'fast-png';
import { expect } from 'vitest';
import { Builder } from './documents.ts';

export const PNG = encode({ width: 1, height: 1, data: new Uint8Array([255, 0, 0, 255]) });
const UVS = [0, 0, 1, 0, 0, 1];

export function single(attributes) {
  const builder = new Builder();
  const primitive = builder.primitive(attributes);
  return { builder, primitive, node: builder.node('part', builder.scene, primitive) };
}

export function textured() {
  const made = single({ TEXCOORD_0: UVS });
  const texture = made.builder.document
    .createTexture()
    .setImage(PNG)
    .setMimeType('image/png')
    .setURI('blå%20skin.png');
  const material = made.builder.document.createMaterial('paint').setBaseColorTexture(texture);
  made.primitive.setMaterial(material);
  return { ...made, material };
}

export async function expectRefusal(promise, message) {
  await expect(promise).rejects.toThrow(InputError);
  await expect(promise).rejects.toThrow(message);
}
