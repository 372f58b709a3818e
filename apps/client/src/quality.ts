import type { QualityChoice } from 'muster/browser';
import { checkQuality } from './unpublished.ts';

export function requestedQuality(): QualityChoice {
  return checkQuality(new URLSearchParams(location.search).get('quality') ?? 'auto');
}
