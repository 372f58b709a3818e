const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function asSeconds(seconds: number): string {
  return `${seconds.toFixed(2)} s`;
}

export function asLength(metres: number): string {
  return metres < 1 ? `${threeDigits.format(metres * 100)} cm` : `${threeDigits.format(metres)} m`;
}
