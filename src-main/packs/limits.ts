const MEGABYTE = 1024 * 1024;

/** What a pack may cost to load. Floors and rooms are limited by their schemas. */
export const LIMITS = {
  jsonBytes: 8 * MEGABYTE,
  jsonValues: 1_000_000,
  nesting: 64,
  /** Of a list or an object, but for a file's list of entries. */
  members: 10_000,
  packBytes: 256 * MEGABYTE,
  packFiles: 10_000,
  wrapperFolders: 4,
  imageBytes: 64 * MEGABYTE,
  imageSide: 4096,
  soundBytes: 16 * MEGABYTE,
  soundSeconds: 300,
  soundChannels: 2,
  translationLength: 12_000,
  chainLength: 64,
  inheritedBytes: 64 * MEGABYTE,
  patchesOfOneEntry: 256,
  factor: 1000,
  problems: 500,
} as const;

export function inMegabytes(bytes: number): string {
  return `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}
