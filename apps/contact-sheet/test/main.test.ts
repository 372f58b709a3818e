import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createKnightGlb, KNIGHT_TRAVERSALS } from '@muster/art';
import { countPixels, decodePng, hasSampleModels, lacksDawn, pixelAt, sampleModel } from '@muster/testing';
import { createScratchFolder } from '@muster/testing/vitest';
import { describe, expect, test } from 'vitest';
import { loadModel } from '../src/load-model.ts';
import { planRows } from '../src/rows.ts';

const MAIN = join(import.meta.dirname, '../src/main.ts');

function run(args) {
  const output = join(createScratchFolder(), 'sheet.png');
  const env = { ...process.env, XDG_RUNTIME_DIR: undefined };
  const result = spawnSync(process.execPath, [MAIN, ...args, '-o', output], { encoding: 'utf8', env });
  return { ...result, sheet: existsSync(output) ? decodePng(readFileSync(output)) : null };
}

describe.skipIf(await lacksDawn('contact sheets'))('a sheet', () => {
  test('shows a row for each angle, with a different pose in each cell', () => {
    const { sheet, stdout, stderr } = run(
      'knight --clip run --frames 2 --angle 0,90 --size 96 --tint 00ff00'.split(' '),
    );
    expect(stdout).toMatch(/Row 2: run from 90°/i);
    expect(stderr).not.toContain('error:');
    expect([sheet.width, sheet.height]).toEqual([192, 192]);
    expect(countPixels(sheet, ([red, green]) => green > red + 80)).toBeGreaterThan(200);
    const differs = (color, x, y) => x < 96 && Math.abs(color[1] - pixelAt(sheet, x + 96, y)[1]) > 40;
    expect(countPixels(sheet, differs)).toBeGreaterThan(100);
  });

  test('follows a marked clip onto its obstacle, and draws none for another clip', () => {
    const { sheet } = run(
      'knight --clip Mantle_High,run --frames 2 --angle 90 --size 64 --tint 00ff00'.split(' '),
    );
    const inCell = (column, row, accept) =>
      countPixels(sheet, (color, x, y) => x >> 6 === column && y >> 6 === row && accept(color));
    const isStone = ([red, , blue]) => red > blue + 40;
    expect(inCell(0, 0, isStone)).toBeGreaterThan(300);
    expect(inCell(0, 1, isStone)).toBeLessThan(40);
    expect(inCell(1, 0, ([red, green]) => green > red + 60)).toBeGreaterThan(10);
  });

  test.for([
    {
      clip: undefined,
      rows: [
        'Idle',
        'Walk',
        'Run',
        'Cheer',
        'Hit',
        'Death',
        ...'Jump Fall Land Crouch Sneak Sprint Throw'.split(' ').concat(Object.keys(KNIGHT_TRAVERSALS)),
      ],
    },
    { clip: ['cheer', 'run', '3'], rows: ['Cheer', 'Run', 'Cheer'] },
  ])('with the clips $clip, shows one that has no role', async ({ clip, rows }) => {
    const glb = Buffer.from(await createKnightGlb());
    glb.write('"Cheer"', glb.indexOf('"Slash"'));
    const path = join(createScratchFolder(), 'knight.glb');
    writeFileSync(path, glb);
    const { model, clips } = await loadModel(path, { clip });
    const planned = planRows(model, clips, { frames: 1, angle: [30] });
    expect(planned.map(({ caption }) => caption.split(' from')[0])).toEqual(rows);
  });

  test.skipIf(!hasSampleModels)('shows a file, textured, with its levels of detail', () => {
    const { sheet, stdout } = run([
      sampleModel('khronos-samples/Fox.glb'),
      ...'--clip walk --frames 1 --size 96 --lods'.split(' '),
    ]);
    expect(stdout).toContain('Row 2: levels of detail');
    expect(countPixels(sheet, ([red, , blue]) => red > blue + 80)).toBeGreaterThan(200);
  });
});

test.for([
  ['missing.glb', 'there is no such file'],
  ['ball --clip walk', 'ball has no baked clip "walk"'],
  ['knight --clip bow', 'There are: "Idle", "Walk", "Run", "Slash", "Hit", "Death",'],
  ['--frames 0', 'whole number from 1 to 64'],
])('%j fails in one line', ([args, cause]) => {
  const { status, stderr, sheet } = run(args.split(' '));
  expect({ status, sheet }).toEqual({ status: 1, sheet: null });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
