import { readFileSync } from 'node:fs';
import { readBakedModel } from '@muster/shared';
import { hasSampleModels, sampleModel } from '@muster/testing';
import draco from 'draco3dgltf';
import { MeshoptDecoder } from 'meshoptimizer';
import { describe, expect, it } from 'vitest';
import {
  bakeModel,
  defaultBakeOptions,
  diskFiles,
  openModel,
  poseInFileUnits,
  readModelFile,
  writeBakedModel,
} from '../src/index.ts';
import { pointsOf } from './characters.ts';
import { boundsOf, io, posed, trianglesOf } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';

const KNIGHT = 'kaykit-adventurers/Knight.glb';
const FOX = 'khronos-samples/Fox.glb';
const CHARACTER = { kind: 'animated', fit: { height: 1.8, width: 2 } };

const readText = (name) => (hasSampleModels ? readFileSync(sampleModel(name), 'utf8') : null);
const index = (readText('INDEX.tsv') ?? '')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([file, , , , triangles, joints, clips]) => ({
    file,
    counts: [triangles, joints, clips].map(Number),
  }));
const files = index.map(({ file }) => file);
const skinned = index
  .filter(({ counts: [triangles, joints] }) => triangles > 0 && joints > 0)
  .map(({ file }) => file);

const sources = new Map();
function read(file) {
  if (!sources.has(file)) sources.set(file, readModelFile(sampleModel(file)));
  return sources.get(file);
}

const bakes = new Map();
function bake(file, kind = 'animated') {
  const key = `${kind} ${file}`;
  if (!bakes.has(key))
    bakes.set(
      key,
      read(file).then((source) => bakeModel(source, { ...CHARACTER, kind })),
    );
  return bakes.get(key);
}

const diagonalOf = ({ min, max }) => Math.hypot(...max.map((value, axis) => value - min[axis]));

describe.skipIf(!hasSampleModels)('sample models', () => {
  it('bakes every one that has a mesh, down to 256 triangles or fewer', async () => {
    expect(files).toContain(KNIGHT);
    for (const file of files) {
      const source = await read(file);
      if (source.parts.length === 0) continue;
      for (const kind of ['model', 'animated']) {
        const model = await readBakedModel(await writeBakedModel((await bake(file, kind)).model));
        const { positions, normals } = model.vertices;
        expect(
          [positions, normals, model.matrices].every((array) => array.every(Number.isFinite)),
          file,
        ).toBe(true);
        expect(trianglesOf(model, -1).length, file).toBeLessThanOrEqual(256);
      }
    }
  });

  it('counts the triangles, joints and clips that the index gives', async () => {
    for (const { file, counts } of index) {
      const { parts, joints, clips } = await read(file);
      const triangles = parts.reduce((sum, part) => sum + part.indices.length / 3, 0);
      expect([triangles, joints.length, clips.length], file).toEqual(counts);
    }
  });

  it.each(skinned)('%s has every vertex where three.js puts it', async (file) => {
    const source = await read(file);
    const options = { ...defaultBakeOptions(source), extraClips: 'all', allParts: true, lods: false };
    const model = await readBakedModel(await writeBakedModel((await bakeModel(source, options)).model));
    io.registerDependencies({
      'draco3d.decoder': await draco.createDecoderModule(),
      'meshopt.decoder': MeshoptDecoder,
    });
    const reference = await poseWithThree(await io.read(sampleModel(file)));
    const rest = reference();
    const tolerance = diagonalOf(boundsOf(rest)) * 3e-4;
    expect(sameCloud(pointsOf(poseInFileUnits(model)), rest, tolerance), 'at rest').toBe(true);
    for (const [clip, { name, start, duration }] of source.clips.entries()) {
      const steps = Math.max(model.clips[clip].frameCount - 1, 1);
      // A hair past the frame, since a STEP key on it may round either way.
      const time = start + (duration * Math.floor(steps * 0.4)) / steps + 1e-6;
      const points = pointsOf(poseInFileUnits(model, { clip, time }));
      expect(sameCloud(points, reference(name, time), tolerance), name).toBe(true);
    }
  });

  it.each([KNIGHT, 'kaykit-animations/manny_med_mod.gltf'])(
    '%s walks upright with the clips of another file',
    async (file) => {
      const clips = [sampleModel('kaykit-animations/Med_MovementBasic.glb')];
      const { source } = await openModel({ model: sampleModel(file), clips }, diskFiles);
      const cast = { idle: 'Rig_Medium|Walking_A', walk: 'Rig_Medium|Walking_A' };
      const { model } = await bakeModel(source, { ...CHARACTER, roles: ['walk'], cast, lods: false });
      expect(boundsOf(posed(model, 0, 10)).max[1]).toBeCloseTo(1.8, 1);
      expect(model.clips[0].groundSpeed).toBeGreaterThan(0.4);
    },
  );

  it('makes a character of the KayKit knight', async () => {
    const { model, warnings } = await bake(KNIGHT);
    expect(model.clips.map(({ name }) => name)).toEqual([
      'Idle',
      'Walking_A',
      'Running_A',
      '1H_Melee_Attack_Chop',
    ]);
    expect(warnings).toEqual([
      expect.stringContaining('Showing "Badge_Shield"'),
      expect.stringContaining('Showing "1H_Sword"'),
    ]);
    expect(boundsOf(posed(model)).max[1]).toBeCloseTo(1.8, 3);
    expect([model.images.length, model.lods.length]).toEqual([1, 5]);
    expect(trianglesOf(model, -1).length).toBeLessThanOrEqual(200);
    // Losing the sword or a limb would show as a far larger error.
    expect(model.lods[4].error).toBeLessThan(0.2);
    const whole = await bakeModel(await read(KNIGHT), { ...CHARACTER, extraClips: 'all' });
    expect((await writeBakedModel(whole.model)).length).toBeLessThan(1e6);
  });

  it('makes a character of the fox', async () => {
    const { model, warnings } = await bake(FOX);
    const { min, max } = boundsOf(posed(model));
    expect(max[2] - min[2]).toBeCloseTo(2, 3);
    expect(model.clips[model.roles.run].groundSpeed).toBeGreaterThan(
      model.clips[model.roles.walk].groundSpeed,
    );
    expect(warnings).toEqual(['No clip is named like "attack", so "Survey" stands in.']);
  });
});
