import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';

const SOURCE = new URL('../src/', import.meta.url);
const ENSURE = [join(import.meta.dirname, '../src/ensure-chromium.ts')];
const printing = (file, call) => [
  '--input-type=module',
  '--eval',
  `console.log(await (await import('${SOURCE.href}${file}')).${call})`,
];

/** A machine with nothing on its PATH, and a local stand-in for Playwright's server that has no downloads. */
async function bareMachine() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-testing-'));
  const downloads = [];
  const server = createServer((request, response) => {
    downloads.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, 'listening');
  const env = {
    PATH: folder,
    HOME: folder,
    PLAYWRIGHT_BROWSERS_PATH: join(folder, 'browsers'),
    PLAYWRIGHT_DOWNLOAD_HOST: `http://127.0.0.1:${server.address().port}`,
    VK_ICD_FILENAMES: join(folder, 'no-driver.json'),
  };
  return {
    folder,
    downloads,
    addProgram: (name, script = '') =>
      writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
    node: (args, extra) =>
      new Promise((resolve) => {
        execFile(process.execPath, args, { env: { ...env, ...extra } }, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, stdout, stderr }),
        );
      }),
  };
}

describe.runIf(process.platform === 'linux')('on a bare machine', () => {
  test('CHROME_PATH outranks PATH, and a wrong one is an error', async () => {
    const { folder, addProgram, node } = await bareMachine();
    addProgram('chromium');
    addProgram('own');
    const find = (extra) => node(printing('find-chromium.ts', 'findChromium()'), extra);
    expect((await find()).stdout.trim()).toBe(join(folder, 'chromium'));
    expect((await find({ CHROME_PATH: join(folder, 'own') })).stdout.trim()).toBe(join(folder, 'own'));
    expect((await find({ CHROME_PATH: join(folder, 'typo') })).stderr).toContain(
      'typo, which is not a program',
    );
  });

  test.for(['lacksChromium', 'lacksDawn', 'lacksRedis'])(
    '%s skips loudly, and fails under CI',
    async (guard) => {
      const { node } = await bareMachine();
      const args = printing('guards.ts', `${guard}('the page')`);
      const stderr = expect.stringContaining('SKIPPING TESTS. Cannot test the page');
      expect(await node(args)).toEqual({ status: 0, stdout: 'true\n', stderr });
      expect(await node(args, { CI: 'true' })).toMatchObject({ status: 1, stdout: '' });
    },
  );

  test('a failed download warns, and fails under CI', async () => {
    const { node, downloads } = await bareMachine();
    const stderr = expect.stringContaining('Chromium could not be installed');
    expect(await node(ENSURE)).toMatchObject({ status: 0, stderr });
    expect(downloads[0]).toMatch(/chrom/);
    expect(await node(ENSURE, { CI: 'true' })).toMatchObject({ status: 1, stderr });
  });

  test.runIf(process.getuid?.() === 0)('root asks apt-get for Redis without its service, once', async () => {
    const { folder, addProgram, node } = await bareMachine();
    const ensure = [join(import.meta.dirname, '../src/ensure-redis.ts')];
    const stderr = expect.stringContaining('Redis could not be installed');
    expect(await node(ensure, { CI: 'true' })).toMatchObject({ status: 1, stderr });
    addProgram('apt-get', `echo "$*" >> "$HOME/calls"; /bin/cp "$0" "$HOME/redis-check-rdb"`);
    expect(await node(ensure, { CI: 'true' })).toMatchObject({ status: 0, stderr: '' });
    expect(await node(ensure)).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(join(folder, 'calls'), 'utf8').match(/recommends .*/g)).toEqual([
      'recommends redis-tools',
    ]);
  });

  test.runIf(process.getuid?.() === 0)(
    'root asks apt-get for Chromium, then for a missing loader',
    async () => {
      const { folder, addProgram, node, downloads } = await bareMachine();
      addProgram('apt-get', `echo "$*" >> "$HOME/calls"; /bin/cp "$0" "$HOME/chromium"`);
      const { status, stdout, stderr } = await node(ENSURE);
      expect(stdout).toContain(`Installed Chromium at ${join(folder, 'chromium')}`);
      expect(readFileSync(join(folder, 'calls'), 'utf8').match(/recommends .*/g)).toEqual([
        'recommends chromium libvulkan1',
        'recommends libvulkan1',
      ]);
      expect(stderr).toContain('Dawn has no adapter');
      expect({ status, downloads }).toEqual({ status: 0, downloads: [] });
    },
  );
});
