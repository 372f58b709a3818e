import { readFileSync } from 'node:fs';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { hasSampleModels, sampleModel } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { diskFiles } from '../src/index.ts';
import { documentFromSource } from '../src/subdivide/from-source.ts';
import { subdivideFile } from '../src/index.ts';
import { aboutZ, Builder, rounded, TRIANGLE } from './documents.ts';
import { errorsOf, meshOf, OCTAHEDRON, PNG, run, SCHEMES, skinned } from './meshes.ts';

describe('the file', () => {
  it('is valid although its input was not', async () => {
    const { builder, joints } = skinned([
      {
        POSITION: Int16Array.from(TRIANGLE),
        NORMAL: [0, 0, 2, 0, 0, 0, 0, 0, -2],
        COLOR_0: [2, 0, 0, -1, 0, 0, 0, 0, 0],
        TEXCOORD_0: [0, 0, 1, 0, 0, 1],
        JOINTS_0: [1, 1, 2, 7, 0, 0, 0, 0, 3, 4, 5, 6],
        WEIGHTS_0: [0.3, 0.3, 0.1, 0, 0, 0, 0, 0, 1, 1, -1, 1],
      },
    ]);
    const { document } = builder;
    document.createExtension(KHRMeshQuantization).setRequired(true);
    document.createBuffer();
    builder.scene.removeChild(joints[7].getParentNode().removeChild(joints[7].setRotation([0, 0, 0, 2])));
    builder.clip('jump', [joints[0], 'rotation', [0, 1, 1], [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0.5]]);
    builder.clip('empty');
    const material = document
      .createMaterial()
      .setBaseColorTexture(document.createTexture().setURI('missing.png'))
      .setEmissiveTexture(document.createTexture().setURI('cut.png').setImage(PNG.slice(0, 40)));
    document.getRoot().listMeshes()[0].listPrimitives()[0].setMaterial(material);

    const result = await run(builder, 'midpoint');
    expect(result.warnings).toEqual([expect.stringContaining('cut.png')]);
    expect(result.document.getRoot().listExtensionsUsed()).toEqual([]);
    expect(
      result.document
        .getRoot()
        .listAnimations()
        .map((clip) => clip.getName()),
    ).toEqual(['jump']);
  });

  it.each([
    [[1, 0], [0, 0, 0, 1, 1, 1], /runs backwards.*"bad"/],
    [[0, 1], [0, 0, 0], /missing.*"bad"/],
    [[0, 1], [0, 0, 0, 1, NaN, 1], /NaN.*"bad"/],
  ])('is refused for keys at %j of %j', async (times, values, cause) => {
    const builder = meshOf({});
    builder.clip('bad', [builder.node('bone'), 'translation', times, values]);
    await expect(run(builder, 'midpoint')).rejects.toThrow(cause);
  });

  it('is refused past the limits on triangles and bytes', async () => {
    await expect(run(meshOf(OCTAHEDRON), 'smooth', 10)).rejects.toThrow(/8,388,608.*5,000,000.*--levels 9/);
    const wide = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`_A${at}`, Array(24).fill(0)]));
    await expect(run(meshOf({ ...OCTAHEDRON, ...wide }), 'midpoint', 9)).rejects.toThrow(
      /about 677 MB.*512 MB/,
    );
  });

  it('can be rebuilt from an imported model, and imports the same', async () => {
    const skin = {
      JOINTS_0: [0, 1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0],
      WEIGHTS_0: [0.5, 0.5, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0],
    };
    const { builder, joints } = skinned([{ ...skin, COLOR_0: Array(9).fill(0.25), _TEAM: [0, 1, 1] }]);
    const material = builder.document.createMaterial('brass').setRoughnessFactor(0.5).setMetallicFactor(0.75);
    material.setBaseColorTexture(builder.document.createTexture().setImage(PNG).setMimeType('image/png'));
    builder
      .node('sword', joints[1], builder.primitive({ material, TEXCOORD_0: [0, 0, 1, 0, 0, 1] }))
      .setScale([1, 2, 3]);
    builder.clip('bend', [joints[1], 'rotation', [1, 2], [...aboutZ(0), ...aboutZ(1)]]);
    const source = await builder.source();
    const again = new Builder();
    again.document = (await run({ document: documentFromSource(source) }, 'midpoint', 0)).document;
    const { nodes, parts, clips, materials, images } = await again.source();
    expect({ nodes, parts, clips, images }).toEqual({
      nodes: source.nodes,
      parts: source.parts,
      clips: source.clips,
      images: source.images,
    });
    const brass = ({ diffuse, specular, shininess }) => rounded([...diffuse, ...specular, shininess]);
    expect(brass(materials[1])).toEqual(brass(source.materials[1]));
  });

  it.skipIf(!hasSampleModels).each(SCHEMES)('is valid for every sample model, by %s', async (scheme) => {
    const index = readFileSync(sampleModel('INDEX.tsv'), 'utf8').trim().split('\n').slice(1);
    const meshes = index.map((line) => line.split('\t')).filter((row) => row[4] !== '0');
    expect(meshes.length).toBeGreaterThan(0);
    for (const [file, , , , count] of meshes) {
      const { bytes, triangles } = await subdivideFile(sampleModel(file), diskFiles, {
        scheme,
        levels: 1,
        format: 'glb',
      });
      expect.soft(triangles.after, file).toBe(count * 4);
      expect.soft(await errorsOf(bytes), file).toEqual([]);
    }
  });
});
