import { readFileSync } from 'node:fs';
import { Primitive } from '@gltf-transform/core';
import { KHRMaterialsClearcoat, KHRMeshQuantization } from '@gltf-transform/extensions';
import { hasSampleModels, sampleModel } from '@muster/testing';
import * as fc from 'fast-check';
import { encode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { diskFiles } from '../src/index.ts';
import { subdivideDocument } from '../src/subdivide/document.ts';
import { documentFromSource } from '../src/subdivide/from-source.ts';
import { subdivideFile } from '../src/index.ts';
import { aboutZ, box, Builder, io, rounded, TRIANGLE } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';

const SCHEMES = ['midpoint', 'sphere', 'smooth'];
const seeded = { seed: 11, numRuns: 20 };
const PNG = encode({ width: 2, height: 2, data: new Uint8Array(16).fill(200) });
const OCTAHEDRON = {
  POSITION: [1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1],
  indices: [0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5],
};

async function errorsOf(bytes) {
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  return issues.messages.filter(({ severity }) => severity === 0);
}

/** Every result goes past the Khronos validator. */
async function run({ document }, scheme, levels = 1) {
  const { bytes, ...rest } = await subdivideDocument(document, { scheme, levels, format: 'glb' });
  expect(await errorsOf(bytes)).toEqual([]);
  const read = await io.readBinary(bytes);
  const primitives = read
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives());
  return { ...rest, document: read, primitives };
}

function meshOf(...shapes) {
  const builder = new Builder();
  builder.node('mesh', builder.scene, ...shapes.map((shape) => builder.primitive(shape)));
  return builder;
}

const chunks = (values, size) =>
  Array.from({ length: values.length / size }, (_, at) =>
    Array.from(values.slice(at * size, (at + 1) * size)),
  );
function rows(owner, semantic) {
  const accessor = owner.getAttribute(semantic);
  return chunks(accessor.getArray(), accessor.getElementSize());
}
const pointsOf = (primitives) => primitives.flatMap((primitive) => rows(primitive, 'POSITION'));
const labels = (points) => points.map((point) => rounded(point).join());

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

/** Deals a shape's triangles to primitives that share no vertex, with a UV seam on every edge. */
function shatter({ indices, ...attributes }, owners) {
  const count = attributes.POSITION.length / 3;
  return [...new Set(owners)].map((owner) => {
    const corners = indices.filter((_, corner) => owners[Math.floor(corner / 3)] === owner);
    const shape = { TEXCOORD_0: corners.flatMap((_, corner) => [corner / 36, 0]) };
    for (const [semantic, values] of Object.entries(attributes)) {
      shape[semantic] = corners.flatMap((vertex) => chunks(values, values.length / count)[vertex]);
    }
    return shape;
  });
}

const owners = fc.array(fc.nat(2), { minLength: 12, maxLength: 12 });
const lanes = (item) => fc.array(item, { minLength: 32, maxLength: 32 });

/** Eight joints, which each move and turn their own way in the clip "bend". */
function skinned(shapes) {
  const builder = meshOf(...shapes.map((shape) => ({ ...shape, JOINTS_0: Uint8Array.from(shape.JOINTS_0) })));
  const root = builder.node('root');
  const joints = Array.from({ length: 8 }, (_, joint) => builder.node(`joint${joint}`, root));
  builder.scene.listChildren()[0].setSkin(builder.skin(...joints));
  return { builder, joints };
}

function weightsByJoint(primitive) {
  const weights = rows(primitive, 'WEIGHTS_0');
  return rows(primitive, 'JOINTS_0').map((joints, vertex) =>
    Object.fromEntries(
      joints.map((joint, lane) => [joint, rounded(weights[vertex])[lane]]).filter(([, weight]) => weight),
    ),
  );
}

describe.each(SCHEMES)('the %s scheme', { timeout: 60_000 }, (scheme) => {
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

describe('a sphere', () => {
  it('passes through the corners of a box, wherever it is and however it is split', async () => {
    const triple = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(triple(-20, 20), triple(1, 4), owners, async (centre, half, dealt) => {
        const shape = box(vec3d.sub(centre, half), vec3d.add(centre, half));
        const { primitives, warnings } = await run(meshOf(...shatter(shape, dealt)), 'sphere', 2);
        const normals = primitives.flatMap((primitive) => rows(primitive, 'NORMAL'));
        const strays = pointsOf(primitives).map((point, at) =>
          vec3d.distance(point, vec3d.addScaled(centre, normals[at], vec3d.length(half))),
        );
        expect(Math.max(...strays)).toBeLessThan(1e-5);
        expect(warnings).toEqual([]);
      }),
      seeded,
    );
  });

  it('keeps a sky facing inwards, and warns of a flat mesh', async () => {
    const sky = await run(meshOf({ ...OCTAHEDRON, indices: OCTAHEDRON.indices.toReversed() }), 'sphere');
    expect(rounded(rows(sky.primitives[0], 'NORMAL')[0])).toEqual([-1, 0, 0]);
    const flat = meshOf({ POSITION: [...TRIANGLE, 1, 1, 0], indices: [0, 1, 2, 2, 1, 3] });
    expect((await run(flat, 'sphere')).warnings).toEqual([expect.stringContaining('"mesh_0"')]);
  });
});

describe("Loop's scheme", () => {
  const smoothed = async (...shapes) => labels(pointsOf((await run(meshOf(...shapes), 'smooth')).primitives));

  it('weighs an inner vertex by its valence, and an edge by 3/8 and 1/8', async () => {
    const { primitives } = await run(meshOf(OCTAHEDRON), 'smooth');
    expect(pointsOf(primitives)[0]).toEqual([1 - (4 * 31) / 256, 0, 0]);
    expect(pointsOf(primitives)).toContainEqual([3 / 8, 3 / 8, 0]);

    const ring = [0, 1, 2, 3, 4, 5];
    const rim = ring.flatMap((at) => [Math.cos((at * Math.PI) / 3), Math.sin((at * Math.PI) / 3), 0]);
    const tent = await smoothed({
      POSITION: [...rim, 0, 0, 1],
      indices: ring.flatMap((at) => [6, at, (at + 1) % 6]),
    });
    expect(tent[6]).toBe('0,0,0.625');
    expect(tent).toContain('0.5,0,0.375');
    // The boundary is a curve of its own, which the apex does not pull.
    expect(tent[0]).toBe('0.875,0,0');
    expect(tent).toContain('0.75,0.433,0');
  });

  it('is the same surface, with the same normals, whatever its seams', async () => {
    const shape = box([0, 0, 0], [1, 2, 3]);
    const shading = ({ primitives }) =>
      primitives.flatMap((primitive) => {
        const normals = rows(primitive, 'NORMAL');
        return rows(primitive, 'POSITION').map((point, at) => vec3d.add(point, normals[at]));
      });
    const whole = shading(await run(meshOf(shape), 'smooth', 2));
    await fc.assert(
      fc.asyncProperty(owners, async (dealt) => {
        const shards = shatter(shape, dealt);
        for (const { POSITION } of shards) POSITION.forEach((_, at) => (POSITION[at] += Math.sin(at) * 3e-7));
        expect(sameCloud(shading(await run(meshOf(...shards), 'smooth', 2)), whole, 1e-4)).toBe(true);
      }),
      seeded,
    );
  });

  it('keeps an edge of three triangles as a crease, and the corners where creases meet', async () => {
    const fins = [0, 0, 0, 0, 0, 2, 1, 0, 0, 0, 1, 0, -3, -1, 0];
    const points = await smoothed({ POSITION: fins, indices: [0, 1, 2, 1, 0, 3, 0, 1, 4] });
    expect(points).toEqual(expect.arrayContaining(['0,0,0', '0,0,1', '0,0,2']));
  });

  it('is not creased by a degenerate triangle', async () => {
    const sliver = { POSITION: [1, 0, 0, 1, 0, 0, 0, 1, 0], TEXCOORD_0: [0, 0, 1, 0, 0, 1] };
    expect(new Set(await smoothed(OCTAHEDRON, sliver))).toEqual(new Set(await smoothed(OCTAHEDRON)));
  });

  it('lights each side of a two-sided sheet from its own side', async () => {
    const { primitives } = await run(meshOf({ indices: [0, 1, 2] }, { indices: [2, 1, 0] }), 'smooth');
    expect(primitives.map((primitive) => [...new Set(labels(rows(primitive, 'NORMAL')))])).toEqual([
      ['0,0,1'],
      ['0,0,-1'],
    ]);
  });

  it('gives a morph target the shape and normals that smoothing the morphed mesh does', async () => {
    const offsets = OCTAHEDRON.POSITION.map((_, at) => Math.sin(at) / 3);
    const builder = meshOf({ ...OCTAHEDRON, NORMAL: OCTAHEDRON.POSITION });
    const given = builder.document.createPrimitiveTarget();
    for (const semantic of ['POSITION', 'NORMAL']) given.setAttribute(semantic, builder.accessor(offsets, 3));
    builder.scene.listChildren()[0].getMesh().listPrimitives()[0].addTarget(given);
    const [primitive] = (await run(builder, 'smooth', 2)).primitives;
    const POSITION = OCTAHEDRON.POSITION.map((value, at) => value + offsets[at]);
    const [morphed] = (await run(meshOf({ ...OCTAHEDRON, POSITION }), 'smooth', 2)).primitives;
    for (const semantic of ['POSITION', 'NORMAL']) {
      const moves = rows(primitive.listTargets()[0], semantic);
      const moved = rows(primitive, semantic).map((row, at) => vec3d.add(row, moves[at]));
      expect(sameCloud(moved, rows(morphed, semantic), 1e-5)).toBe(true);
    }
  });
});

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

  it.skipIf(!hasSampleModels).each(SCHEMES)(
    'is valid for every sample model, by %s',
    { timeout: 120_000 },
    async (scheme) => {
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
    },
  );
});
