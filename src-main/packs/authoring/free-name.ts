/** Windows keeps these for devices, whatever ending they are given. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;
const LONGEST_STEM = 60;

/** An id or a file's name that is made from any words, and numbered until it is free. */
export function freeName(words: string, fallback: string, isTaken: (name: string) => boolean): string {
  const plain = words
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const stem =
    plain
      .replace(/[^a-z0-9]+/g, '_')
      .slice(0, LONGEST_STEM)
      .replace(/^_|_$/g, '') || fallback;
  let name = stem;
  for (let count = 2; isTaken(name) || DEVICE_NAME.test(name); count++) name = `${stem}_${count}`;
  return name;
}
