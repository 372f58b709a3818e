import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { countPixels, decodePng, lacksDawn, pixelAt } from '@muster/testing';
import { createScratchFolder } from '@muster/testing/vitest';
import { expect, it } from 'vitest';
import { writeStage } from '../src/render/build-stage.ts';
import { withGpu } from '../src/render/gpu.ts';
import { measureRow } from '../src/render/measure-row.ts';
import { compareWithReference } from '../src/render/reference.ts';

const isGrass = ([red, green, blue]) => green > red && green > blue * 1.3;

it.skipIf(await lacksDawn('bench render'))(
  'bench render draws the same posed characters in every row',
  async () => {
    const out = createScratchFolder();
    const size = { width: 160, height: 90 };
    const settings = { size, cameras: ['overview'], quality: 'low', frames: 1, out };
    const job = { path: join(out, 'stage'), changes: 2, settings };
    await writeStage({ scene: 'field', crowd: 5, path: job.path });

    // One device, where the command gives each row a process, so that shaders are compiled once.
    const rows = [];
    const [likeness] = await withGpu(size, async (gpu) => {
      for (const name of ['muster', 'plain', 'three', 'three-clones'])
        rows.push(...(await measureRow(gpu, { ...job, name })));
      return compareWithReference(gpu, job);
    });

    const [own, plain, three, clones] = rows;
    expect(likeness.ssim).toBeGreaterThan(0.3);
    expect(likeness.ssim).toBeLessThan(1);
    expect(Math.abs(likeness.coverageRatio - 1)).toBeLessThan(0.15);
    expect(own.triangles).toBeLessThan(plain.triangles);
    expect(three).toMatchObject({ triangles: plain.triangles, shadowTriangles: plain.shadowTriangles });
    expect(clones.shadowTriangles).toBeGreaterThan(plain.shadowTriangles / 2);

    const mask = decodePng(await readFile(join(out, 'field-5-overview-reference-mask.png')));
    const covered = countPixels(mask, ([red]) => red === 255);
    expect(covered).toBeGreaterThan(200);
    for (const { name, picture, ms, mainMs } of rows) {
      expect(mainMs, name).toBeGreaterThan(0);
      expect(mainMs, name).toBeLessThan(ms);
      const pixels = decodePng(await readFile(picture));
      const shown = countPixels(mask, ([red], x, y) => red === 255 && !isGrass(pixelAt(pixels, x, y)));
      const strays = countPixels(
        mask,
        ([red], x, y) => red === 0 && y > 30 && !isGrass(pixelAt(pixels, x, y)),
      );
      expect(shown / covered, name).toBeGreaterThan(0.85);
      expect(strays / covered, name).toBeLessThan(0.1);
    }
  },
);
