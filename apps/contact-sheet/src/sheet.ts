import { requestDevice } from '@muster/renderer';
import type { BakedModel } from '@muster/shared';
import { createDawnDevice, type Pixels } from '@muster/testing';
import type { Row } from './rows.ts';
import { createStudio, type StudioOptions } from './studio.ts';

export async function drawSheet(
  model: BakedModel,
  rows: readonly Row[],
  options: StudioOptions,
): Promise<Pixels> {
  const { device, errors } = await createDawnDevice(requestDevice);
  try {
    const photograph = await createStudio(device, model, options);
    const { size } = options;
    const width = size * Math.max(...rows.map(({ shots }) => shots.length));
    const height = size * rows.length;
    const sheet = { width, height, data: new Uint8Array(width * height * 4).fill(255) };
    for (const [row, { shots }] of rows.entries()) {
      for (const [column, shot] of shots.entries())
        paste(await photograph(shot), sheet, column * size, row * size);
    }
    if (errors.length > 0) throw new Error(`WebGPU reported: ${errors[0]}`);
    return sheet;
  } finally {
    device.destroy();
  }
}

function paste({ width, height, data }: Pixels, sheet: Pixels, left: number, top: number): void {
  for (let y = 0; y < height; y++) {
    sheet.data.set(data.subarray(y * width * 4, (y + 1) * width * 4), ((top + y) * sheet.width + left) * 4);
  }
}
