import { expect, it, onTestFinished, vi } from 'vitest';
import { checkOptions } from '../src/visit/check-options.ts';

it('refuses a vantage that would leave the camera nowhere', () => {
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('Element', EventTarget);
  vi.stubGlobal('HTMLCanvasElement', EventTarget);
  const canvas = new EventTarget();
  const vantage = { focusX: 0, focusZ: 0, yaw: 0, pitch: -0.3, distance: 20 };
  checkOptions({ canvas, vantage });
  for (const mistake of [{ focusX: 0, focusZ: 0, distance: 20 }, { ...vantage, pitch: NaN }, null]) {
    expect(() => checkOptions({ canvas, vantage: mistake })).toThrow(
      'The vantage of mount must be a number for each of focusX, focusZ, yaw, pitch, distance, not ',
    );
  }
});
