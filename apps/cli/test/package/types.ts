import { join } from 'node:path';
import { describe, it } from 'vitest';
import { ROOT, run, writeProject } from './installed.ts';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const SHARED = `
import { defineComponent, rowOf } from 'muster';
import { connect } from 'muster/client';

export const Fever = defineComponent('fever', { heat: { type: 'u8', replicated: true } });
const { world } = await connect('http://localhost:2567', { components: [Fever] });
export const heat: Uint8Array = world.columns(Fever).heat;
// @ts-expect-error A component has only the fields that it declares.
world.columns(Fever).chill[rowOf(0)];
`;

const SERVER = `${SHARED}
export * from 'muster/assets';
import { type Behaviour, findNearest, follow, goTo } from 'muster/server';

export const flight: Behaviour = {
  name: 'flight',
  onWake(crowd, row) {
    goTo(crowd, row, crowd.transforms.x[row], 0, crowd.agents.speed[row]);
    follow(crowd, row, crowd.agents.target[row], 1, 1);
    // @ts-expect-error An entity is not a row.
    goTo(crowd, findNearest(crowd, row, 5), 0, 0, 1);
    // @ts-expect-error Nor is a row an entity.
    crowd.world.add(row, Fever);
    // @ts-expect-error The engine's own state is not offered.
    crowd.navigation;
    // @ts-expect-error Nor are its own columns.
    crowd.agents.routeLength;
  },
};
// @ts-expect-error The package brings no DOM with it.
document;
`;

const BROWSER = `${SHARED}
export * from 'muster/input';
export * from 'muster/renderer';
import { mount } from 'muster/browser';

const { session } = await mount({ canvas: document.createElement('canvas'), components: [Fever] });
export const characters: number = session.stats().characters;
// @ts-expect-error The stream's decoder is not offered.
session.connection.replica;
// @ts-expect-error The package brings no Node with it.
process;
`;

const SIDES = {
  server: { source: SERVER, lib: ['es2023'], types: ['node'] },
  browser: { source: BROWSER, lib: ['es2023', 'dom'], types: [] },
};

describe.concurrent.each(Object.entries(SIDES))(
  'the types, in a strict %s project',
  (side, { source, ...options }) => {
    it.each([
      ['nodenext', 'nodenext'],
      ['bundler', 'esnext'],
    ])('resolve with %s', async (moduleResolution, module) => {
      const compilerOptions = {
        ...options,
        module,
        moduleResolution,
        target: 'es2023',
        strict: true,
        exactOptionalPropertyTypes: true,
        verbatimModuleSyntax: true,
        skipLibCheck: false,
        noEmit: true,
      };
      const project = writeProject(`${side}-${moduleResolution}`, {
        'main.ts': source,
        'tsconfig.json': { compilerOptions },
      });
      await run(project, process.execPath, TSC);
    });
  },
);
