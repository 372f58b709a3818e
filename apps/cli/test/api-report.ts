import { globSync } from 'node:fs';
import { isExportDeclaration, isImportDeclaration, isVariableStatement } from 'typescript/ast';

/**
 * Every declaration that the shipped types hold, exported or not. They are sorted by name and have no comments, so that
 * moving a module or rewording a comment changes nothing.
 */
export function reportDeclarations(program, folder) {
  const declarations = globSync(`${folder}/*.d.ts`)
    .flatMap((file) => [...program.getSourceFile(file).statements])
    .filter((statement) => !isImportDeclaration(statement) && !isExportDeclaration(statement))
    .map((statement) => {
      const { name } = isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
      return { name: name.text, text: tidy(statement.getText()) };
    });
  const { compare } = new Intl.Collator('en');
  declarations.sort((a, b) => compare(a.name, b.name) || compare(a.text, b.text));
  return `${declarations.map(({ text }) => text).join('\n\n')}\n`;
}

const tidy = (text) =>
  text.replace(/^(export )?(declare )?/, '').replaceAll(/^ *(\/\*\*[^]*?\*\/|#private;)\n/gm, '');
