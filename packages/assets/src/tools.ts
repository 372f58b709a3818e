export { subdivide } from './geometry/subdivide.ts';
