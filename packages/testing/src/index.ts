export * from './block-level.ts';
export { createDawnDevice, type DawnDevice, requestDawnAdapter } from './dawn.ts';
export * from './find-chromium.ts';
export { lacksChromium, lacksDawn } from './guards.ts';
export * from './launch-chromium.ts';
export * from './pixels.ts';
export * from './read-texture.ts';
export * from './samples.ts';
export type { Browser, BrowserContext, Page } from 'playwright-core';
