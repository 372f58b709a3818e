import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScratchFolder } from '@muster/testing/vitest';
import { expect, it } from 'vitest';
import { ROOT } from './docs/check.ts';

function runGame(...lines) {
  const cwd = createScratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/muster'));
  writeFileSync(join(cwd, 'game.mjs'), lines.join('\n'));
  const { status, stdout, stderr } = spawnSync(process.execPath, ['game.mjs'], { cwd, encoding: 'utf8' });
  return { status, stdout, stderr: stderr.replaceAll(cwd, '') };
}

it("quotes the user's line for a mistake in a definition, which can also be caught", () => {
  const { status, stdout, stderr } = runGame(
    "import { defineComponent, InputError } from 'muster';",
    "import { defineGame } from 'muster/server';",
    "try { defineComponent('health', { isSick: { type: 'bool' } }); } catch (error) {",
    "  console.log(error instanceof InputError, error.stack.split('\\n')[1].includes('game.mjs:3:'));",
    '}',
    "console.log(process.listenerCount('uncaughtException'), process.listenerCount('unhandledRejection'));",
    'defineGame({ characters: { knight: { cont: 5 } } });',
  );
  expect([status, stdout]).toEqual([1, 'true true\n0 0\n']);
  expect(stderr).toMatch(/^file:\/\/\/game\.mjs:7\ndefineGame\(\{ characters/);
  expect(stderr).toContain('characters.knight has no key "cont". Did you mean "count"?');
  expect(stderr).not.toContain('dist');
});

it("names the user's line, and none of the engine's, for a component that the game lacks", () => {
  const { status, stderr } = runGame(
    "import { createLevel, defineComponent, Random } from 'muster';",
    "import { createCrowd, serve } from 'muster/server';",
    'await serve({ assets: {}, createCrowd() {',
    '  const crowd = createCrowd({ level: createLevel({ size: 10 }), assets: [], random: new Random(1) });',
    "  crowd.world.columns(defineComponent('health', {}));",
    '} }, { port: 0 });',
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Error: The component "health" .* List it in .*\n +at .*game\.mjs:5:\d+\)\n$/);
});
