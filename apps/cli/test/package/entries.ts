import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { folder, writeProject } from './installed.ts';

/** What Vite makes of a page's script: the code that it loads at once, and the code that it may load later. */
async function bundle(name, source) {
  const root = writeProject(name, { 'main.js': source });
  const rolldownOptions = { input: join(root, 'main.js') };
  const { output } = await build({ root, logLevel: 'silent', build: { write: false, rolldownOptions } });
  const chunks = new Map(output.filter(({ code }) => code).map((chunk) => [chunk.fileName, chunk]));
  const eager = new Set([...chunks.values()].filter(({ isEntry }) => isEntry));
  for (const { imports } of eager) for (const file of imports) eager.add(chunks.get(file));
  const codeOf = (list) => list.map(({ code }) => code).join('\n');
  return {
    first: codeOf([...eager]),
    later: codeOf([...chunks.values()].filter((chunk) => !eager.has(chunk))),
  };
}

const kilobytes = (code) => gzipSync(code).length / 1000;
const MARKS = { shaders: '@vertex', rapier: 'rawcolliderset', tweakpane: 'tp-rotv' };
const partsOf = (code) => Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));

describe("the entries, under a user's Vite", () => {
  it('give a page with only a component little else', async () => {
    const { first, later } = await bundle(
      'component',
      "import { defineComponent } from 'muster'; console.log(defineComponent);",
    );
    expect(kilobytes(first + later)).toBeLessThan(5);
  });

  it('give the client no renderer, and physics only once it plays', async () => {
    const { first, later } = await bundle(
      'client',
      "import { connect } from 'muster/client'; console.log(connect);",
    );
    expect(partsOf(first)).toEqual([]);
    expect(partsOf(later)).toEqual(['rapier']);
    expect(kilobytes(first)).toBeLessThan(150);
  });

  it("load a mounted page's physics and inspector on demand", async () => {
    const { first, later } = await bundle(
      'mounted',
      "import * as browser from 'muster/browser'; console.log(browser);",
    );
    expect(partsOf(first)).toEqual(['shaders']);
    expect(partsOf(later)).toEqual(['rapier', 'tweakpane']);
  });
});

describe('the licences of what is bundled', () => {
  it.each([
    ['.', ['@dimforge/rapier3d-deterministic-compat', '@gltf-transform/core', 'zod']],
    ['web', ['@dimforge/rapier3d-deterministic-compat', '@colyseus/sdk', 'tweakpane']],
    ['page', ['@dimforge/rapier3d-deterministic-compat', '@colyseus/sdk']],
  ])('are listed in dist/%s', (build, libraries) => {
    const file = join(folder, 'node_modules/muster/apps/cli/dist', build, 'THIRD-PARTY-LICENSES.md');
    const listed = Array.from(readFileSync(file, 'utf8').matchAll(/^## (\S+)/gm), ([, name]) => name);
    expect(listed).toEqual(expect.arrayContaining(libraries));
  });
});
