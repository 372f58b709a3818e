import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bakeModel, writeBakedModel } from '@muster/assets';
import { countChangedPixels, countPixels, lacksChromium } from '@muster/testing';
import { createScratchFolder } from '@muster/testing/vitest';
import { describe, expect, it } from 'vitest';
import { eventually, shareServer } from './command.ts';
import { buildSignal, compress, splitFiles } from '../../../packages/viewer/test/signal-model.ts';
import { startBrowser, watchDevices } from './tabs.ts';

const VIEWPORT = { width: 720, height: 420 };
const CLIPS = { Idle: [0, 0], Swing: [1.2, -1.2], Left: [1.2, 1.2], Right: [-1.2, -1.2] };

const getServer = shareServer(['--crowd', '1']);

const isRed = ([red, green, blue]) => red > 70 && red > green * 3 && red > blue * 3;
const isEdge = ([red, green, blue]) => red < 60 && green > 200 && blue > 200;
const isBone = ([red, green, blue]) => red > 220 && green > 160 && green < 200 && blue < 80;

/** The box of the matching pixels, in shares of the picture, with how many there are. */
function find(pixels, matches) {
  const [xs, ys] = [[], []];
  const count = countPixels(pixels, (color, x, y) => matches(color) && xs.push(x) + ys.push(y) > 0);
  const [left, right] = [Math.min(...xs) / pixels.width, Math.max(...xs) / pixels.width];
  const [top, bottom] = [Math.min(...ys) / pixels.height, Math.max(...ys) / pixels.height];
  return { count, left, right, top, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
}

async function openViewer({ webgpu = true, viewport = VIEWPORT } = {}) {
  const { url } = await getServer();
  const { openTab, complaints } = await startBrowser({ webgpu });
  const tab = await openTab('about:blank', viewport);
  const { page } = tab;
  const gpu = webgpu && (await watchDevices(page));
  await page.goto(`${url}/viewer`);
  const devtools = await page.context().newCDPSession(page);
  const requests = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));

  /** Returns the paths of the files and folders at the top. */
  function write(files) {
    const folder = createScratchFolder();
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0])))];
  }

  /** As the desktop does, through the browser's own input. */
  async function startDrop(files) {
    const data = { items: [], files: write(files), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devtools.send('Input.dispatchDragEvent', { type, x: 150, y: 150, data });
    }
  }

  /** Resolves with the message that the page is left showing. */
  async function outcomeOf(act) {
    await page.evaluate(() => (document.body.dataset.stage = 'awaited'));
    await act();
    await page.waitForSelector('body:is([data-stage=idle], [data-stage=failed])');
    return page.textContent('#status-text');
  }

  return {
    page,
    gpu,
    drawFreely: () => tab.drawFreely(),
    url,
    complaints,
    requests,
    write,
    startDrop,
    outcomeOf,
    drop: (files) => outcomeOf(() => startDrop(files)),
    texts: (selector) => page.locator(selector).allTextContents(),
    choose: (clip) => page.locator('#clip-list label', { hasText: clip }).click(),
    /** Takes pictures until one passes. */
    see: (name, check) =>
      tab.drawUntil(async () => {
        const pixels = await tab.picture('main', `viewer-${name}`, 'main > :not(canvas)');
        check(pixels);
        return pixels;
      }),
  };
}

describe.skipIf(lacksChromium('the viewer'))('the viewer', () => {
  it('plays, scrubs and fades a dropped model, with its levels, wireframe and skeleton', async () => {
    const { page, gpu, drawFreely, drop, texts, choose, see, complaints } = await openViewer();
    expect(await drop({ 'signal.glb': await buildSignal(CLIPS).glb() })).toBe('');
    expect((await texts('#clip-list .name')).sort()).toEqual(Object.keys(CLIPS).sort());
    expect(await texts('#clip-list label:has(:checked) span')).toEqual(
      expect.arrayContaining(['Idle', 'idle', '1.00 s']),
    );
    const upright = find(
      await see('upright', (pixels) => expect(find(pixels, isRed).count).toBeGreaterThan(500)),
      isRed,
    );

    await page.click('#play');
    await choose('Swing');
    const start = await see('start', (pixels) => expect(find(pixels, isRed).right).toBeLessThan(upright.x));
    await page.fill('#scrubber', '1');
    const end = await see('end', (pixels) => expect(find(pixels, isRed).left).toBeGreaterThan(upright.x));
    expect(await page.textContent('#position')).toBe('1.00 / 1.00 s · frame 30 / 30');
    await page.press('#scrubber', 'ArrowLeft');
    await eventually(async () =>
      expect(await page.textContent('#position')).toBe('0.97 / 1.00 s · frame 29 / 30'),
    );
    await page.fill('#scrubber', '0');
    await see('start-again', (pixels) => expect(countChangedPixels(start, pixels)).toBe(0));
    await page.fill('#scrubber', '1');

    await page.selectOption('#lod', '0');
    await page.check('#wireframe');
    const ballLeft = find(end, isRed).left * end.width;
    const ballEdges = (pixels) => countPixels(pixels, (color, x) => isEdge(color) && x > ballLeft);
    const fine = ballEdges(await see('fine', (pixels) => expect(ballEdges(pixels)).toBeGreaterThan(300)));
    const levels = await texts('#lod option');
    await page.selectOption('#lod', { index: levels.length - 1 });
    await see('coarse', (pixels) => expect(ballEdges(pixels)).toBeLessThan(fine * 0.7));
    const [triangles] = /[\d,]+ triangles/.exec(levels.at(-1));
    await eventually(async () => expect(await page.textContent('#drawn')).toBe(`Drawing ${triangles}`));
    await page.selectOption('#lod', 'auto');
    await page.uncheck('#wireframe');
    // Shift goes down while a list has the focus, and the drag must pan all the same.
    await page.focus('#lod');
    await page.keyboard.down('Shift');
    await page.mouse.move(200, 150);
    await page.mouse.down();
    await page.mouse.move(120, 150);
    await page.mouse.up();
    await see('panned', (pixels) =>
      expect(find(pixels, isRed).x).toBeLessThan(find(end, isRed).x - 80 / end.width),
    );
    // Only now, since a frame reads the whole drag with the keys as they are at its start.
    await page.keyboard.up('Shift');
    await page.getByRole('button', { name: 'Reset view' }).click();
    await see('plain', (pixels) => expect(countChangedPixels(end, pixels)).toBe(0));

    await gpu.refuseAdapters(true);
    await gpu.lose(1);
    await page.getByText('Restarting the graphics').waitFor();
    await gpu.refuseAdapters(false);
    await page.getByText('Restarting the graphics').waitFor({ state: 'detached' });
    await see('recovered', (pixels) => expect(countChangedPixels(end, pixels)).toBe(0));

    // The skeleton's last joint is the middle of the ball.
    await page.check('#skeleton');
    await see('skeleton', (pixels) =>
      expect(find(pixels, isBone).right).toBeCloseTo(find(pixels, isRed).x, 1),
    );

    await choose('Left');
    await page.fill('#fade', '2');
    await page.fill('#speed', '0.5');
    const stopDrawing = await drawFreely();
    // All in the page, so that a slow test cannot miss the fade.
    await page.locator('#clip-list label', { hasText: 'Right' }).evaluate(async (clip) => {
      document.querySelector('#play').click();
      clip.click();
      const share = () => Number(/(\d+)%/.exec(document.querySelector('#blend').textContent)?.[1]);
      while (!(share() >= 65)) await new Promise(requestAnimationFrame);
      document.querySelector('#play').click();
    });
    await stopDrawing();
    expect(await page.textContent('#blend')).toMatch(/^Left → Right \d\d%$/);
    await see('fading', (pixels) => {
      const ball = find(pixels, isRed);
      expect(ball.x).toBeGreaterThan(upright.x + 0.02);
      expect(ball.x).toBeLessThan(find(end, isRed).x - 0.02);
      expect(Math.abs(find(pixels, isBone).right - ball.x)).toBeLessThan(0.015);
    });
    expect(complaints).toEqual([]);
  });

  it('completes a model over several drops, and keeps it through bad ones', async () => {
    const { page, drop, texts, see, complaints, requests, url } = await openViewer();
    const files = await splitFiles(buildSignal({ Idle: [0, 0] }));
    const liveBuffers = await page.evaluateHandle(() => {
      const live = new Set();
      const { createBuffer } = Object.getOwnPropertyDescriptors(GPUDevice.prototype);
      GPUDevice.prototype.createBuffer = function (descriptor) {
        const buffer = createBuffer.value.call(this, descriptor);
        const destroy = buffer.destroy.bind(buffer);
        buffer.destroy = () => live.delete(buffer) && destroy();
        live.add(buffer);
        return buffer;
      };
      return live;
    });
    expect(await drop({ 'signal.gltf': files['signal.gltf'] })).toMatch(/signal\.gltf.*signal\.bin/);
    expect(await drop({ 'signal.bin': files['signal.bin'] })).toBe('');
    expect(await page.textContent('#warning-list')).toContain('maps/red paint.png');
    await page.click('#play');
    await see('unpainted', (pixels) => expect(find(pixels, isRed).count).toBe(0));

    // Whole, but of a bit depth that no decoder knows.
    await drop({ 'red paint.png': Buffer.from(files['maps/red paint.png']).fill(99, 24, 26) });
    expect(await page.textContent('#warning-list')).toContain('cannot decode a texture');
    await drop({ 'red paint.png': files['maps/red paint.png'] });
    expect(await page.textContent('#warning-list')).not.toContain('texture');
    const painted = await see('painted', (pixels) => expect(find(pixels, isRed).count).toBeGreaterThan(500));

    const glb = await buildSignal(CLIPS).glb();
    expect(await drop({ 'cut.glb': glb.subarray(0, 500) })).toMatch(/^cut\.glb: .*cut short/);
    expect(await drop({ 'empty.gltf': '' })).toMatch(/^empty\.gltf: .*empty/);
    expect(await drop({ 'hero.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' })).toMatch(
      /^hero\.obj: .*Blender/,
    );
    expect(await drop({ 'typo.json': '{ "heigth": 3 }' })).toMatch(/^typo\.json.*heigth/);
    const remote = files['signal.gltf'].toString().replace('signal.bin', `${url}/remote.bin`);
    expect(await drop({ 'remote.gltf': remote })).toMatch(/^remote\.gltf: .*never fetches/);
    await see('kept', (pixels) => expect(countChangedPixels(painted, pixels)).toBe(0));

    expect(await drop({ 'moves.glb': await buildSignal({ Walk: [1, -1] }, { meshes: false }).glb() })).toBe(
      '',
    );
    expect(await drop({ 'tall.json': '{ "height": 3 }' })).toBe('');
    expect(await texts('#clip-list .name')).toEqual(['Idle', 'Walk']);
    expect(await page.textContent('#facts')).toContain('× 3.00 ×');

    const labels = await liveBuffers.evaluate((live) => Array.from(live, ({ label }) => label));
    expect(labels.filter((label) => label === 'signal.gltf indices')).toHaveLength(1);

    const isOwnFile = (request) =>
      ['assets/', 'icon.svg'].some((own) => request.startsWith(`GET ${url}/${own}`));
    expect(requests.filter((request) => !isOwnFile(request))).toEqual([]);
    expect(complaints).toEqual([expect.stringContaining('A texture (image/png) is left out')]);
  });

  it('opens every kind of file with no WebGPU, in a narrow window, and keeps names as text', async () => {
    const viewer = await openViewer({ webgpu: false, viewport: { width: 360, height: 640 } });
    const { page, drop, startDrop, outcomeOf, write, texts, requests } = viewer;
    await eventually(async () => expect(await page.textContent('#graphics-problem')).toContain('WebGPU'));
    const askedForDraco = () => requests.some((request) => request.includes('draco'));

    const hostile = '<img src=x onerror="document.title=1">';
    const chooser = page.waitForEvent('filechooser');
    await page.press('#open-files', 'Enter');
    const named = write({ [`${hostile}.glb`]: await buildSignal({ [hostile]: [0, 1] }).glb() });
    expect(await outcomeOf(async () => (await chooser).setFiles(named))).toBe('');
    expect(await page.textContent('#name')).toContain(hostile);
    expect(await texts('#clip-list .name')).toEqual([hostile]);
    const facts = await page.textContent('#facts');
    expect(await drop({ [`${hostile}.gltf`]: '{' })).toContain(hostile);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate(() => document.body.scrollWidth)).toBe(360);

    const triangles = /Triangles[\d,]+/.exec(facts)[0];
    for (const codec of ['meshopt', 'draco']) {
      expect(askedForDraco()).toBe(false);
      expect(await drop({ [`${codec}.glb`]: await compress(buildSignal(CLIPS), codec) })).toBe('');
      expect(await page.textContent('#name')).toContain(codec);
      expect(await page.textContent('#facts')).toContain(triangles);
    }
    expect(askedForDraco()).toBe(true);

    const { model } = await bakeModel(await buildSignal(CLIPS).source(), {
      kind: 'animated',
      extraClips: ['Left'],
    });
    expect(await drop({ 'signal.muster': await writeBakedModel(model) })).toBe('');
    expect(await texts('#clip-list .name')).toEqual(model.clips.map(({ name }) => name));

    const many = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`Wave ${at}`, [0, 1]]));
    const pack = { ...(await splitFiles(buildSignal(many))), 'spare.glb': await buildSignal({}).glb() };
    expect(
      await drop(Object.fromEntries(Object.entries(pack).map(([path, bytes]) => [`pack/${path}`, bytes]))),
    ).toBe('');
    expect(await page.textContent('#facts')).toContain('Textures1');
    await page.fill('#filter', 'WAVE 1');
    expect(await texts('#clip-list .name:visible')).toEqual(['Wave 1', 'Wave 10', 'Wave 11']);
    expect(await outcomeOf(() => page.selectOption('#choices', 'pack/spare.glb'))).toBe('');
    expect(await page.textContent('#name')).toContain('spare');

    // The first drop's worker never gets its decoder, so only the second drop can end it.
    const stuck = Promise.withResolvers();
    await page.context().route(/\.wasm$/, stuck.resolve, { times: 1 });
    await startDrop({ 'first.glb': await compress(buildSignal(CLIPS), 'draco') });
    await stuck.promise;
    expect(await drop({ 'second.glb': await buildSignal(CLIPS).glb() })).toBe('');
    expect(await page.textContent('#name')).toContain('second');
    await eventually(() => expect(page.workers()).toEqual([]));
  });

  it('is linked from the crowd, whose page does not load the importer', async () => {
    const { page, url } = await openViewer({ webgpu: false });
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.url()));
    await page.click('header a');
    await page.waitForSelector('body[data-state=running]');
    expect(await page.locator('a[href="/viewer"]').count()).toBe(1);
    const code = (await Promise.all(scripts.map(async (script) => (await fetch(script)).text()))).join();
    expect(page.url()).toBe(`${url}/`);
    expect(['@vertex', 'KHR_', 'importer.worker'].filter((mark) => code.includes(mark))).toEqual(['@vertex']);
  });
});
