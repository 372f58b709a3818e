import { mkdir, readFile, rename, truncate, writeFile } from 'node:fs/promises';
import { VertexLayout } from '@gltf-transform/core';
import { EXTMeshoptCompression } from '@gltf-transform/extensions';
import { InputError, readBakedModel, rootMotionAt } from '@muster/shared';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  bakeModel,
  defaultBakeOptions,
  poseInFileUnits,
  readModelFile,
  writeBakedModel,
} from '../src/index.ts';
import { figure, pointsOf, saveFiles } from './characters.ts';
import { aboutZ, boundsOf, box, Builder, io, posed, rounded } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';

const PNG = encode({ width: 1, height: 1, data: new Uint8Array([255, 0, 0, 255]) });
const CUBE = box([0, 0, 0], [1, 1, 1]);

async function bakeAndRead(source) {
  const { model } = await bakeModel(source, { ...defaultBakeOptions(source), extraClips: 'all' });
  return readBakedModel(await writeBakedModel(model));
}

/** A cube on a node, with one clip of these tracks. */
const moving =
  (...track) =>
  (builder) => {
    const parent = builder.node('parent');
    builder.node('cube', parent, builder.primitive(CUBE));
    builder.clip('Act', [parent, ...track]);
  };

function chain(builder, length) {
  const joints = [];
  for (let at = 0; at < length; at++)
    joints.push(builder.node(`j${at}`, joints.at(-1)).setTranslation([0, 0.01, 0]));
  return joints;
}

const MAKERS = {
  'LINEAR keys': moving('rotation', [0, 0.7], [0, 3].flatMap(aboutZ)),
  'STEP keys': moving('translation', [0, 0.25, 0.5, 1], [0, 0, 0, 0, 2, 0, 0, 1, 1, 0, 0, 0], 'STEP'),
  'CUBICSPLINE keys': moving(
    'scale',
    [0, 1],
    [0, 0, 0, 1, 1, 1, 4, 0, 0, 0, -2, 0, 2, 1, 1, 0, 0, 0],
    'CUBICSPLINE',
  ),
  'a clip that starts after 0': moving('translation', [0.5, 0.9], [0, 0, 0, 0, 3, 0]),
  'a clip of no length': moving('rotation', [0.2], aboutZ(1)),
  'a quick swing': moving('rotation', [0, 0.3, 0.4, 1], [0, 0, 2.5, 2.5].flatMap(aboutZ)),
  'a model that grows from nothing': moving('scale', [0, 0.2, 1], [0, 0, 0, 1, 1, 1, 1, 1, 1]),
  'root motion': moving('translation', [0, 0.2, 1], [0, 0, 0, 3, 0, 1, 3, 0, 2]),
  'a mirrored node': (builder) => {
    moving('rotation', [0, 1], [0, 2].flatMap(aboutZ))(builder);
    builder.scene.listChildren()[0].setScale([-1, 2, 1]);
  },
  'a prop that rests shrunk to next to nothing': (builder) => {
    const node = builder.node('prop', builder.scene, builder.primitive(CUBE));
    node.setTranslation([1, 2, 3]).setScale([1e-9, 1e-9, 1e-9]);
    builder.clip('Act', [node, 'scale', [0, 1], [1, 1, 1, 2, 2, 2]]);
  },
  'vertices with no weight': (builder) => {
    const joints = chain(builder, 2);
    const primitive = builder.primitive({
      JOINTS_0: Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0),
      WEIGHTS_0: Array(12).fill(0),
    });
    builder.node('skin', builder.scene, primitive).setSkin(builder.skin(...joints));
    builder.clip('Act', [joints[1], 'rotation', [0, 1], [0, 1].flatMap(aboutZ)]);
  },
  'sparse accessors': (builder) => {
    moving('translation', [0, 0.5, 1], [0, 0, 0, 0, 2, 0, 0, 0, 0])(builder);
    for (const accessor of builder.document.getRoot().listAccessors())
      accessor.setSparse(accessor.getType() === 'VEC3');
  },
  'primitives that share their vertices': (builder) => {
    const primitives = [0, 18].map((start) =>
      builder.primitive({ ...CUBE, indices: CUBE.indices.slice(start, start + 6) }),
    );
    const rest = builder.primitive({ ...CUBE, indices: CUBE.indices.slice(6, 18) });
    for (const each of primitives) each.setAttribute('POSITION', rest.getAttribute('POSITION'));
    builder.clip('Act', [
      builder.node('cube', builder.scene, ...primitives, rest),
      'scale',
      [0, 1],
      [1, 1, 1, 1, 3, 1],
    ]);
  },
  '1,024 joints in two skins': (builder) => {
    const joints = chain(builder, 1024);
    for (const first of [0, 512]) {
      const own = joints.slice(first, first + 512);
      const primitive = builder.primitive({
        POSITION: own.flatMap((_, at) =>
          [0, 1, 2].flatMap((corner) => [corner % 2, (first + at) / 100, corner >> 1]),
        ),
        JOINTS_0: Uint16Array.from(own.flatMap((_, at) => [at, 0, 0, 0, at, 0, 0, 0, at, 0, 0, 0])),
        WEIGHTS_0: own.flatMap(() => [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]),
      });
      builder.node('rope', builder.scene, primitive).setSkin(builder.skin(...own));
    }
    builder.clip('Act', ...joints.map((joint) => [joint, 'rotation', [0, 1], [0, 0.002].flatMap(aboutZ)]));
  },
};

describe('a baked model', () => {
  it.each(Object.keys(MAKERS))('poses like three.js, between frames too, with %s', async (kind) => {
    const builder = new Builder();
    MAKERS[kind](builder);
    const model = await bakeAndRead(await builder.source());
    const reference = await poseWithThree(builder.document);
    for (const time of [0.1, 0.345, 0.61, 0.777, 5]) {
      const expected = reference('Act', time);
      const { min, max } = boundsOf(expected);
      const tolerance = Math.hypot(...max.map((value, axis) => value - min[axis])) * 0.01;
      expect(
        sameCloud(pointsOf(poseInFileUnits(model, { clip: 0, time })), expected, tolerance),
        `at ${time} s`,
      ).toBe(true);
    }
  });

  it('keeps the curve of a lunge, in metres along the way that it faces, and plays it in place', async () => {
    const { builder, act } = figure({ unit: 0.01, zUp: true });
    act('Idle');
    act('Attack', [
      [0, 1, 0],
      [0.8, 1, 0],
      [1, 1, 0],
      [1, 1, 0],
      [1, 1, 0],
    ]);
    const options = { kind: 'animated', roles: ['idle', 'attack'], fit: { height: 1 }, facing: Math.PI / 2 };
    const { model } = await builder.bake(options);
    const [idle, attack] = model.clips;
    const curve = [0, 0.25, 0.5, 1].map((phase) => rootMotionAt(attack, phase, {}));
    expect(idle.rootMotion).toBeUndefined();
    expect(curve.map(({ x }) => Math.abs(x) < 1e-6)).toEqual([true, true, true, true]);
    expect(curve.map(({ z }) => Math.round(z * 20) / 20)).toEqual([0, 0.4, 0.5, 0.5]);
    expect(sameCloud(posed(model, 1, attack.frameCount - 1), posed(model, 0, 0), 1e-3)).toBe(true);
  });

  it('leaves joints that are outside the scene at the origin, as three.js does, and says so', async () => {
    const { builder, armature, hips } = figure();
    armature.removeChild(hips);
    const { model, warnings } = await builder.bake({ kind: 'model' });
    expect(rounded(boundsOf(posed(model)).min)).toEqual([-0.2, -1, -0.1]);
    expect(warnings).toEqual([expect.stringMatching(/not in the scene.*"Hips"/)]);
  });
});

describe('a file', () => {
  /** A textured cube, as `model.gltf` with its side files. */
  async function save(change = () => {}) {
    const builder = new Builder();
    const texture = builder.document
      .createTexture()
      .setImage(PNG)
      .setMimeType('image/png')
      .setURI('skin.png');
    const material = builder.document.createMaterial().setBaseColorTexture(texture);
    const TEXCOORD_0 = Array.from({ length: 16 }, (_, at) => at / 16);
    builder.node(
      'cube',
      builder.node('parent').setTranslation([5, 0, 0]),
      builder.primitive({ ...CUBE, TEXCOORD_0, material }),
    );
    const path = await saveFiles({});
    await io.write(path('model.gltf'), builder.document);
    const json = JSON.parse(await readFile(path('model.gltf'), 'utf8'));
    change(json);
    await writeFile(path('model.gltf'), JSON.stringify(json));
    return path;
  }

  async function expectCube(path) {
    const { model, warnings } = await bakeModel(await readModelFile(path), { kind: 'mesh' });
    expect([model.bounds, model.images.length, warnings]).toEqual([
      { min: [5, 0, 0], max: [6, 1, 1] },
      1,
      [],
    ]);
    expect(Math.max(...model.vertices.uvs)).toBe(15 / 16);
  }

  async function expectRefusal(path, message) {
    const reading = readModelFile(path);
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow(message);
  }

  it.each([VertexLayout.INTERLEAVED, VertexLayout.SEPARATE])('may have %s attributes', async (layout) => {
    io.setVertexLayout(layout);
    onTestFinished(() => void io.setVertexLayout(VertexLayout.INTERLEAVED));
    await expectCube((await save())('model.gltf'));
  });

  it('may embed its resources', async () => {
    const path = await save();
    const json = JSON.parse(await readFile(path('model.gltf'), 'utf8'));
    for (const resource of [...json.buffers, ...json.images]) {
      resource.uri = `data:application/octet-stream;base64,${await readFile(path(resource.uri), 'base64')}`;
    }
    await expectCube((await saveFiles({ 'Ünï cödé 模型.GLTF': json }))('Ünï cödé 模型.GLTF'));
  });

  it('may be a GLB with a texture beside it', async () => {
    const path = await save((json) => delete json.buffers[0].uri);
    const chunk = (type, bytes, fill) => {
      const padded = Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, fill)]);
      return [Buffer.from(Uint32Array.of(padded.length).buffer), Buffer.from(type), padded];
    };
    const body = Buffer.concat([
      ...chunk('JSON', await readFile(path('model.gltf')), ' '),
      ...chunk('BIN\0', await readFile(path('model.bin')), 0),
    ]);
    const head = Buffer.from(Uint32Array.of(0x46546c67, 2, 12 + body.length).buffer);
    await writeFile(path('MODEL.GLB'), Buffer.concat([head, body]));
    await expectCube(path('MODEL.GLB'));
  });

  it.each([
    ['Maps/SKIN.PNG', 'maps/skin.png'],
    ['maps/bl%C3%A5.png', 'maps/bla\u030A.png'],
    ['maps/100%.png', 'maps/100%.png'],
    ['maps/a%20b.png', 'maps/a%20b.png'],
    ['C:\\Users\\artist\\paint.png', 'paint.png'],
    ['file:///home/artist/paint.png', 'paint.png'],
  ])('that names %s finds %s', async (uri, name) => {
    const path = await save((json) => (json.images[0].uri = uri));
    await mkdir(path('maps'));
    await rename(path('skin.png'), path(name));
    await expectCube(path('model.gltf'));
  });

  it('may list children in its scene too', async () => {
    await expectCube((await save((json) => (json.scenes[0].nodes = [0, 1])))('model.gltf'));
  });

  it.each([
    ['Texture 0 has no PNG, JPEG or WebP image', (json) => delete json.textures[0].source],
    ['has no TEXCOORD_1', (json) => (json.materials[0].pbrMetallicRoughness.baseColorTexture.texCoord = 1)],
    ['so scene 1 is used', (json) => json.scenes.unshift({ nodes: [] })],
    [
      'ignored: KHR_lights_punctual',
      (json) => (json.extensionsRequired = json.extensionsUsed = ['KHR_lights_punctual']),
    ],
  ])('is read with a warning: %s', async (warning, change) => {
    const { parts, warnings } = await readModelFile((await save(change))('model.gltf'));
    expect([parts.length, warnings]).toEqual([1, [expect.stringContaining(warning)]]);
  });

  it('may use the ratified name of meshopt compression', async () => {
    await MeshoptEncoder.ready;
    const builder = new Builder();
    builder.node('cube', builder.scene, builder.primitive(CUBE));
    builder.document.createExtension(EXTMeshoptCompression).setRequired(true);
    const glb = await io
      .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
      .writeBinary(builder.document);
    const ratified = Buffer.from(
      Buffer.from(glb).toString('latin1').replaceAll('EXT_meshopt', 'KHR_meshopt'),
      'latin1',
    );
    const source = await readModelFile((await saveFiles({ 'cube.glb': ratified }))('cube.glb'));
    expect((await bakeModel(source, { kind: 'mesh' })).model.bounds.max).toEqual([1, 1, 1]);
  });

  const many = (length) => Array.from({ length }, (_, at) => at);
  it.each([
    ['node "parent" is its own ancestor', (json) => (json.nodes[1].children = [0])],
    ['node "cube" is its own ancestor', (json) => (json.nodes[1].children = [1])],
    ['Node "cube" has two parents', (json) => json.nodes.push({ children: [1] })],
    ['a child 7 that does not exist', (json) => json.nodes[0].children.push(7)],
    ['runs past the end of its buffer view', (json) => json.accessors[0].count++],
    [
      'It has 1,025 joints, and the limit is 1,024',
      (json) =>
        Object.assign(json, {
          nodes: many(1025).map(() => ({})),
          skins: [{ joints: many(1000) }, { joints: many(1025).slice(9) }],
        }),
    ],
    // Neither of these has the bytes that it claims, so only a check of the JSON can give its message.
    [
      'It has 2,000,000,000 triangles',
      (json) => (json.accessors[json.meshes[0].primitives[0].indices].count = 6e9),
    ],
    [
      'unpacks to 61,036 MB',
      (json) => json.accessors.push({ type: 'MAT4', componentType: 5126, count: 1e9 }),
    ],
  ])('is refused: %s', async (message, change) => {
    await expectRefusal((await save(change))('model.gltf'), new RegExp(`model\\.gltf: .*${message}`));
  });

  it('is refused over 512 MB, alone or with its side files', async () => {
    const path = await save();
    await truncate(path('model.bin'), 2 ** 29);
    await expectRefusal(
      path('model.gltf'),
      'model.gltf: With model.bin, the model is 513 MB, and the limit is 512 MB.',
    );
    await truncate(path('model.gltf'), 2 ** 33);
    await expectRefusal(path('model.gltf'), 'model.gltf: It is 8,192 MB, and the limit is 512 MB.');
  });

  it.each([
    ['NaN', [0, 1], [0, 0, 0, NaN, 0, 0]],
    ['NaN', [0, NaN], [0, 0, 0, 1, 0, 0]],
    ['Time runs backwards', [1, 0], [0, 0, 0, 1, 0, 0]],
  ])('is refused with bad keys: %s', async (cause, times, values) => {
    const builder = new Builder();
    moving('translation', times, values)(builder);
    await expectRefusal(
      (await saveFiles({ 'a.glb': builder }))('a.glb'),
      new RegExp(`a\\.glb: .*${cause} in the keys of clip "Act"`),
    );
  });
});
