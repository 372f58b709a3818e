import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { API, SymbolFlags } from 'typescript/sync';
import { afterAll, describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { reportDeclarations } from './api-report.ts';
import { ROOT } from './docs/check.ts';
import { EXPORTS } from './exports.ts';

const TYPES = join(ROOT, 'apps/cli/dist/types');

const entries = Object.entries(manifest.exports)
  .filter(([, { types }]) => types)
  .map(([subpath, targets]) => ({ name: `muster${subpath.slice(1)}`, ...targets }));

const api = new API({ cwd: ROOT });
afterAll(() => api.close());
const program = api.createProgram(
  entries.map(({ types }) => join(ROOT, types)),
  {},
);
const { checker } = program.getProject();

function declaredBy(types) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, types)));
  return checker.getExportsOfModule(module).map((symbol) => {
    const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return { name: symbol.name, comment: checker.getDocumentationCommentOfSymbol(target) };
  });
}

describe('the public API', () => {
  it('has the entries that were promised', () => {
    expect(entries.map(({ name }) => name)).toEqual(Object.keys(EXPORTS));
  });

  // Add to it with `-u`. Whatever the diff removes or changes breaks somebody's game.
  it('has the members and signatures that were promised', async () => {
    await expect(reportDeclarations(program, TYPES)).toMatchFileSnapshot('api-report.txt');
  });

  // Its own sources would show it the members that are tagged `@internal`.
  it('is all that the demo needs', () => {
    const sources = globSync(`${ROOT}apps/{server,client}/src/**/*.ts`, { exclude: ['**/viewer/**'] });
    const demo = api.createProgram(sources, {
      ...api.parseConfigFile(join(ROOT, 'apps/client/tsconfig.json')).options,
      paths: Object.fromEntries(entries.map(({ name, types }) => [name, [join(ROOT, types)]])),
    });
    expect(sources.length).toBeGreaterThan(50);
    const errors = sources.flatMap((file) => demo.getSemanticDiagnostics(file));
    expect(errors.map(({ fileName, text }) => `${fileName}: ${text}`)).toEqual([]);
  });

  describe.each(entries)('$name', ({ name, types, node, default: web }) => {
    const { values = [], types: typesOnly = [] } = EXPORTS[name] ?? {};
    const declared = declaredBy(types);

    it('declares what was promised, and no more', () => {
      expect(new Set(declared.map(({ name }) => name))).toEqual(new Set([...values, ...typesOnly]));
    });

    it.each([node, web].filter(Boolean))('has those values in %s', async (file) => {
      expect(Object.keys(await import(join(ROOT, file))).toSorted()).toEqual(values.toSorted());
    });

    it('has a comment on each export', () => {
      expect(declared.filter(({ comment }) => !comment).map(({ name }) => name)).toEqual([]);
    });

    it('has each export in the manual', () => {
      const sections = readFileSync(join(ROOT, 'docs/api.md'), 'utf8').split(/^## /m);
      const section = sections.find((text) => text.startsWith(`${name}\n`)) ?? '';
      expect(declared.map(({ name }) => name).filter((name) => !section.includes(`\`${name}\``))).toEqual([]);
    });
  });
});
