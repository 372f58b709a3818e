import { isQualityChoice, type QualityChoice } from '@muster/browser';

export function requestedQuality(): QualityChoice {
  const name = new URLSearchParams(location.search).get('quality') ?? 'auto';
  if (isQualityChoice(name)) return name;
  throw new Error(`There is no quality "${name}". Use low, medium or high, or auto.`);
}
