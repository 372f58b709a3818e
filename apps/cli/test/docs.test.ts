import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkCode, ROOT } from './docs/check.ts';

const fenced = (code, language = 'ts') => `\`\`\`${language}\n${code}\n\`\`\``;

describe("the manual's code", () => {
  it('quotes an example, or fits the public types', async () => {
    const pages = globSync(['README.md', 'docs/*.md', 'examples/**/README.md'], { cwd: ROOT }).map((page) => [
      page,
      readFileSync(join(ROOT, page), 'utf8'),
    ]);
    expect((await checkCode(Object.fromEntries(pages))).join('\n')).toBe('');
  });

  it('is refused when it is wrong, with its page and line', async () => {
    const goTo = "import { goTo } from 'muster/server';";
    const problems = await checkCode({
      right: `<!-- prelude\n${goTo}\ndeclare const speed: number;\n-->\n\n${fenced('goTo(crowd, row, x, z, speed);')}`,
      quoted: `<!-- from examples/chooser.json -->\n\n${fenced('"version": 1,\n// …\n"actions": [')}`,
      misquoted: `<!-- from examples/chooser.json -->\n\n${fenced('"actions": [\n// …\n"version": 1,')}`,
      silenced: fenced('declare const thing: any;'),
      mistyped: `Text.\n\n<!-- prelude ${goTo} -->\n\n${fenced("\ngoTo(crowd, row, x, z, 'fast');")}`,
      workspace: fenced("import { stepCrowd } from '@muster/crowd';"),
      given: fenced('crowd.noSuchMember;', 'js'),
    });
    expect(problems.map((problem) => /^\S+/.exec(problem)[0])).toEqual([
      'misquoted:3:',
      'silenced:1:',
      'mistyped:7:',
      'workspace:2:',
      'given:2:',
    ]);
  });
});
