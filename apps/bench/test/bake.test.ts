import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const MAIN = join(import.meta.dirname, '../src/main.ts');

const bench = (args) => spawnSync(process.execPath, [MAIN, 'bake', ...args.split(' ')], { encoding: 'utf8' });

test('reports Muster and its peer, at each size', () => {
  const { machine, rows } = JSON.parse(bench('--triangles 400 --frames 10 --runs 1 --json').stdout);
  expect(machine.node).toBe(process.version);
  expect(rows.map(({ name }) => name).join()).toBe(Array(4).fill('muster,three').join());
  expect(
    rows.slice(2).map(({ triangles, frames }) => [Math.round(triangles / 400), Math.round(frames / 10)]),
  ).toEqual([
    [1, 1],
    [1, 1],
    [10, 1],
    [10, 1],
    [1, 10],
    [1, 10],
  ]);
  for (const [index, row] of rows.entries()) {
    const keys = [
      'ms',
      'cpuMs',
      'processMs',
      'peakMB',
      'aboveIdleMB',
      ...(index < 4 ? [] : ['timeRatio', 'memoryRatio']),
    ];
    expect(keys.filter((key) => !Number.isFinite(row[key]))).toEqual([]);
    if (index >= 4) expect(row.bytes).toBeGreaterThan(rows[2 + (index % 2)].bytes);
  }
});

test('names a character that is missing', () => {
  const { status, stdout, stderr } = bench('--character missing.glb --json');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^Measuring missing.glb\nerror: .*missing.glb.*no such file.\n$/);
});
