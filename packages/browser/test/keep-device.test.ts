import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { keepDevice } from '../src/graphics/keep-device.ts';

// The waits come to minutes, so the clock and the GPU are stand-ins here. The page's tests lose real devices.
describe('keepDevice', () => {
  let answer, devices, losses, stop, outcome;

  const adapter = {
    limits: {},
    features: new Set(),
    async requestDevice() {
      const { promise, resolve } = Promise.withResolvers();
      return { lost: promise, destroy: vi.fn(resolve) };
    },
  };
  const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
  function start() {
    void keepDevice({
      signal: stop.signal,
      onDevice: (device) => devices.push(device),
      onLoss: (inARow) => losses.push(inARow),
    }).then((problem) => (outcome = problem));
    return pass(0);
  }
  function lose(seconds) {
    devices.at(-1).destroy();
    return pass(seconds);
  }

  beforeEach(() => {
    [answer, devices, losses, stop, outcome] = [adapter, [], [], new AbortController(), 'keeping'];
    vi.useFakeTimers();
    vi.stubGlobal('isSecureContext', true);
    vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => answer } });
  });
  afterEach(() => vi.useRealTimers().unstubAllGlobals());

  it('says at once that there is no adapter, but waits for one that was there before', async () => {
    answer = null;
    await start();
    expect(outcome).toContain('no WebGPU adapter');

    [answer, outcome] = [adapter, 'keeping'];
    await start();
    answer = null;
    await lose(15);
    answer = adapter;
    await pass(8);
    expect([devices.length, outcome]).toEqual([2, 'keeping']);
    answer = null;
    await lose(40);
    expect(outcome).toBe('The GPU was lost, and has not come back.');
  });

  it('names the cause when no device is granted', async () => {
    answer = { ...adapter, requestDevice: () => Promise.reject(new Error('Out of memory.')) };
    await start();
    await pass(40);
    expect(outcome).toBe('The GPU would not start: Out of memory.');
  });

  it('waits longer after each loss in a row, forgives after a good run, and gives up at the seventh', async () => {
    await start();
    for (const seconds of [0.125, 0.25, 0.5, 0.9]) await lose(seconds);
    expect([devices.length, losses]).toEqual([4, [1, 2, 3, 4]]);
    await pass(31);
    for (let loss = 0; loss < 7; loss++) await lose(5);
    expect(losses.slice(4)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(outcome).toBe('The GPU was lost 7 times in a row.');
  });

  it('destroys its device when stopped, and takes that for no loss', async () => {
    await start();
    stop.abort();
    await pass(10);
    expect([devices.length, devices[0].destroy.mock.calls.length, losses, outcome]).toEqual([
      1,
      1,
      [],
      undefined,
    ]);
  });
});
