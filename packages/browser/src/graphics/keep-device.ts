import { requestDevice } from '@muster/renderer';
import { pause } from '../pause.ts';
import { findGpu } from './find-gpu.ts';

/** The wait doubles with each failure in a row. */
const WAIT_MS = { first: 125, longest: 8000 };
/** Of devices that are lost, and of requests that bring none. The second comes to about half a minute. */
const MOST_IN_A_ROW = { losses: 6, refusals: 8 };
/** A device that lasts this long ends a run of losses. */
const HEALTHY_MS = 30_000;

export interface KeepDeviceOptions {
  /** Destroys the device, and asks for no more. */
  readonly signal: AbortSignal;
  readonly onDevice: (device: GPUDevice) => void;
  /** `inARow` counts from 1. */
  readonly onLoss: (inARow: number) => void;
}

/** Supplies a device, and another each time that it is lost. If it gives up, it resolves with a sentence for the visitor. */
export async function keepDevice({
  signal,
  onDevice,
  onLoss,
}: KeepDeviceOptions): Promise<string | undefined> {
  let losses = 0;
  let refusals = 0;
  while (!signal.aborted) {
    // An adapter gives only one device.
    const adapter = await findGpu();
    if (signal.aborted) break;
    if (typeof adapter === 'string' && losses + refusals === 0) return adapter;
    const device = typeof adapter === 'string' ? adapter : await requestDevice(adapter).catch(explain);
    if (typeof device === 'string') {
      if (++refusals > MOST_IN_A_ROW.refusals)
        return losses > 0 ? 'The GPU was lost, and has not come back.' : device;
      await backOff(refusals, signal);
      continue;
    }

    const destroy = (): void => device.destroy();
    const since = performance.now();
    signal.addEventListener('abort', destroy);
    if (signal.aborted) destroy();
    else onDevice(device);
    await device.lost;
    signal.removeEventListener('abort', destroy);
    if (signal.aborted) break;

    refusals = 0;
    losses = performance.now() - since > HEALTHY_MS ? 1 : losses + 1;
    if (losses > MOST_IN_A_ROW.losses) return `The GPU was lost ${losses} times in a row.`;
    onLoss(losses);
    await backOff(losses, signal);
  }
  return undefined;
}

function explain({ message }: Error): string {
  return `The GPU would not start: ${message.replace(/\.$/, '')}.`;
}

function backOff(failures: number, signal: AbortSignal): Promise<void> {
  return pause(Math.min(WAIT_MS.first * 2 ** (failures - 1), WAIT_MS.longest), signal);
}
