export interface QualitySettings {
  readonly sampleCount: 1 | 4;
  /** How many pixels a simpler mesh may be off by. */
  readonly lodErrorPixels: number;
  /** The most device pixels drawn for each CSS pixel, along one side. */
  readonly maxPixelRatio: number;
}

const QUALITIES = {
  low: { sampleCount: 1, lodErrorPixels: 4, maxPixelRatio: 1 },
  medium: { sampleCount: 4, lodErrorPixels: 2, maxPixelRatio: 1.5 },
  high: { sampleCount: 4, lodErrorPixels: 1.25, maxPixelRatio: 2 },
} as const satisfies Record<string, QualitySettings>;

export type Quality = keyof typeof QUALITIES;

export function isQuality(name: string): name is Quality {
  return Object.hasOwn(QUALITIES, name);
}

/** With no `quality`, a software GPU gets `low` and any other `medium`. */
export function settingsFor(adapter: GPUAdapter, quality?: Quality): QualitySettings {
  return QUALITIES[quality ?? (adapter.info.isFallbackAdapter ? 'low' : 'medium')];
}
