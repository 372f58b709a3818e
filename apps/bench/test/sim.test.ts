import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const MAIN = join(import.meta.dirname, '../src/main.ts');

test('reports the town beside DetourCrowd, with the stream, and with players', () => {
  const args = 'sim --scene town --crowd 100 --players 5 --seconds 6 --json'.split(' ');
  const { stdout } = spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8' });
  const { rows } = JSON.parse(stdout);
  expect(rows.map(({ name, crowd, bytesPerSecond }) => [name, crowd, bytesPerSecond > 0])).toEqual([
    ['muster', 100, false],
    ['detour', 100, false],
    ['muster', 100, true],
    ['muster', 100, false],
  ]);
  expect(rows[3]).toMatchObject({ players: 5, addedMs: expect.any(Number) });
  expect(rows[3].playersMoving).toBeGreaterThan(0.7);
  for (const row of rows) {
    expect(['ms', 'p99Ms', 'cpuMs', 'gcMs', 'peakMB'].filter((key) => !Number.isFinite(row[key]))).toEqual(
      [],
    );
    expect(row.moving).toBeGreaterThan(0.75);
    expect(row.overlapping).toBeLessThan(0.05);
    expect(row.areaEach).toBe(324);
  }
});
