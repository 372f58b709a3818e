import { isSoftware, type QUALITIES } from '@muster/renderer';
import { InputError } from '@muster/shared';

/** From the best down. */
export const TIERS = ['high', 'medium', 'low'] as const satisfies readonly (keyof typeof QUALITIES)[];

export type Quality = (typeof TIERS)[number];
/** A tier, or `auto`, which starts from the adapter and follows the frame time. */
export type QualityChoice = Quality | 'auto';

/** The most pixels drawn for each CSS pixel, along one side. */
export const MAX_PIXEL_RATIOS: Readonly<Record<Quality, number>> = { high: Infinity, medium: 1.5, low: 1 };

type AdapterFacts = Pick<GPUAdapterInfo, 'vendor' | 'architecture' | 'description' | 'isFallbackAdapter'>;

export function checkQuality(name: unknown): QualityChoice {
  if (name === 'auto' || TIERS.includes(name as Quality)) return name as QualityChoice;
  throw new InputError(`There is no quality "${String(name)}". Use low, medium or high, or auto.`);
}

export function tierBelow(quality: Quality): Quality {
  return TIERS[TIERS.indexOf(quality) + 1] ?? quality;
}

/** A first guess, which the frame time then corrects. Browsers name little more than the maker. */
export function startingQuality(adapter: AdapterFacts): Quality {
  if (isSoftware(adapter) || /^(arm|qualcomm|img-tec|samsung|broadcom)$/.test(adapter.vendor)) return 'low';
  return /^(nvidia|amd|apple)$/.test(adapter.vendor) ? 'high' : 'medium';
}
