import { InputError, isServerUrl } from '@muster/shared';
import { checkQuality } from '../graphics/quality.ts';
import type { MountOptions } from '../mount.ts';

const VANTAGE_KEYS = ['focusX', 'focusZ', 'yaw', 'pitch', 'distance'] as const;

/** A mistake is told before a seat is taken or a model downloaded. */
export function checkOptions(options: MountOptions): void {
  const {
    canvas,
    minimap,
    names,
    quality = 'auto',
    serverUrl,
    vantage,
  }: Partial<MountOptions> = options ?? {};
  if (!(canvas instanceof HTMLCanvasElement)) throw mistaken('canvas', 'a <canvas> element', canvas);
  if (minimap !== undefined && (!(minimap instanceof HTMLCanvasElement) || minimap === canvas)) {
    throw mistaken('minimap', 'a <canvas> element of its own', minimap);
  }
  if (names !== undefined && !(names instanceof HTMLElement)) throw mistaken('names', 'an element', names);
  if (serverUrl !== undefined && !isServerUrl(serverUrl)) {
    throw mistaken('serverUrl', 'an address such as http://127.0.0.1:2567', serverUrl);
  }
  if (vantage !== undefined && !VANTAGE_KEYS.every((key) => Number.isFinite(vantage?.[key]))) {
    throw mistaken('vantage', `a number for each of ${VANTAGE_KEYS.join(', ')}`, vantage);
  }
  checkQuality(quality);
}

function mistaken(option: string, wanted: string, given: unknown): InputError {
  const shown = given instanceof Element ? `this <${given.localName}>` : JSON.stringify(given);
  return new InputError(`The ${option} of mount must be ${wanted}, not ${shown}.`);
}
