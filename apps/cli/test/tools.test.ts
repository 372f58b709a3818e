import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createKnightGlb } from '@muster/art';
import { bakeModel, readModelFile, writeBakedModel } from '@muster/assets';
import { validateBytes } from 'gltf-validator';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { runMuster } from './command.ts';

const folder = await mkdtemp(join(tmpdir(), 'muster-tools-'));
const at = (name) => join(folder, name);
const TRIANGLE = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1]).buffer);

beforeAll(async () => {
  await writeFile(at('knight.glb'), await createKnightGlb());
  const { model } = await bakeModel(await readModelFile(at('knight.glb')), { kind: 'animated' });
  await writeFile(at('knight.muster'), await writeBakedModel(model));
  await writeFile(at('knight.json'), JSON.stringify({ model: 'knight.glb' }));
  await writeFile(at('bare.gltf'), JSON.stringify({ asset: { version: '2.0' }, nodes: [{ name: 'a\nb' }] }));
  await writeFile(at('sign.bin'), TRIANGLE);
  await writeFile(
    at('sign.gltf'),
    JSON.stringify({
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: 'lost.png' }],
      accessors: [
        { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
        { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
      ],
      bufferViews: [{ buffer: 0, byteLength: 60 }],
      buffers: [{ uri: 'sign.bin', byteLength: 60 }],
    }),
  );
});
afterAll(() => rm(folder, { recursive: true }));

async function expectValid(path) {
  const { issues, info } = await validateBytes(await readFile(path), { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  return info;
}

async function expectRefusal(args, cause) {
  const { code, stdout, stderr } = await runMuster(args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
}

describe('muster export', () => {
  it.each(['knight.glb', 'knight.muster'])('prints one JSON value for %s', async (file) => {
    const { stdout } = await runMuster(['export', at(file), '--clip', 'walk', '--fps', '12.5', '--json']);
    const { fps, clip, nodes, error } = JSON.parse(stdout);
    expect([fps, clip.name.toLowerCase()]).toEqual([12.5, 'walk']);
    expect(new Set(nodes.map(({ animated }) => animated))).toEqual(new Set([true, false]));
    for (const { animated, samples } of nodes) expect(samples.length > 1).toBe(animated);
    expect(nodes.find(({ animated }) => animated).samples[1].time).toBeCloseTo(0.08);
    expect(error.rotation.value).toBeGreaterThan(0);
  });

  it('prints the first clip at 5 fps as text, and the bare tree of a file with no clip or mesh', async () => {
    expect((await runMuster(['export', at('knight.glb')])).stdout).toMatch(
      /\nClip 0 .*\nOther clips.*Largest error .* at 5 fps/s,
    );
    expect((await runMuster(['export', at('bare.gltf')])).stdout).toBe(
      'bare.gltf: 1 node, 0 clips\n\na\\u000ab (0 children)  T(0, 0, 0) R(0, 0, 0, 1) S(1, 1, 1)\n',
    );
  });

  it('ends quietly when its reader does', async () => {
    const muster = fileURLToPath(new URL('../dist/muster.js', import.meta.url));
    const child = spawn(process.execPath, [muster, 'export', at('knight.glb'), '--fps', '1000']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([once(child, 'exit'), text(child.stderr)])).toEqual([[0, null], '']);
  });

  it('names the cause of a refusal', async () => {
    await expectRefusal(['export', at('knight.glb'), '--clip', 'moonwalk'], /moonwalk/);
    await expectRefusal(['export', at('knight.glb'), '--fps', '1e6'], /knight\.glb.*limit is 1,000,000/);
  });
});

describe('muster subdivide', () => {
  it.each([
    ['knight.glb', '--smooth'],
    ['knight.muster', '--sphere'],
    ['knight.json', '--levels=1'],
  ])('writes a valid, skinned and animated GLB from %s with %s', async (file, option) => {
    const output = at(`finer/${file}.glb`);
    expect((await runMuster(['subdivide', at(file), '-o', output, option])).code).toBe(0);
    const before = await expectValid(at('knight.glb'));
    const after = await expectValid(output);
    expect(after).toMatchObject({ totalTriangleCount: before.totalTriangleCount * 4, hasSkins: true });
    expect(after.animationCount).toBeGreaterThanOrEqual(4);
  });

  it('writes a .gltf as one file, without its missing texture', async () => {
    const { stderr } = await runMuster([
      'subdivide',
      at('sign.gltf'),
      '-o',
      at('one/sign.GLTF'),
      '--levels',
      '2',
    ]);
    expect(stderr).toMatch(/^warning: .*lost\.png/);
    expect(await readdir(at('one'))).toEqual(['sign.GLTF']);
    expect(JSON.parse(await readFile(at('one/sign.GLTF'), 'utf8')).asset.version).toBe('2.0');
    expect((await expectValid(at('one/sign.GLTF'))).totalTriangleCount).toBe(16);
  });

  it('names the cause of a refusal, and writes nothing', async () => {
    const before = await Promise.all([readdir(folder), readFile(at('sign.gltf'))]);
    const refuse = (file, output, options, cause) =>
      expectRefusal(['subdivide', at(file), '-o', at(output), ...options], cause);
    await refuse('sign.gltf', 'sign.obj', [], /sign\.obj.*\.glb or \.gltf/);
    await refuse('sign.gltf', 'sign.gltf', [], /sign\.gltf.*being read/);
    await refuse('sign.gltf', 'no.glb', ['--sphere', '--smooth'], /--sphere.*--smooth/);
    await refuse('sign.gltf', 'no.glb', ['--levels', '12'], /sign\.gltf.*limit is 5,000,000/);
    await refuse('bare.gltf', 'no.glb', [], /bare\.gltf.*no mesh/);
    expect(await Promise.all([readdir(folder), readFile(at('sign.gltf'))])).toEqual(before);
  });
});
