const MOST_REMEMBERED = 20_000;

/** Makers, generic names and specifications repeat through a catalogue, and reading one is slow. */
export function remembering<Reading>(read: (text: string) => Reading): (text: string) => Reading {
  const remembered = new Map<string, Reading>();
  return (text) => {
    const known = remembered.get(text);
    if (known) return known;

    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    const result = read(text);
    remembered.set(text, result);
    return result;
  };
}
