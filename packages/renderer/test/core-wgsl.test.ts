import { createDawnDevice, lacksDawn } from '@muster/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { linesWgsl } from '../src/lines/shader.ts';
import { createPipelines } from '../src/pipelines.ts';
import { QUALITIES } from '../src/quality.ts';
import { intercept } from './support/stage.ts';
import { uniformFaults } from './support/uniform-layout.ts';

// Dawn turns on every language extension that it knows, so it compiles what other browsers refuse.
const EXTENSION_SYNTAX = {
  'a directive': /^\s*(enable|requires)\s/m,
  'a pointer, other than to an atomic': /ptr<|(?<!atomic\w+)[(=,]\s*&/,
  'an assignment to a swizzle': /\.([xyzw]{2,4}|[rgba]{2,4})\s*[-+*/]?=(?!=)/,
  'a texture or sampler in a let': /(\w+): (?:texture_|sampler)[^]*let \w+ = \1;/,
  'a storage texture': /texture_storage/,
  'a packed dot product': /dot4[IU]8Packed|pack4x[IU]8/,
  'a newer builtin': /subgroup|(global_invocation|workgroup)_index|frag_depth\s*,|var<immediate|buffer[<;]/,
};

describe.skipIf(await lacksDawn('core WGSL'))('every shader', () => {
  const labels = new Set();
  const modules = [];
  beforeAll(async () => {
    const { device } = await createDawnDevice();
    intercept(device, 'createShaderModule', ({ label, code }) => {
      labels.add(label);
      modules.push(code.replaceAll(/\/\/.*/g, ''));
    });
    const { forGround, spheres } = await createPipelines(device, 'rgba8unorm', QUALITIES.medium);
    for (const compile of [forGround, spheres.split, spheres.edges]) compile();
    device.createShaderModule({ label: 'lines', code: linesWgsl });
    device.destroy();
    expect(modules.join()).toContain('var<uniform>');
  });

  test.for([
    'objects',
    'cull',
    'pose',
    'sky',
    'ground',
    'smoothEdges',
    'bake impostors',
    'particles',
    'sphere',
  ])('includes that of %s', (name) => expect([...labels].join()).toContain(name));

  test('lays out its uniforms by the core rules', () => {
    expect(modules.flatMap(uniformFaults)).toEqual([]);
  });

  test.for(Object.entries(EXTENSION_SYNTAX))('does without %s', ([, syntax]) => {
    expect(modules.flatMap((code) => syntax.exec(code)?.[0] ?? [])).toEqual([]);
  });
});

test.each([
  ['a: vec4f, b: Pair, c: vec3f, d: array<vec4f, 2>', []],
  ['a: vec2f, b: Pair', ['Outer.b is at byte 8']],
  ['a: Pair, b: f32', ['Outer.b is at byte 8']],
  ['a: array<Pair, 2>', ['array<Pair, 2> has a stride of 8']],
])('a uniform of %j has the faults %j', (members, faults) => {
  const code = `struct Pair { x: f32, y: f32 } struct Outer { ${members} } var<uniform> outer: Outer;`;
  expect(uniformFaults(code)).toEqual(faults);
});
