export { default } from '../../packages/testing/simulation.config.ts';
