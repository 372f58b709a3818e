import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ART_URL, createCrateGlb, createKnightGlb } from '@muster/art';
import { createScratchFolder } from '@muster/testing/vitest';
import { expect, it, vi } from 'vitest';
import { bakeAssets } from '../src/index.ts';

it('generates a model once for each name and state of its code, and always if that code is unknown', async () => {
  const folder = createScratchFolder();
  const cache = join(folder, 'cache');
  const [before, after] = ['before', 'after'].map((version) => {
    mkdirSync(join(folder, version));
    writeFileSync(join(folder, version, 'art.ts'), `// ${version}`);
    return [pathToFileURL(join(folder, version, 'art.ts')).href];
  });
  const source = vi.fn(createCrateGlb);
  const paths = new Set();
  async function isGenerated(name, sourceCode) {
    source.mockClear();
    const [{ asset }] = await bakeAssets({ [name]: { source, sourceCode, kind: 'model' } }, console, cache);
    if (name === 'crate') paths.add(asset.path);
    return source.mock.calls.length > 0;
  }

  expect([await isGenerated('crate', before), await isGenerated('crate', before)]).toEqual([true, false]);
  expect([await isGenerated('box', before), await isGenerated('crate', after)]).toEqual([true, true]);
  expect([await isGenerated('crate'), await isGenerated('crate')]).toEqual([true, true]);
  for (const name of readdirSync(cache))
    if (name.endsWith('.muster')) writeFileSync(join(cache, name), 'glTF');
  expect([await isGenerated('crate', before), paths.size]).toEqual([true, 1]);
});

it('bakes a generated model again when an option changes, and repeats its warnings from the cache', async () => {
  const cache = createScratchFolder();
  async function bake(height) {
    const log = { warn: vi.fn() };
    const crate = { source: createCrateGlb, sourceCode: [ART_URL], kind: 'animated', lods: false };
    const [{ asset }] = await bakeAssets({ crate: { ...crate, fit: { height, width: 9 } } }, log, cache);
    return { height: Math.round(asset.bounds.max[1]), warnings: log.warn.mock.calls };
  }

  const first = await bake(2);
  expect([first.height, first.warnings.length > 0]).toEqual([2, true]);
  expect([await bake(2), await bake(3)]).toEqual([first, { ...first, height: 3 }]);
});

it('gives all kinds that are the built-in knight one file', async () => {
  const knight = {
    source: createKnightGlb,
    sourceCode: [ART_URL],
    kind: 'animated',
    roles: ['idle', 'walk'],
    lods: false,
  };
  const baked = await bakeAssets({ guard: knight, villager: knight }, console, process.env.MUSTER_CACHE_DIR);
  const [guard, villager] = baked.map(({ asset }) => asset);
  expect(villager).toEqual({ ...guard, name: 'villager', index: 1 });
});
