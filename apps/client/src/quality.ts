import { isQuality, type Quality } from '@muster/browser';

export function requestedQuality(): Quality | undefined {
  const name = new URLSearchParams(location.search).get('quality');
  if (name === null) return undefined;
  if (isQuality(name)) return name;
  throw new Error(`There is no quality "${name}". Use low, medium or high.`);
}
