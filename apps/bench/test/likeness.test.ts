import { Random } from '@muster/shared';
import { expect, it } from 'vitest';
import { measureLikeness } from '../src/render/likeness.ts';

const [WIDTH, HEIGHT] = [96, 64];

function paint(greyAt) {
  const data = new Uint8Array(WIDTH * HEIGHT * 4).fill(255);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    data.fill(greyAt(pixel % WIDTH, Math.floor(pixel / WIDTH)), pixel * 4, pixel * 4 + 3);
  }
  return { width: WIDTH, height: HEIGHT, data };
}

const dotAt = (dotX, dotY) => paint((x, y) => (x === dotX && y === dotY ? 255 : 0));
const everywhere = paint(() => 255);
const ssimOf = (first, second, mask = everywhere, secondMask = mask) =>
  measureLikeness({ picture: first, mask }, { picture: second, mask: secondMask }).ssim;

/** Wang et al. 2004, equation 13, at one pixel. */
function ssimByDefinition(first, second, x, y) {
  const window = Array.from({ length: 121 }, (_, at) => {
    const [across, down] = [(at % 11) - 5, Math.floor(at / 11) - 5];
    const index = ((y + down) * WIDTH + x + across) * 4;
    return {
      weight: Math.exp(-(across ** 2 + down ** 2) / 4.5),
      a: first.data[index],
      b: second.data[index],
    };
  });
  const sum = (of) => window.reduce((all, each) => all + each.weight * of(each), 0);
  const mean = (of) => sum(of) / sum(() => 1);
  const [meanA, meanB] = [mean(({ a }) => a), mean(({ b }) => b)];
  const variances = mean(({ a, b }) => (a - meanA) ** 2 + (b - meanB) ** 2);
  const covariance = mean(({ a, b }) => (a - meanA) * (b - meanB));
  const [c1, c2] = [2.55 ** 2, 7.65 ** 2];
  return (
    ((2 * meanA * meanB + c1) * (2 * covariance + c2)) / ((meanA ** 2 + meanB ** 2 + c1) * (variances + c2))
  );
}

it('gives 1 for the same picture, and the ratio of the means for flat ones', () => {
  const stripes = paint((x) => (x % 2) * 200);
  expect(ssimOf(stripes, stripes)).toBe(1);
  const [dark, light] = [paint(() => 50), paint(() => 150)];
  expect(ssimOf(dark, light)).toBeCloseTo((2 * 50 * 150 + 6.5025) / (50 ** 2 + 150 ** 2 + 6.5025), 3);
});

it("is the paper's SSIM, over exactly the tile that holds a character", () => {
  const random = new Random(1);
  const first = paint(() => random.between(60, 190));
  const second = paint((x, y) => first.data[(y * WIDTH + x) * 4] + random.between(-x, x) / 2);
  let expected = 0;
  for (let at = 0; at < 256; at++)
    expected += ssimByDefinition(first, second, 48 + (at % 16), 16 + (at >> 4)) / 256;
  expect(expected).toBeLessThan(0.95);
  expect(ssimOf(first, second, dotAt(63, 16))).toBeCloseTo(expected, 3);
});

it('counts a tile that holds a character in either picture, and no other', () => {
  const stripes = paint((x) => (x % 2) * 200);
  const halfSwapped = paint((x) => ((x + Number(x >= 48)) % 2) * 200);
  const [same, swapped] = [dotAt(20, 20), dotAt(70, 20)];
  expect(ssimOf(stripes, halfSwapped, same)).toBe(1);
  expect(ssimOf(stripes, halfSwapped, swapped)).toBeLessThan(-0.99);
  expect(ssimOf(stripes, halfSwapped, same, swapped)).toBeCloseTo(0, 1);
  expect(ssimOf(stripes, halfSwapped, swapped, same)).toBeCloseTo(0, 1);
});

it('sums partly covered pixels in proportion', () => {
  const own = { picture: everywhere, mask: paint((x) => (x < 8 ? 255 : x < 13 ? 51 : 0)) };
  const reference = { picture: everywhere, mask: paint((x) => (x < 10 ? 255 : 0)) };
  expect(measureLikeness(own, reference).coverageRatio).toBe(0.9);
});
