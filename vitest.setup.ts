import { flushCompileCache } from 'node:module';
import { beforeAll } from 'vitest';

// Node would write its cache only when the worker ends. Until then every other process would strip the same types again.
beforeAll(() => flushCompileCache());
