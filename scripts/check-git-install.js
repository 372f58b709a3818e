// Installs this checkout's latest commit by its git URL in an empty folder, and serves the demo there.
// npm builds it from scratch, which is why `npm test` leaves this out.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const root = new URL('..', import.meta.url);
const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim();
const cwd = mkdtempSync(join(tmpdir(), 'muster-'));
const installed = join(cwd, 'node_modules/muster');

async function checkDemo() {
  const args = [join(cwd, 'node_modules/.bin/muster'), 'serve', '--port', '0', '--log-level', 'warn'];
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    let url;
    for await (const line of createInterface(server.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
    assert(url, 'The server did not start.');
    const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);

    const client = `
      import { connect } from 'muster/client';
      const connection = await connect('${url}');
      while (connection.world.size === 0) await new Promise((resolve) => setTimeout(resolve, 50, connection.update()));
      await connection.close();`;
    const options = { cwd, stdio: 'inherit', timeout: 60_000 };
    execFileSync(process.execPath, ['--input-type=module', '--eval', client], options);
  } finally {
    server.kill();
    await exited;
  }
}

try {
  writeFileSync(join(cwd, 'package.json'), '{}');
  const source = `git+${root.href.replace(/\/$/, '')}#${commit}`;
  execFileSync('npm', ['install', '--no-audit', '--no-fund', source], { cwd, stdio: 'inherit' });
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const file of Object.values(exports).flatMap((targets) =>
    targets.types ? Object.values(targets) : [],
  )) {
    assert(existsSync(join(installed, file)), `The package lacks ${file}.`);
  }
  await checkDemo();
  console.log(`${source} installs, and serves the demo on Node ${process.version}.`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
