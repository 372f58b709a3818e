import leven from 'leven';

const MOST_LISTED = 12;
/** Comparing takes the square of the length, and nobody mistypes a longer name. */
const LONGEST_COMPARED = 100;

/** `1H_MeleeAttack.001` is `1h`, `melee`, `attack` and `001`. */
export function wordsOf(name: string): string[] {
  const spaced = name.replaceAll(/([a-z])([A-Z\d])/g, '$1 $2').replaceAll(/([A-Z])([A-Z][a-z]|\d)/g, '$1 $2');
  return (
    spaced
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** Without the `Armature|` or `mixamorig:` that an exporter put before it. */
export function withoutNamespace(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('|'), name.lastIndexOf(':')) + 1);
}

export function listNames(names: readonly string[], most = MOST_LISTED): string {
  const quoted = names.slice(0, most).map((name) => `"${name}"`);
  return quoted.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** A sentence for someone who asked for `wanted`, which is not among `known`. */
export function suggest(wanted: string, known: readonly string[]): string {
  const fold = (name: string): string => name.slice(0, LONGEST_COMPARED).toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(2, fold(wanted).length / 3) + 0.5;
  for (const name of known) {
    const distance = leven(fold(wanted), fold(name));
    if (distance < least) [nearest, least] = [name, distance];
  }
  if (nearest !== undefined) return `Did you mean "${nearest}"?`;
  return known.length > 0 ? `There are: ${listNames([...new Set(known)])}.` : 'There are none.';
}
