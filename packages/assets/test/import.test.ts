import { mkdir, mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Primitive } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { InputError, readBakedModel } from '@muster/shared';
import draco from 'draco3dgltf';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it, onTestFinished } from 'vitest';
import { attach } from '../src/assemble/attach.ts';
import { bakeModel, readModelBytes, readModelFile, writeBakedModel } from '../src/index.ts';
import { subdivideDocument } from '../src/subdivide/document.ts';
import { documentFromSource } from '../src/subdivide/from-source.ts';
import { boundsOf, box, Builder, io, posed, rounded, trianglesOf } from './documents.ts';

const PNG = encode({ width: 1, height: 1, data: new Uint8Array([255, 0, 0, 255]) });
const UVS = [0, 0, 1, 0, 0, 1];

function single(attributes) {
  const builder = new Builder();
  const primitive = builder.primitive(attributes);
  return { builder, primitive, node: builder.node('part', builder.scene, primitive) };
}

function textured() {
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

async function saveGltf(change = () => {}) {
  const folder = await mkdtemp(join(tmpdir(), 'muster-assets-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, 'model.gltf');
  await io.write(path, textured().builder.document);
  const json = JSON.parse(await readFile(path, 'utf8'));
  change(json);
  await writeFile(path, JSON.stringify(json));
  return { folder, path };
}

async function expectRefusal(promise, message) {
  await expect(promise).rejects.toThrow(InputError);
  await expect(promise).rejects.toThrow(message);
}

describe('geometry', { timeout: 30_000 }, () => {
  it('fills in indices, normals, UVs, colours and a material', async () => {
    const { model, warnings } = await single().builder.bake();
    expect([...model.indices]).toEqual([0, 1, 2]);
    expect(rounded(model.vertices.normals)).toEqual([0, 0, 1, 0, 0, 1, 0, 0, 1]);
    expect([...model.vertices.uvs]).toEqual([0, 0, 0, 0, 0, 0]);
    expect([...model.vertices.colors.subarray(0, 4)]).toEqual([255, 255, 255, 0]);
    expect(model.materials).toMatchObject([{ name: 'default', diffuseMap: null }]);
    expect(warnings).toEqual([]);
  });

  it.each([
    ['strip', Primitive.Mode.TRIANGLE_STRIP, [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0]],
    ['fan', Primitive.Mode.TRIANGLE_FAN, [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, -1, 1, 0]],
  ])('unrolls a %s with every triangle facing the same way', async (_, mode, POSITION) => {
    const { builder, primitive } = single({ POSITION });
    primitive.setMode(mode);
    const { model } = await builder.bake();
    expect(trianglesOf(model)).toHaveLength(3);
    expect(posed(model, 0, 0, 'normals').map(rounded)).toEqual(Array.from({ length: 5 }, () => [0, 0, 1]));
  });

  it('leaves out lines, and refuses to bake a file with nothing else', async () => {
    const { builder, primitive } = single();
    primitive.setMode(Primitive.Mode.LINE_STRIP);
    expect((await builder.source()).warnings).toEqual([expect.stringContaining('lines of "part"')]);
    await expectRefusal(builder.bake(), 'test.glb: It has no triangles');
  });

  it('refuses more than five million triangles, counting each use of a mesh', async () => {
    const { builder, node } = single({ indices: Array.from({ length: 15_000 }, (_, at) => at % 3) });
    for (let copy = 0; copy < 1000; copy++) builder.node('copy').setMesh(node.getMesh());
    await expectRefusal(
      builder.source(),
      'test.glb: It has 5,005,000 triangles, and the limit is 5,000,000.',
    );
  });

  it('stores COLOR_0 as sRGB and _TEAM as the tint mask', async () => {
    const { builder } = single({ COLOR_0: [1, 0.214, 0, 0, 0, 0, 1, 1, 1], _TEAM: [0, 0.5, 1] });
    const { model } = await builder.bake();
    expect([...model.vertices.colors]).toEqual([255, 127, 0, 0, 0, 0, 0, 128, 255, 255, 255, 255]);
  });

  it('undoes quantisation', async () => {
    const { builder, primitive, node } = single({
      POSITION: new Int16Array([-32768, 0, 0, 32767, 0, 0, 0, 32767, 0]),
    });
    builder.document.createExtension(KHRMeshQuantization).setRequired(true);
    primitive.getAttribute('POSITION').setNormalized(true);
    node.setScale([2, 2, 2]);
    expect(rounded((await builder.bake()).model.vertices.positions)).toEqual([-2, 0, 0, 2, 0, 0, 0, 2, 0]);
  });

  it.each([[KHRDracoMeshCompression], [EXTMeshoptCompression]])('decompresses %o', async (extension) => {
    await MeshoptEncoder.ready;
    io.registerDependencies({
      'draco3d.encoder': await draco.createEncoderModule(),
      'meshopt.encoder': MeshoptEncoder,
    });
    const { builder } = single(box([0, 0, 0], [1, 2, 3]));
    builder.document.createExtension(extension).setRequired(true);
    const { model } = await builder.bake();
    expect(trianglesOf(model)).toHaveLength(12);
    expect(rounded(boundsOf(posed(model)).max)).toEqual([1, 2, 3]);
  });

  it('applies default morph weights, with a warning', async () => {
    const { builder, primitive, node } = single();
    const offsets = builder.accessor([0, 0, 0, 0, 0, 0, 0, 4, 0], 3);
    primitive.addTarget(builder.document.createPrimitiveTarget().setAttribute('POSITION', offsets));
    node.getMesh().setWeights([0.5]);
    const { model, warnings } = await builder.bake();
    expect(model.bounds.max[1]).toBe(3);
    expect(warnings).toEqual([expect.stringContaining('morph targets')]);
  });

  it('keeps the four heaviest of eight joints, and normalises them', async () => {
    const thrice = (values) => [...values, ...values, ...values];
    const { builder, node } = single({
      JOINTS_0: new Uint8Array(thrice([0, 1, 2, 3])),
      WEIGHTS_0: thrice([0.1, 2, 1, 0.2]),
      JOINTS_1: new Uint8Array(thrice([4, 5, 0, 0])),
      WEIGHTS_1: thrice([4, 3, 0, 0]),
    });
    node.setSkin(builder.skin(...[0, 1, 2, 3, 4, 5].map((joint) => builder.node(`joint${joint}`))));
    const { parts, warnings } = await builder.source();
    const weights = [...parts[0].vertices.weights.subarray(0, 4)];
    expect([...parts[0].vertices.joints.subarray(0, 4)]).toEqual([4, 5, 1, 2]);
    expect(rounded(weights.map((weight) => weight / 65535))).toEqual([0.4, 0.3, 0.2, 0.1]);
    expect(weights.reduce((a, b) => a + b)).toBe(65535);
    expect(warnings).toEqual([expect.stringContaining('four heaviest')]);
  });
});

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

describe('files', { timeout: 30_000 }, () => {
  it('reads a .gltf with a byte order mark and percent-encoded side files', async () => {
    const { path } = await saveGltf();
    await writeFile(path, `\uFEFF${await readFile(path, 'utf8')}`);
    const { model, warnings } = await bakeModel(await readModelFile(path), { kind: 'mesh' });
    expect([model.name, model.images.length, model.indices.length, warnings]).toEqual([
      'model.gltf',
      1,
      3,
      [],
    ]);
  });

  it.each(['maps\\skin.png', 'maps%5Cskin.png'])('finds the side file %s on any system', async (uri) => {
    const { folder, path } = await saveGltf((json) => (json.images[0].uri = uri));
    await mkdir(join(folder, 'maps'));
    await writeFile(join(folder, 'maps', 'skin.png'), PNG);
    expect(await readModelFile(path)).toMatchObject({ images: [{ bytes: PNG }], warnings: [] });
  });

  it('reads bytes that start at an odd offset', async () => {
    const shifted = new Uint8Array([0, ...(await single().builder.glb())]).subarray(1);
    expect((await readModelBytes(shifted, 'odd')).parts).toHaveLength(1);
  });

  it('names a file or buffer that is missing or cut short', async () => {
    const { folder, path } = await saveGltf();
    await expectRefusal(readModelFile(join(folder, 'nope.glb')), /nope\.glb: there is no such file/);
    await expectRefusal(readModelFile(folder), 'it is a folder');
    await truncate(join(folder, 'model.bin'), 10);
    await expectRefusal(readModelFile(path), /model\.gltf: model\.bin is cut short/);
    await rm(join(folder, 'model.bin'));
    await expectRefusal(readModelFile(path), /model\.gltf: Cannot read .*model\.bin: there is no such file/);
  });

  it('only warns of a texture that is missing or is no image', async () => {
    const { folder, path } = await saveGltf();
    await writeFile(join(folder, 'blå skin.png'), 'This is a text file, whatever its name says.');
    expect(await readModelFile(path)).toMatchObject({
      images: [],
      warnings: [expect.stringContaining('is not PNG')],
    });
    await rm(join(folder, 'blå skin.png'));
    expect(await readModelFile(path)).toMatchObject({
      images: [],
      warnings: [expect.stringContaining('blå skin.png')],
    });
  });

  it.each([
    ['a PNG that is cut short', PNG.subarray(0, -14)],
    ['a PNG with no width', PNG.with(19, 0)],
    ['a JPEG with no size', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, ...new Uint8Array(20))],
    ['a WebP with no size', new TextEncoder().encode('RIFF\0\0\0\0WEBPJUNK\0\0\0\0')],
  ])('leaves out %s', async (_, bytes) => {
    const { folder, path } = await saveGltf();
    await writeFile(join(folder, 'blå skin.png'), bytes);
    expect(await readModelFile(path)).toMatchObject({
      images: [],
      materials: [{ diffuseMap: null }],
      warnings: [expect.stringContaining('skin.png is damaged or cut short')],
    });
  });

  it.each([
    [8192, []],
    [8193, [expect.stringMatching(/is 8193 × 1.*scaled down/)]],
  ])('keeps an image %i wide, and warns if a GPU may not hold it', async (width, warnings) => {
    const { builder, material } = textured();
    material.getBaseColorTexture().setImage(encode({ width, height: 1, data: new Uint8Array(width * 4) }));
    expect(await builder.source()).toMatchObject({ images: [{ mimeType: 'image/png' }], warnings });
  });

  it('says when a model, buffer or image is a Git LFS pointer', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:abc\nsize 123\n';
    const { folder, path } = await saveGltf();
    await writeFile(join(folder, 'blå skin.png'), pointer);
    expect((await readModelFile(path)).warnings).toEqual([
      expect.stringMatching(/skin\.png is a Git LFS pointer.*git lfs pull/),
    ]);
    await writeFile(join(folder, 'model.bin'), pointer);
    await expectRefusal(readModelFile(path), /model\.bin is a Git LFS pointer.*git lfs pull/);
    await writeFile(path, pointer);
    await expectRefusal(readModelFile(path), /model\.gltf: It is a Git LFS pointer.*git lfs pull/);
  });

  it('never fetches a URL', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${server.address().port}/side`;
    const buffer = await saveGltf((json) => (json.buffers[0].uri = url));
    await expectRefusal(readModelFile(buffer.path), 'never fetches');
    const image = await saveGltf((json) => (json.images[0].uri = url));
    expect((await readModelFile(image.path)).warnings).toEqual([expect.stringContaining('never fetches')]);
    expect(requests).toBe(0);
  });

  it.each([
    ['requires KHR_texture_basisu', (json) => (json.extensionsRequired = ['KHR_texture_basisu'])],
    ['version 1.0', (json) => (json.asset.version = '1.0')],
    ['no "asset"', (json) => delete json.asset],
    ['cycle', (json) => json.nodes.push({ children: [2] }, { children: [1] })],
    ['not made of numbers', (json) => (json.nodes[0].translation = [0, null, 0])],
    [
      'model.gltf: The emissiveFactor of material "paint" should be 3 numbers',
      (json) => (json.materials[0].emissiveFactor = [1, 1]),
    ],
    ['baseColorFactor', (json) => (json.materials[0].pbrMetallicRoughness.baseColorFactor = [1, null, 1, 1])],
    ['roughnessFactor', (json) => (json.materials[0].pbrMetallicRoughness.roughnessFactor = 'x')],
    ['not valid glTF', (json) => (json.accessors[0].bufferView = 99)],
  ])('refuses a file with: %s', async (message, change) => {
    await expectRefusal(readModelFile((await saveGltf(change)).path), message);
  });

  it('refuses bytes that are empty, foreign, cut short or senseless', async () => {
    const text = (content) => readModelBytes(new TextEncoder().encode(content), 'a.glb');
    await expectRefusal(text(''), 'a.glb: The file is empty');
    await expectRefusal(text('Kaydara FBX Binary'), /an FBX file.*Convert it with FBX2glTF/);
    await expectRefusal(text('# Blender\nv 0.5 1 0\n'), /an OBJ file.*Convert it with obj2gltf/);
    await expectRefusal(text('solid cube'), /neither GLB nor glTF.*Export > glTF 2.0/);
    await expectRefusal(text('{"asset":'), 'Its JSON is cut short');
    await expectRefusal(readModelBytes((await single().builder.glb()).subarray(0, -4), 'a.glb'), 'cut short');
    await expectRefusal(single({ indices: [0, 1, 3] }).builder.source(), 'points past');
    await expectRefusal(
      single({ TEXCOORD_0: [0, 0, NaN, 0, 0, 0] }).builder.source(),
      'NaN in the TEXCOORD_0',
    );
  });
});

describe('normal maps', { timeout: 30_000 }, () => {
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
