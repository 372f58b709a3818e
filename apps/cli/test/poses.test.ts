import { readFileSync } from 'node:fs';
import { hasSampleModels, sampleModel } from '@muster/testing';
import { Command } from 'commander';
import { expect, it, vi } from 'vitest';
import { addModelCommands } from '../src/models/commands.ts';
import { runMuster } from './command.ts';

const rows = hasSampleModels ? JSON.parse(readFileSync(sampleModel('poses.json'), 'utf8')) : [{}];

/** The same command without a process of its own, whose start would be most of the time. */
async function runHere(args) {
  const program = new Command().exitOverride();
  addModelCommands(program);
  let stdout = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((stdout += text)));
  // Each report adds a listener.
  process.stdout.setMaxListeners(Infinity);
  await program.parseAsync(args, { from: 'user' }).finally(() => write.mockRestore());
  return { code: 0, stdout };
}

it.skipIf(!hasSampleModels).each(rows)('muster inspect matches row %# of poses.json, $file', async (row) => {
  const moment = row.clip === undefined ? [] : ['--clip', `${row.clip}`, '--time', `${row.time}`];
  // The bundle finds its decoders in a way of its own.
  const isFirst = row === rows.find(({ file }) => file === row.file);
  const run = isFirst && /draco|meshopt/i.test(row.file) ? runMuster : runHere;
  const { code, stdout, stderr } = await run(['inspect', sampleModel(row.file), ...moment, '--json']);
  expect(code, stderr).toBe(0);
  const { pose } = JSON.parse(stdout);
  const misses = [0, 1, 2].flatMap((axis) => [
    pose.min[axis] - row.min[axis],
    pose.max[axis] - row.max[axis],
  ]);
  const diagonal = Math.hypot(...row.max.map((value, axis) => value - row.min[axis]));
  expect(Math.max(...misses.map(Math.abs)) / diagonal).toBeLessThan(0.01);
});
