import type { QualityChoice } from 'muster/browser';

/** `mount` refuses any other name, before it loads anything. */
export function requestedQuality(): QualityChoice {
  return (new URLSearchParams(location.search).get('quality') ?? 'auto') as QualityChoice;
}
