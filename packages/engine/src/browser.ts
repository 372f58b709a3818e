// `muster/browser`: a game on a canvas.
export { mount, type MountOptions, type Session } from '@muster/browser';
