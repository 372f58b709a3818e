import { readFileSync } from 'node:fs';
import { readBakedModel } from '@muster/shared';
import { hasSampleModels, sampleModel } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { bakeModel, readModelFile, writeBakedModel } from '../src/index.ts';
import { boundsOf, io, posed, trianglesOf } from './documents.ts';
import { poseWithThree, sameCloud } from './reference.ts';

const KNIGHT = 'kaykit-adventurers/Knight.glb';
const FOX = 'khronos-samples/Fox.glb';
const CHARACTER = { kind: 'animated', fit: { height: 1.8, width: 2 } };

const readText = (name) => (hasSampleModels ? readFileSync(sampleModel(name), 'utf8') : null);
const poses = JSON.parse(readText('poses.json') ?? '[]');
const files = (readText('INDEX.tsv') ?? '')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t')[0]);

const sources = new Map();
function read(file) {
  if (!sources.has(file)) sources.set(file, readModelFile(sampleModel(file)));
  return sources.get(file);
}

const diagonalOf = ({ min, max }) => Math.hypot(...max.map((value, axis) => value - min[axis]));

describe.skipIf(!hasSampleModels)('sample models', { timeout: 120_000 }, () => {
  it('bakes every one that has a mesh, down to 256 triangles or fewer', async () => {
    expect(files).toContain(KNIGHT);
    for (const file of files) {
      const source = await read(file);
      if (source.parts.length === 0) continue;
      for (const kind of ['model', 'animated']) {
        const model = await readBakedModel(
          await writeBakedModel((await bakeModel(source, { ...CHARACTER, kind })).model),
        );
        const { positions, normals } = model.vertices;
        expect(
          [positions, normals, model.matrices].every((array) => array.every(Number.isFinite)),
          file,
        ).toBe(true);
        expect(trianglesOf(model, -1).length, file).toBeLessThanOrEqual(256);
      }
    }
  });

  it.each(poses)('matches row %# of poses.json, $file', async (row) => {
    const source = await read(row.file);
    const clip = source.clips[row.clip];
    // A clip of no length at that time bakes that very pose, with no root motion to take out.
    const clips = clip ? [{ ...clip, start: row.time, duration: 0 }] : [];
    const options = { kind: clip ? 'animated' : 'model', roles: ['idle'], allParts: true };
    const { min, max } = boundsOf(posed((await bakeModel({ ...source, clips }, options)).model));
    const misses = [0, 1, 2].flatMap((axis) => [min[axis] - row.min[axis], max[axis] - row.max[axis]]);
    expect(Math.max(...misses.map(Math.abs)) / diagonalOf(row)).toBeLessThan(0.001);
  });

  it.each([
    KNIGHT,
    FOX,
    'quaternius-ual/AnimationLibrary_Godot_Standard.gltf',
    'kenney-mini-arena/character-soldier.glb',
  ])('%s has every vertex where three.js puts it', async (file) => {
    const { model } = await bakeModel(await read(file), { kind: 'animated', allParts: true });
    const document = await io.read(sampleModel(file));
    const reference = await poseWithThree(document);
    for (const [index, { name, duration, frameCount }] of model.clips.entries()) {
      for (const frame of [Math.floor(frameCount * 0.4), frameCount - 1]) {
        const expected = reference(name, (duration * frame) / (frameCount - 1));
        expect(sameCloud(posed(model, index, frame), expected, diagonalOf(model.bounds) * 1e-4), name).toBe(
          true,
        );
      }
    }
  });

  it('makes a character of the KayKit knight', async () => {
    const { model, warnings } = await bakeModel(await read(KNIGHT), CHARACTER);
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
    expect((await writeBakedModel(model)).length).toBeLessThan(1e6);
  });

  it('makes a character of the fox', async () => {
    const { model, warnings } = await bakeModel(await read(FOX), CHARACTER);
    const { min, max } = boundsOf(posed(model));
    expect(max[2] - min[2]).toBeCloseTo(2, 3);
    expect(model.clips[model.roles.run].groundSpeed).toBeGreaterThan(
      model.clips[model.roles.walk].groundSpeed,
    );
    expect(warnings).toEqual(['No clip is named like "attack", so "Survey" stands in.']);
  });
});
