import { Primitive } from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { describe, expect, it } from 'vitest';
import { boundsOf, box, io, posed, rounded, trianglesOf } from './documents.ts';
import { expectRefusal, single } from './fixtures.ts';

describe('geometry', () => {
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
