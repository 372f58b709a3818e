import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBlocks, findMisquote } from './blocks.ts';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

const QUOTABLE = /^(examples|apps\/cli\/template)\//;
const HIDES_ERRORS =
  /@ts-|(?:[:<,{]|\bas) ?(?:any|never)\b(?! \w)|\bas unknown as\b|\bdeclare (?:module|global)\b/;

/** What is wrong with the code in some pages, given by name, each as `page:line: problem`. */
export async function checkCode(pages) {
  const problems = [];
  const modules = [];
  for (const [page, markdown] of Object.entries(pages)) {
    for (const block of findBlocks(markdown)) {
      const problem = block.quotes ? checkQuotation(block) : checkHonesty(block);
      if (problem) problems.push(`${page}:${block.line}: ${problem}`);
      if (!block.quotes) modules.push({ ...block, page });
    }
  }
  return [...problems, ...(await checkTypes(modules))];
}

function checkQuotation({ code, quotes }) {
  if (!QUOTABLE.test(quotes)) return `${quotes} is neither an example nor the template`;
  const misquote = findMisquote(code, readFileSync(join(ROOT, quotes), 'utf8'));
  return misquote && `${quotes} does not have:\n${misquote}`;
}

function checkHonesty({ source }) {
  const [found] = HIDES_ERRORS.exec(source) ?? [];
  return found && `"${found}" would hide errors`;
}

async function checkTypes(modules) {
  // Under the root's manifest, `muster` is the package itself, and no workspace package resolves.
  mkdirSync(join(ROOT, 'test-output'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'test-output/docs-'));
  try {
    for (const [index, { extension, source }] of modules.entries()) {
      writeFileSync(join(folder, `${index}.${extension}`), source);
    }
    const errors = await Promise.all(['ts', 'js'].map((extension) => compile(folder, extension)));
    return errors
      .flatMap((text) => text.split(/\n(?=\S)/))
      .filter((error) => error.trim())
      .map((error) =>
        error.replace(/^(\d+)\.[jt]s\((\d+),\d+\)/, (_, at, line) => `${modules[at].page}:${line}`),
      );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function compile(cwd, extension) {
  const config = `tsconfig.${extension}.json`;
  const compilerOptions = {
    module: 'nodenext',
    lib: ['es2023', 'dom'],
    types: ['node'],
    strict: true,
    // JavaScript has nowhere to give a parameter's type.
    noImplicitAny: extension === 'ts',
    checkJs: true,
    skipLibCheck: true,
    noEmit: true,
  };
  const files = [join(import.meta.dirname, 'givens.ts')];
  writeFileSync(join(cwd, config), JSON.stringify({ compilerOptions, files, include: [`*.${extension}`] }));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  return new Promise((resolve) => {
    execFile(process.execPath, [tsc, '-p', config, '--pretty', 'false'], { cwd }, (error, stdout) =>
      resolve(stdout || (error?.message ?? '')),
    );
  });
}
