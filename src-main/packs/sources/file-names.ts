import { CONTENT_FOLDERS } from '../../core/content';

const TOOL_FILE = /(^|\/)(readme|package|package-lock|tsconfig)\.json$|\.schema\.json$/i;
const NOTES = /(^|\/)(readme|licen[cs]e|copying|credits|changelog|notes|todo)[^/]*$|\.md$/i;
const DATA_FILE = /\.(json[^/]*|hjson|ya?ml|toml|xml|csv)$/i;
const CONTENT_FOLDER_NAMES = new Set<string>(Object.values(CONTENT_FOLDERS));

export function isJsonName(name: string): boolean {
  return /\.jsonc?$/i.test(name);
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Written for people, so nobody expects the game to read it. */
export function isNotes(name: string): boolean {
  return NOTES.test(name) && !DATA_FILE.test(name);
}

/** Whether its author may expect the game to read it, wherever it lies. */
export function looksLikeContent(name: string): boolean {
  return DATA_FILE.test(name) && !TOOL_FILE.test(name);
}

export function isInContentFolder(name: string): boolean {
  const folders = name.toLowerCase().split('/').slice(0, -1);
  return folders.some((folder) => CONTENT_FOLDER_NAMES.has(folder));
}
