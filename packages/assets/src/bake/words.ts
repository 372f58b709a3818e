/** `1H_MeleeAttack.001` is `1h`, `melee`, `attack` and `001`. */
export function wordsOf(name: string): string[] {
  const spaced = name.replaceAll(/([a-z])([A-Z\d])/g, '$1 $2').replaceAll(/([A-Z])([A-Z][a-z]|\d)/g, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
