import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';

const EXTENSIONS = { ts: 'ts', typescript: 'ts', js: 'js', javascript: 'js', mjs: 'js' };

/**
 * A page's blocks of code. A comment just above one may name the file that it quotes, or hold a prelude.
 * `source` is the prelude and the block, each on the lines that it has in the page.
 */
export function findBlocks(markdown) {
  const blocks = [];
  visit(fromMarkdown(markdown), 'code', ({ lang, value: code, position }, index, parent) => {
    const extension = EXTENSIONS[lang];
    if (!extension) return;
    const above = parent.children[index - 1];
    const comment = above?.type === 'html' ? above.value : '';
    const quotes = /^<!-- from (\S+) -->$/.exec(comment)?.[1];
    const prelude = /^<!-- prelude(\s[^]*)-->$/.exec(comment)?.[1];
    const head = prelude ? '\n'.repeat(above.position.start.line - 1) + prelude : '';
    const { line } = position.start;
    const source = `${head}${'\n'.repeat(line + 1 - head.split('\n').length)}${code}\n`;
    blocks.push({ line, extension, code, quotes, source });
  });
  return blocks;
}

/** The formatter breaks lines by their indent, which a quotation loses. */
const withoutLayout = (code) => code.replaceAll(/\s+/g, '').replaceAll(/,(?=[)\]}])/g, '');

/** The first passage of a quotation that is not in the file, in order. A line of `// …` parts two passages. */
export function findMisquote(code, file) {
  const text = withoutLayout(file);
  let from = 0;
  return code.split(/^\s*\/\/ …$/m).find((passage) => {
    const wanted = withoutLayout(passage).replace(/,$/, '');
    const start = text.indexOf(wanted, from);
    from = start + wanted.length;
    return start < 0;
  });
}
