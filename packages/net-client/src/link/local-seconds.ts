export function localSeconds(): number {
  return performance.now() / 1000;
}
