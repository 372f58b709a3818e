import { convertIndexedToRgb, decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { vec3n } from 'wgpu-matrix';
import { createBallGlb, createKnightGlb, createTowerGlb } from '../src/index.ts';
import { paintRelief } from '../src/painting/relief.ts';
import { extent, posedMesh, read } from './playback.ts';
import { BODIES, PROPS } from './props.ts';

const models = [
  { name: 'knight', create: createKnightGlb, triangles: [4000, 6000], materials: 2, tinted: true },
  { name: 'tower', create: createTowerGlb, triangles: [1000, 2500], materials: 2, tinted: true },
  { name: 'ball', create: createBallGlb, triangles: [100, 200], materials: 1, tinted: false },
  ...PROPS,
  ...BODIES,
];
const glbs = Object.fromEntries(
  await Promise.all(models.map(async ({ name, create }) => [name, await create()])),
);

describe.each(models)('the $name', ({ name, create, triangles, materials, tinted }) => {
  it('has no error or warning from the Khronos validator', async () => {
    const { issues } = await validateBytes(glbs[name]);
    // Muster derives tangents as it shades, as glTF allows.
    const faults = issues.messages.filter(({ code }) => code !== 'MESH_PRIMITIVE_GENERATED_TANGENT_SPACE');
    expect(faults.filter(({ severity }) => severity < 2)).toEqual([]);
  });

  it('is the same bytes each time', async () => {
    expect(Buffer.compare(await create(), glbs[name])).toBe(0);
  });

  it('keeps to its budget, and takes a tint where it should', async () => {
    const document = await read(glbs[name]);
    const mesh = posedMesh(document);
    expect(mesh.triangles.length).toBeGreaterThanOrEqual(triangles[0]);
    expect(mesh.triangles.length).toBeLessThanOrEqual(triangles[1]);
    expect(document.getRoot().listMaterials()).toHaveLength(materials);
    expect(new Set(mesh.vertices.map(({ team }) => team))).toEqual(
      new Set({ false: [0], true: [0, 1], wholly: [1] }[tinted]),
    );
  });
});

describe('the knight', () => {
  it('stands 1.8 m tall on the ground', async () => {
    const { min, max } = extent(posedMesh(await read(glbs.knight)), 1);
    expect(min).toBeCloseTo(0, 3);
    expect(max).toBeCloseTo(1.8, 1);
  });

  it('holds rigid weapons, and blends weights at the elbows, knees and spine', async () => {
    const nodes = (await read(glbs.knight)).getRoot().listNodes();
    const named = (name) => nodes.find((node) => node.getName() === name);
    expect(
      ['Sword', 'Shield'].map((name) => [named(name).getParentNode().getName(), named(name).getSkin()]),
    ).toEqual([
      ['RightHand', null],
      ['LeftHand', null],
    ]);

    const joints = named('Body').getSkin().listJoints();
    const blends = new Set();
    for (const primitive of named('Body').getMesh().listPrimitives()) {
      for (let vertex = 0; vertex < primitive.getAttribute('POSITION').getCount(); vertex++) {
        const weights = primitive.getAttribute('WEIGHTS_0').getElement(vertex, []);
        const slots = primitive
          .getAttribute('JOINTS_0')
          .getElement(vertex, [])
          .filter((_, slot) => weights[slot] > 0.15);
        blends.add(
          slots
            .map((slot) => joints[slot].getName())
            .sort()
            .join(),
        );
      }
    }
    expect(joints.length).toBeGreaterThanOrEqual(20);
    expect([...blends]).toEqual(
      expect.arrayContaining(['LeftArm,LeftForearm', 'RightShin,RightThigh', 'Chest,Spine']),
    );
  });
});

it.each(['knight', 'tower', ...[...PROPS, ...BODIES].map(({ name }) => name)])(
  'closes every surface of the %s, so that it simplifies',
  async (name) => {
    const { vertices, triangles } = posedMesh(await read(glbs[name]));
    const edges = new Map();
    for (const corners of triangles) {
      const keys = corners.map((corner) => vertices[corner].position.join());
      keys.forEach((from, corner) => {
        const to = keys[(corner + 1) % 3];
        const edge = from < to ? `${from} ${to}` : `${to} ${from}`;
        edges.set(edge, (edges.get(edge) ?? 0) + (from < to ? 1 : -1));
      });
    }
    expect([...edges].filter(([, balance]) => balance !== 0)).toEqual([]);
  },
);

it('builds the tower from placed parts, about 8 m by 4 m', async () => {
  const document = await read(glbs.tower);
  const mesh = posedMesh(document);
  expect(extent(mesh, 1)).toEqual({ min: 0, max: expect.closeTo(8, 0) });
  expect(extent(mesh, 0)).toEqual({ min: expect.closeTo(-2, 1), max: expect.closeTo(2, 1) });
  const placed = document
    .getRoot()
    .listNodes()
    .filter((node) => vec3n.length(node.getTranslation()) > 0);
  expect(placed.map((node) => node.getName())).toEqual(
    expect.arrayContaining(['Shaft', 'Battlements', 'Roof', 'Door', 'Window', 'Banner']),
  );
});

it('centres the ball on its origin', async () => {
  for (const { position } of posedMesh(await read(glbs.ball)).vertices)
    expect(vec3n.length(position)).toBeCloseTo(0.5, 5);
});

it('tiles the textures of the tower with no seam', async () => {
  const textures = (await read(glbs.tower)).getRoot().listTextures();
  expect(textures.length).toBeGreaterThan(0);
  for (const png of textures.map((texture) => decode(texture.getImage()))) {
    const { width } = png;
    const data = png.palette ? convertIndexedToRgb(png) : png.data;
    for (const [across, along] of [
      [3, width * 3],
      [width * 3, 3],
    ]) {
      const steps = Array.from({ length: width }, (_, line) => {
        let sum = 0;
        for (let at = 0; at < width; at++)
          sum += Math.abs(
            data[line * across + at * along] - data[((line + 1) % width) * across + at * along],
          );
        return sum;
      });
      expect(steps.pop()).toBeLessThan(Math.max(...steps) * 1.2);
    }
  }
});

it('gives a mound the normals that glTF expects, with green up the image', () => {
  const mound = (u, v) => ({ color: [1, 1, 1], height: -((u - 0.5) ** 2) - (v - 0.5) ** 2 });
  const texels = convertIndexedToRgb(decode(paintRelief([9, 9], [1, 1], mound).normalMap));
  const signsAt = (x, y) => [0, 1].map((lane) => Math.sign(texels[(y * 9 + x) * 3 + lane] - 128));
  expect([signsAt(4, 4), signsAt(6, 4), signsAt(4, 2), signsAt(2, 6)]).toEqual([
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, -1],
  ]);
});
