import { KHRTextureTransform } from '@gltf-transform/extensions';
import { readBakedModel } from '@muster/shared';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { attach } from '../src/assemble/attach.ts';
import { bakeModel, readModelBytes, writeBakedModel } from '../src/index.ts';
import { subdivideDocument } from '../src/subdivide/document.ts';
import { documentFromSource } from '../src/subdivide/from-source.ts';
import { io, rounded, trianglesOf } from './documents.ts';
import { expectRefusal, PNG, single, textured } from './fixtures.ts';

describe('materials', () => {
  it('carries the texture, its sampler and its transform', async () => {
    const { builder, material } = textured();
    const transform = builder.document.createExtension(KHRTextureTransform).createTransform();
    transform
      .setOffset([0.5, 0.25])
      .setScale([2, 3])
      .setRotation(Math.PI / 2);
    material.setAlphaMode('MASK').setAlphaCutoff(0.25).setDoubleSided(true);
    material
      .getBaseColorTextureInfo()
      .setWrapS(33071)
      .setMagFilter(9728)
      .setExtension('KHR_texture_transform', transform);
    const { model } = await builder.bake();
    expect(model.images).toEqual([{ mimeType: 'image/png', bytes: PNG }]);
    expect(model.materials[0]).toMatchObject({
      diffuseMap: { image: 0, wrapU: 'clamp-to-edge', wrapV: 'repeat', magFilter: 'nearest' },
      alphaCutoff: 0.25,
      doubleSided: true,
    });
    expect(rounded(model.vertices.uvs)).toEqual([0.5, 0.25, 0.5, -1.75, 3.5, 0.25]);
  });

  it('clamps factors that are out of range', async () => {
    const { builder, material } = textured();
    material.setAlphaMode('MASK').setAlphaCutoff(-1).setBaseColorFactor([-1, 0.5, 7, 1]);
    material.setEmissiveFactor([-1, 0, 0]).setMetallicFactor(9).setRoughnessFactor(-1);
    expect((await builder.source()).materials).toMatchObject([
      { alphaCutoff: 0, ambient: [0, 0.5, 1], specular: [0, 0.5, 1], emissive: [0, 0, 0] },
    ]);
  });

  it.each([
    ['MASK', 0.25],
    ['BLEND', 0.625],
    ['OPAQUE', 0],
  ])("folds the factor's alpha into the cutoff of %s", async (mode, expected) => {
    const { builder, material } = textured();
    material.setAlphaMode(mode).setAlphaCutoff(0.2).setAlpha(0.8);
    expect((await builder.source()).materials[0].alphaCutoff).toBeCloseTo(expected);
  });

  it.each(['MASK', 'BLEND'])('leaves out a %s part that is all below its cutoff', async (mode) => {
    const { builder } = single();
    const material = builder.document.createMaterial('glass').setAlphaMode(mode).setAlpha(0.3);
    builder.node('visor', builder.scene, builder.primitive({ material }));
    const { model, warnings } = await builder.bake();
    expect([trianglesOf(model).length, model.materials]).toMatchObject([1, [{ name: 'default' }]]);
    expect(warnings).toEqual([expect.stringMatching(/"glass".*left out/)]);
    expect(trianglesOf((await builder.bake({ kind: 'mesh', show: ['visor'] })).model)).toHaveLength(2);
  });

  it('draws a model opaque when cutting out would leave nothing of it', async () => {
    const { builder, material } = textured();
    material.setAlphaMode('BLEND').setAlpha(0);
    const { model, warnings } = await builder.bake();
    expect([trianglesOf(model).length, model.materials[0].alphaCutoff]).toEqual([1, 0]);
    expect(warnings).toEqual([expect.stringContaining('drawn opaque')]);
  });

  it('gives cloth no highlight, plastic a white one and metal a coloured one', async () => {
    async function convert(metallic, roughness) {
      const { builder, primitive } = single();
      const material = builder.document
        .createMaterial()
        .setBaseColorFactor([1, 0.5, 0, 1])
        .setEmissiveFactor([0, 0, 1]);
      primitive.setMaterial(material.setMetallicFactor(metallic).setRoughnessFactor(roughness));
      return (await builder.source()).materials[0];
    }
    const [cloth, plastic, gold] = [await convert(0, 1), await convert(0, 0.4), await convert(1, 0)];
    expect(cloth).toMatchObject({ diffuse: [1, 0.5, 0], specular: [0, 0, 0], emissive: [0, 0, 1] });
    expect(plastic.specular[2]).toBeGreaterThan(0.1);
    expect(new Set(plastic.specular).size).toBe(1);
    expect(gold.specular).toEqual([1, 0.5, 0]);
    expect(gold.diffuse[0]).toBeGreaterThan(0.5);
    expect([cloth.shininess, Math.round(plastic.shininess), gold.shininess]).toEqual([2, 76, 256]);
  });
});

describe('normal maps', () => {
  const BUMPS = encode({ width: 1, height: 1, data: new Uint8Array([128, 128, 255, 255]) });

  function bumpy() {
    const made = textured();
    const { document } = made.builder;
    const texture = document.createTexture().setImage(BUMPS).setMimeType('image/png');
    made.material.setNormalTexture(texture).setNormalScale(-0.5);
    made.primitive.setAttribute('TEXCOORD_1', made.builder.accessor([1, 1, 2, 1, 1, 2], 2));
    const info = made.material.getNormalTextureInfo().setWrapS(33071).setMagFilter(9728);
    const double = (target) =>
      target.setExtension(
        'KHR_texture_transform',
        document.createExtension(KHRTextureTransform).createTransform().setScale([2, 2]),
      );
    const read = async () => readModelBytes(await io.writeBinary(document), 'bumpy.glb');
    return { ...made, info, double, read };
  }

  function expectBumps({ materials, images }) {
    const { normalMap } = materials.at(-1);
    expect(normalMap).toMatchObject({
      scale: -0.5,
      wrapU: 'clamp-to-edge',
      wrapV: 'repeat',
      magFilter: 'nearest',
    });
    expect([...images[normalMap.image].bytes]).toEqual([...BUMPS]);
  }

  it('last through a bake, its file, and subdivision', async () => {
    const { model, warnings } = await bumpy().builder.bake();
    const file = await writeBakedModel(model);
    expectBumps(await readBakedModel(file));
    expect(warnings).toEqual([]);
    const document = documentFromSource(await readModelBytes(file, 'bumpy.mstr'));
    const { bytes } = await subdivideDocument(document, { levels: 1, format: 'glb' });
    expectBumps(await readModelBytes(bytes, 'finer.glb'));
    await expectRefusal(
      writeBakedModel({ ...model, images: model.images.slice(0, 1) }),
      'an image is missing',
    );
  });

  it('go with an attachment, and stay when the other images are dropped', async () => {
    const body = await readModelBytes(await io.writeBinary(textured().builder.document), 'body.glb');
    const item = bumpy();
    item.material.setName('steel').setBaseColorTexture(null);
    const place = { bone: 'part', position: [0, 0, 0], rotation: [0, 0, 0], scale: 1 };
    const armed = attach(body, await item.read(), place);
    expectBumps(armed);
    const { model } = await bakeModel(armed, { kind: 'model', hide: ['paint'] });
    expectBumps(model);
    expect(model.images).toHaveLength(1);
  });

  it('lend their coordinates and transform to a material with no base colour map', async () => {
    const { builder, material, info, double } = bumpy();
    material.setBaseColorTexture(null);
    double(info.setTexCoord(1));
    const { model, warnings } = await builder.bake();
    expectBumps(model);
    expect([...model.vertices.uvs]).toEqual([2, 2, 4, 2, 2, 4]);
    expect(warnings).toEqual([]);
  });

  it("stay under the base colour map's own transform", async () => {
    const { material, info, double, read } = bumpy();
    double(info);
    double(material.getBaseColorTextureInfo());
    expectBumps(await read());
  });

  it.each([
    ['other coordinates', ({ info }) => info.setTexCoord(1)],
    ['another transform', ({ info, double }) => double(info)],
  ])('are left out, with a warning, if they have %s', async (_, change) => {
    const made = bumpy();
    change(made);
    const { materials, images, warnings } = await made.read();
    expect([materials[0].normalMap, images.length]).toEqual([undefined, 1]);
    expect(warnings).toEqual([expect.stringContaining('normal map of material "paint"')]);
  });

  it('are refused with a scale that is no number', async () => {
    const { material, read } = bumpy();
    material.setNormalScale('steep');
    await expectRefusal(read(), 'The normalTexture.scale of material "paint" should be a number.');
  });
});
