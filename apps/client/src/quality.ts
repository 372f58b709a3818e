import { checkQuality, type QualityChoice } from '@muster/browser';

export function requestedQuality(): QualityChoice {
  return checkQuality(new URLSearchParams(location.search).get('quality') ?? 'auto');
}
