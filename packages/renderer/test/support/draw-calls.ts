import { intercept } from './stage.ts';

const DRAWS = ['draw', 'drawIndexed', 'drawIndirect', 'drawIndexedIndirect'];

/** Keeps, by label, how many draws each render pass last issued, with those in its bundles. */
export function countDrawCalls(device) {
  const issued = {};
  const recorded = new Map();
  watchResults(device, 'createRenderBundleEncoder', (encoder) => {
    let count = 0;
    for (const method of DRAWS) intercept(encoder, method, () => count++);
    watchResults(encoder, 'finish', (bundle) => recorded.set(bundle, count));
  });
  watchResults(device, 'createCommandEncoder', (encoder) => {
    watchResults(encoder, 'beginRenderPass', (pass, { label }) => {
      issued[label] = 0;
      for (const method of DRAWS) intercept(pass, method, () => issued[label]++);
      intercept(pass, 'executeBundles', (bundles) => {
        for (const bundle of bundles) issued[label] += recorded.get(bundle);
      });
    });
  });
  return issued;
}

function watchResults(object, method, listener) {
  const original = object[method].bind(object);
  object[method] = (descriptor) => {
    const result = original(descriptor);
    listener(result, descriptor);
    return result;
  };
}
