import { isSoftware, type QUALITIES } from '@muster/renderer';

/** From the best down. */
export const TIERS = ['high', 'medium', 'low'] as const satisfies readonly (keyof typeof QUALITIES)[];

export type Quality = (typeof TIERS)[number];
export type QualityChoice = Quality | 'auto';

/** The most pixels drawn for each CSS pixel, along one side. */
export const MAX_PIXEL_RATIOS: Readonly<Record<Quality, number>> = { high: Infinity, medium: 1.5, low: 1 };

type AdapterFacts = Pick<GPUAdapterInfo, 'vendor' | 'architecture' | 'description' | 'isFallbackAdapter'>;

export function isQualityChoice(name: string): name is QualityChoice {
  return name === 'auto' || TIERS.includes(name as Quality);
}

export function tierBelow(quality: Quality): Quality {
  return TIERS[TIERS.indexOf(quality) + 1] ?? quality;
}

/** A first guess, which the frame time then corrects. Browsers name little more than the maker. */
export function startingQuality(adapter: AdapterFacts): Quality {
  if (isSoftware(adapter) || /^(arm|qualcomm|img-tec|samsung|broadcom)$/.test(adapter.vendor)) return 'low';
  return /^(nvidia|amd|apple)$/.test(adapter.vendor) ? 'high' : 'medium';
}
