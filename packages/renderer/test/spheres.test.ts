import { createSphere, subdivide } from '@muster/assets/portable';
import { drawnLodsOf, Transform } from '@muster/shared';
import { countPixels, lacksDawn } from '@muster/testing';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mat4d } from 'wgpu-matrix';
import { listEdges } from '../src/assets/edges.ts';
import { Resources } from '../src/resources.ts';
import { createSpherePipelines, subdivideSphere } from '../src/spheres/sphere.ts';
import { packMatrices, square } from './support/models.ts';
import { createStage } from './support/stage.ts';

const CENTRE = [1, -2, 0.5];
const RADIUS = 1.5;

function geometry(points, indices) {
  const positions = Float32Array.from(points.flat());
  const uvs = Float32Array.from(points.flatMap((_, vertex) => [Math.sin(vertex), vertex / 7]));
  return { positions, normals: positions, uvs, indices: Uint32Array.from(indices) };
}

const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, -1, 0],
  [0, 0, -1],
];
const OCTAHEDRON = [0, 1, 2, 1, 3, 2, 3, 4, 2, 4, 0, 2, 1, 0, 5, 3, 1, 5, 4, 3, 5, 0, 4, 5];

/** As a bake leaves it, with its red rising along its U. */
function sphereModel(coarse, splits, centre = CENTRE) {
  const { positions, normals, uvs, indices } = subdivide(coarse, { levels: 0, sphereRadius: RADIUS });
  const count = positions.length / 3;
  const colors = Uint8Array.from({ length: count * 4 }, (_, at) => (at % 4 ? 255 : 128 + 127 * uvs[at / 2]));
  const placed = positions.map((value, at) => value + centre[at % 3]);
  const errors = Array.from({ length: splits + 1 }, (_, level) =>
    level ? RADIUS * 0.42 * 4 ** (level - splits) : 0,
  );
  return square({
    vertices: {
      count,
      positions: placed,
      normals,
      uvs,
      colors,
      joints: new Uint16Array(),
      weights: new Uint16Array(),
    },
    indices,
    lods: [{ error: 0, sections: [{ material: 0, firstIndex: 0, indexCount: indices.length }] }],
    sphere: { centre, radius: RADIUS, errors },
    bounds: { min: centre.map((value) => value - RADIUS), max: centre.map((value) => value + RADIUS) },
  });
}

async function readBack(device, buffer) {
  const copy = device.createBuffer({
    size: buffer.size,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  return copy.getMappedRange().slice(0);
}

async function expectMatch(device, pipelines, coarse, splits) {
  const model = sphereModel(coarse, splits);
  const resources = new Resources(device);
  onTestFinished(() => resources.destroy());
  const made = subdivideSphere(resources, pipelines, model, model.sphere);
  const buffers = [made.indexBuffer, made.edgeBuffer(), ...made.vertexBuffers];
  const [indexBytes, edgeBytes, ...streams] = await Promise.all(
    buffers.map((buffer) => readBack(device, buffer)),
  );
  const [positions, normals, uvs] = streams.slice(0, 3).map((bytes) => new Float32Array(bytes));
  const [indices, colors] = [new Uint32Array(indexBytes), new Uint8Array(streams[3])];
  expect(Buffer.from(edgeBytes).equals(Buffer.from(listEdges(indices).buffer))).toBe(true);

  for (const [level, { sections }] of drawnLodsOf(model).entries()) {
    const expected = subdivide(coarse, { levels: splits - level, sphereRadius: RADIUS });
    const drawn = indices.subarray(sections[0].firstIndex).subarray(0, sections[0].indexCount);
    expect(drawn.length).toBe(expected.indices.length);
    let [worst, worstRed] = [0, 0];
    for (const [corner, vertex] of drawn.entries()) {
      const twin = expected.indices[corner];
      for (let axis = 0; axis < 3; axis++) {
        worst = Math.max(
          worst,
          Math.abs(positions[vertex * 3 + axis] - CENTRE[axis] - expected.positions[twin * 3 + axis]),
          Math.abs(normals[vertex * 3 + axis] - expected.normals[twin * 3 + axis]),
          Math.abs(uvs[vertex * 2 + (axis % 2)] - expected.uvs[twin * 2 + (axis % 2)]),
        );
      }
      worstRed = Math.max(worstRed, Math.abs(colors[vertex * 4] - 128 - 127 * expected.uvs[twin * 2]));
    }
    expect(worst).toBeLessThan(1e-5);
    expect(worstRed).toBeLessThanOrEqual(1 + splits / 2);
    // The same count, so neighbours share what they share on the CPU.
    expect(new Set(drawn).size).toBe(new Set(expected.indices).size);
  }
  return { positions, indices };
}

describe.skipIf(await lacksDawn('spheres'))('a sphere', () => {
  test('is subdivided on the GPU as on the CPU, triangle for triangle, at every level', async () => {
    const { device } = await createStage();
    const pipelines = createSpherePipelines(device);
    await expectMatch(device, pipelines, geometry(AXES, OCTAHEDRON), 5);
    await expectMatch(device, pipelines, geometry(AXES, OCTAHEDRON), 0);
    await expectMatch(
      device,
      pipelines,
      geometry(
        OCTAHEDRON.map((vertex) => AXES[vertex]),
        OCTAHEDRON.keys(),
      ),
      2,
    );
    await expectMatch(device, pipelines, createSphere({ levels: 2 }), 2);

    // The cube's six faces share no vertex, and must still meet to the last bit.
    const { positions } = await expectMatch(device, pipelines, createSphere({ levels: 0 }), 3);
    const places = Array.from({ length: positions.length / 3 }, (_, at) =>
      positions.subarray(at * 3, at * 3 + 3).join(),
    );
    expect(new Set(places).size).toBe(6 * 4 ** 3 + 2);

    // Any triangles at all: with open edges, and edges that many share in either direction.
    const lean = fc.double({ min: -1, max: 1, noNaN: true });
    const points = fc.array(fc.tuple(lean, lean, fc.constant(1)), { minLength: 6, maxLength: 6 });
    const triangle = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 3, maxLength: 3 });
    const triangles = fc.uniqueArray(triangle, {
      minLength: 1,
      selector: (corners) => corners.toSorted((a, b) => a - b).join(),
    });
    const property = fc.asyncProperty(points, triangles, async (given, corners) => {
      await expectMatch(device, pipelines, geometry(given, corners.flat()), 2);
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  test.for(['mesh', 'model'])(
    'is drawn round as a %s, coarser from afar, and with its edges',
    async (kind) => {
      const { renderer, world, place, draw, count } = await createStage({ sampleCount: 1 });
      const ball = sphereModel(geometry(AXES, OCTAHEDRON), 4, [0, 0, 0]);
      const part = kind === 'model' && { kind, boneCount: 1, matrices: packMatrices([mat4d.identity()]) };
      await renderer.addAsset(0, { ...ball, ...part });
      const entity = place(0, { scaleX: 1.6, scaleY: 1.6, scaleZ: 1.6 });
      const near = await count();
      // From 4 m, a ball of radius 2.4 m is a disc of 24 pixels' radius. Its coarse mesh is a diamond of 19.
      const isBall = ([red, green, blue]) => red > 80 && green < 40 && blue < 40;
      expect(countPixels(await draw(), isBall) / (Math.PI * 24 ** 2)).toBeCloseTo(1, 1);

      renderer.setDebugView({ lod: 3, wireframe: true });
      expect((await count()).triangles).toBe(32);
      const isEdge = ([red, green, blue]) => red < 40 && green > 150 && blue > 150;
      expect(countPixels(await draw(), isEdge)).toBeGreaterThan(100);

      renderer.setDebugView({});
      world.set(entity, Transform, { z: -100 });
      expect([near.triangles > 100, (await count()).triangles]).toEqual([true, 8]);
    },
  );
});
