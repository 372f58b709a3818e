import { Primitive } from '@gltf-transform/core';
import { KHRMaterialsClearcoat } from '@gltf-transform/extensions';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { aboutZ, box, rounded, TRIANGLE } from './documents.ts';
import {
  chunks,
  labels,
  meshOf,
  OCTAHEDRON,
  owners,
  PNG,
  pointsOf,
  rows,
  run,
  SCHEMES,
  seeded,
  shatter,
  skinned,
} from './meshes.ts';
import { poseWithThree, sameCloud } from './reference.ts';

/** `points` are those of all primitives in turn. */
function facesOf(primitives, points = pointsOf(primitives)) {
  let first = 0;
  return primitives.flatMap((primitive) => {
    const own = points.slice(first, (first += primitive.getAttribute('POSITION').getCount()));
    return chunks(primitive.getIndices().getArray(), 3).map((face) => face.map((vertex) => own[vertex]));
  });
}

/** The edges that no other triangle runs back along, to the last bit. */
function openEdges(faces) {
  const edges = faces.flatMap((face) => face.map((point, at) => [point.join(), face[(at + 1) % 3].join()]));
  const known = new Set(edges.map((edge) => edge.join('>')));
  return edges.filter(([from, to]) => !known.has(`${to}>${from}`));
}

const normalOf = ([a, b, c]) => vec3d.cross(vec3d.sub(b, a), vec3d.sub(c, a));

const lanes = (item) => fc.array(item, { minLength: 32, maxLength: 32 });

function weightsByJoint(primitive) {
  const weights = rows(primitive, 'WEIGHTS_0');
  return rows(primitive, 'JOINTS_0').map((joints, vertex) =>
    Object.fromEntries(
      joints.map((joint, lane) => [joint, rounded(weights[vertex])[lane]]).filter(([, weight]) => weight),
    ),
  );
}

describe.each(SCHEMES)('the %s scheme', (scheme) => {
  it('keeps a closed, skinned surface closed across seams and primitives, at rest and posed', async () => {
    const influences = fc.record({ JOINTS_0: lanes(fc.nat(7)), WEIGHTS_0: lanes(fc.nat(3)) });
    await fc.assert(
      fc.asyncProperty(owners, influences, fc.integer({ min: 1, max: 2 }), async (dealt, skin, levels) => {
        const { builder, joints } = skinned(shatter({ ...box([3, 1, 2], [4, 3, 2.7]), ...skin }, dealt));
        builder.clip(
          'bend',
          ...joints.map((joint, at) => [joint, 'rotation', [0, 1], [...aboutZ(0), ...aboutZ(at / 5)]]),
        );
        const { document, primitives, triangles } = await run(builder, scheme, levels);
        expect(triangles).toEqual({ before: 12, after: 12 * 4 ** levels });
        expect(openEdges(facesOf(primitives))).toEqual([]);
        expect(openEdges(facesOf(primitives, (await poseWithThree(document))('bend', 1)))).toEqual([]);
        for (const weights of primitives.flatMap((primitive) => rows(primitive, 'WEIGHTS_0'))) {
          expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 6);
        }
      }),
      seeded,
    );
  });

  it('carries every attribute, morph target, texture and clip', async () => {
    const { POSITION, indices } = OCTAHEDRON;
    const each = (make) => chunks(POSITION, 3).flatMap(make);
    const builder = meshOf({
      POSITION,
      indices,
      NORMAL: POSITION,
      TANGENT: each(([x, y, z]) => [y, z, x, x ? 1 : -1]),
      TEXCOORD_0: each(([x, y]) => [x, y]),
      TEXCOORD_1: each(([, y, z]) => [y, z]),
      COLOR_0: Uint8Array.from(each(([x]) => [x > 0 ? 255 : 0, 0, 0, 255])),
      _HEAT: each(([x]) => x * 10),
      _ID: Uint16Array.from([2, 4, 7, 9, 11, 13]),
    });
    const { document } = builder;
    const [node] = builder.scene.listChildren();
    const [given] = node.getMesh().setWeights([0.5]).listPrimitives();
    given.getAttribute('COLOR_0').setNormalized(true);
    const offsets = builder
      .accessor(
        each(([x]) => [0, x, 0]),
        3,
      )
      .setSparse(true);
    given.addTarget(document.createPrimitiveTarget('lean').setAttribute('POSITION', offsets));
    const texture = () => document.createTexture().setImage(PNG).setMimeType('image/png');
    const coat = document
      .createExtension(KHRMaterialsClearcoat)
      .createClearcoat()
      .setClearcoatTexture(texture());
    given.setMaterial(
      document.createMaterial().setNormalTexture(texture()).setExtension(coat.extensionName, coat),
    );
    builder.clip('lean', [node, 'weights', [0, 1, 2], [0, 1, 0]]);
    document.getRoot().listAnimations()[0].listSamplers()[0].getOutput().setType('SCALAR');

    const result = await run(builder, scheme);
    const [primitive] = result.primitives;
    const between = labels(rows(primitive, 'TEXCOORD_0')).indexOf('0.5,0.5');
    const at = (semantic) => rounded(rows(primitive, semantic)[between]);
    expect([at('TEXCOORD_1'), at('COLOR_0'), at('_HEAT'), at('_ID')]).toEqual([
      [0.5, 0],
      [0.5, 0, 0, 1],
      [5],
      [2],
    ]);
    expect(at('NORMAL')).toEqual([0.707, 0.707, 0]);
    expect(vec3d.dot(at('TANGENT'), at('NORMAL'))).toBeCloseTo(0, 2);
    const [target] = primitive.listTargets();
    expect(target.getName()).toBe('lean');
    expect(rows(target, 'POSITION')[between]).toEqual([0, scheme === 'smooth' ? 0.375 : 0.5, 0]);
    const material = primitive.getMaterial();
    for (const map of [
      material.getNormalTexture(),
      material.getExtension(coat.extensionName).getClearcoatTexture(),
    ]) {
      expect([...map.getImage()]).toEqual([...PNG]);
    }
    expect(result.document.getRoot().listAnimations()[0].listChannels()[0].getTargetPath()).toBe('weights');
  });

  it('takes strips, fans and degenerate triangles, and passes points and lines through', async () => {
    const strip = [0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 2, 1];
    const fan = [0, 0, -1, -1, 0, -1, -1, 1, -1, 0, 1, -1];
    const builder = meshOf(
      { POSITION: strip, indices: [0, 1, 2, 3, 4, 4] },
      { POSITION: fan },
      { POSITION: [5, 5, 5, 5, 5, 5, 5, 5, 5] },
      { POSITION: TRIANGLE },
      { POSITION: TRIANGLE, indices: [2, 0] },
      { POSITION: TRIANGLE, indices: [2, 0] },
    );
    const { TRIANGLE_STRIP, TRIANGLE_FAN, TRIANGLES, POINTS, LINES } = Primitive.Mode;
    const given = builder.scene.listChildren()[0].getMesh().listPrimitives();
    [TRIANGLE_STRIP, TRIANGLE_FAN, TRIANGLES, POINTS, LINES].forEach((mode, at) => given[at].setMode(mode));
    const { primitives } = await run(builder, scheme);
    expect(primitives.map((primitive) => primitive.getMode())).toEqual([
      TRIANGLES,
      TRIANGLES,
      TRIANGLES,
      POINTS,
      LINES,
    ]);
    const facing = (primitive) => facesOf([primitive]).map((face) => Math.sign(normalOf(face)[2]));
    expect(facing(primitives[0])).toEqual(Array(12).fill(1));
    expect(facing(primitives[1])).toEqual(Array(8).fill(-1));
    expect(pointsOf(primitives.slice(3)).flat()).toEqual([...TRIANGLE, ...TRIANGLE]);
    expect([...primitives[4].getIndices().getArray()]).toEqual([2, 0]);
  });
});

describe('skin weights', () => {
  it('are blended by joint, not by lane, and the four heaviest stay', async () => {
    const JOINTS_0 = [0, 1, 0, 0, 1, 0, 0, 0, 2, 3, 4, 5];
    const WEIGHTS_0 = [0.8, 0.2, 0, 0, 3, 1, 0, 0, 0.4, 0.3, 0.18, 0.12];
    const { primitives } = await run(skinned([{ JOINTS_0, WEIGHTS_0 }]).builder, 'midpoint');
    const at = (point) => weightsByJoint(primitives[0])[labels(pointsOf(primitives)).indexOf(point)];
    expect(at('1,0,0')).toEqual({ 0: 0.25, 1: 0.75 });
    expect(at('0.5,0,0')).toEqual({ 0: 0.525, 1: 0.475 });
    expect(at('0,0.5,0')).toEqual({ 0: 0.471, 1: 0.118, 2: 0.235, 3: 0.176 });
  });

  it('go to the first joint that a weightless vertex names, as in a bake', async () => {
    const set = { JOINTS_0: [2, 0, 0, 0, 1, 0, 0, 0, 99, 0, 0, 0], WEIGHTS_0: Array(12).fill(0) };
    const { primitives } = await run(skinned([set]).builder, 'midpoint');
    const at = (point) => weightsByJoint(primitives[0])[labels(pointsOf(primitives)).indexOf(point)];
    expect(['0,0,0', '1,0,0', '0,1,0'].map(at)).toEqual([{ 2: 1 }, { 1: 1 }, { 0: 1 }]);
  });

  it('take in a second set, with a warning', async () => {
    const thrice = (values) => [...values, ...values, ...values];
    const { builder } = skinned([
      {
        JOINTS_0: thrice([0, 1, 2, 3]),
        WEIGHTS_0: thrice([0.1, 0.1, 0.1, 0.2]),
        JOINTS_1: Uint8Array.from(thrice([4, 0, 0, 0])),
        WEIGHTS_1: thrice([0.4, 0.1, 0, 0]),
      },
    ]);
    const { primitives, warnings } = await run(builder, 'midpoint');
    expect(weightsByJoint(primitives[0])).toEqual(Array(6).fill({ 0: 0.222, 1: 0.111, 3: 0.222, 4: 0.444 }));
    expect(warnings).toEqual([expect.stringContaining('four heaviest')]);
  });

  it('pose the finer surface where the coarse one was', async () => {
    // Sliding joints move a surface linearly, so each new vertex must stay halfway along its edge.
    const influences = fc.record({
      JOINTS_0: lanes(fc.nat(3)),
      WEIGHTS_0: lanes(fc.integer({ min: 1, max: 9 })),
    });
    await fc.assert(
      fc.asyncProperty(influences, async (skin) => {
        const shape = box([0, 0, 0], [1, 2, 3]);
        const { builder, joints } = skinned([{ ...shape, ...skin }]);
        builder.clip(
          'slide',
          ...joints.map((joint, at) => [joint, 'translation', [0, 1], [0, 0, 0, at, at * at, -at]]),
        );
        const coarse = (await poseWithThree(builder.document))('slide', 1);
        const halfway = chunks(shape.indices, 3).flatMap((face) =>
          face.map((vertex, at) => vec3d.midpoint(coarse[vertex], coarse[face[(at + 1) % 3]])),
        );
        const fine = (await poseWithThree((await run(builder, 'midpoint')).document))('slide', 1);
        expect(sameCloud(fine, [...coarse, ...halfway], 1e-5)).toBe(true);
      }),
      seeded,
    );
  });
});
