/** Sets a parameter of the page's address, or removes it if the value is empty, with no new entry in the history. */
export function keepInAddress(name: string, value: string): void {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(null, '', url.href.replaceAll('%2C', ','));
}
