import { Transform } from '@muster/shared';
import { countPixels, pixelAt } from '@muster/testing';
import { material, square } from './models.ts';
import { referenceVertices } from './reference.ts';
import { createStage } from './stage.ts';

export const FLOOR = 100;
export const FLAT = { pitch: -Math.PI / 2 };
const SIZE = 128;
const PIXELS_A_METRE = 16;

export const isShaded = ([red, green, blue]) => Math.max(red, green, blue) < 110;
const toPixels = (metres) => SIZE / 2 + metres * PIXELS_A_METRE;

/**
 * Looks down from 4 m on a grey floor, and sees from -4 to 4 of it, with +X to the right and +Z below. The sun is 45° up
 * in -X and is the only light, so the shadow of (x, y, z) is black and at (x + y, z).
 */
export async function createYard(options = {}) {
  const shadows = { cascades: 2, size: 1024, soft: false };
  const stage = await createStage({ size: SIZE, sampleCount: 1, shadows, ...options });
  stage.world.set(stage.camera, Transform, { ...FLAT, y: 4, z: 0 });
  stage.world.set(stage.sun, Transform, { yaw: -Math.PI / 2, pitch: -Math.PI / 4 });
  const materials = [material({ diffuse: [0.7, 0.7, 0.7] })];
  await stage.renderer.addAsset(FLOOR, square({ materials }), { castsShadow: false });
  const floor = stage.place(FLOOR, { ...FLAT, scaleX: 2000, scaleY: 2000 });
  return { ...stage, floor };
}

export function shadedAt(pixels, x, z) {
  return isShaded(pixelAt(pixels, toPixels(x), toPixels(z)));
}

/** The indices of the yard's pixels that an entity's full-detail triangles shade, by the CPU. */
export function referenceShadow(world, entity, model, time) {
  const points = referenceVertices(world, entity, model, time).map(({ position: [x, y, z] }) =>
    [x + y, z].map(toPixels),
  );
  const shaded = new Set();
  for (const { firstIndex, indexCount } of model.lods[0].sections) {
    for (let at = firstIndex; at < firstIndex + indexCount; at += 3) {
      const corners = [0, 1, 2].map((corner) => points[model.indices[at + corner]]);
      const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
      for (let y = Math.floor(Math.min(...ys)); y < Math.max(...ys); y++) {
        for (let x = Math.floor(Math.min(...xs)); x < Math.max(...xs); x++) {
          if (holds(corners, x + 0.5, y + 0.5)) shaded.add(y * SIZE + x);
        }
      }
    }
  }
  return shaded;
}

function holds(corners, x, y) {
  const sides = corners.map(([fromX, fromY], at) => {
    const [toX, toY] = corners[(at + 1) % 3];
    return Math.sign((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX));
  });
  return !(sides.includes(1) && sides.includes(-1));
}

/**
 * The pixels that are shaded in both, as a share of those that are in either. The bias against acne moves a shadow a
 * texel or two towards the sun, so this is the best of up to `slack` pixels that way.
 */
export function overlap(pixels, reference, slack = 3) {
  const inBoth = (shift) =>
    countPixels(pixels, (color, x, y) => isShaded(color) && reference.has(y * SIZE + x + shift));
  const both = Math.max(...Array.from({ length: slack + 1 }, (_, shift) => inBoth(shift)));
  return both / (countPixels(pixels, isShaded) + reference.size - both);
}
