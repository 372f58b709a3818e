export * from './bytes.ts';
export * from './fields.ts';
export * from './grid.ts';
export * from './packet.ts';
export * from './reckoning.ts';
export * from './tiers.ts';
