import { mkdir, mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bakeModel, readModelBytes, readModelFile } from '../src/index.ts';
import { io } from './documents.ts';
import { expectRefusal, PNG, single, textured } from './fixtures.ts';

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

describe('files', () => {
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
