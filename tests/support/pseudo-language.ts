import { readFileSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';

export const PSEUDO_TAG = 'zh-XA';
export const PSEUDO_PACK = { format: 1, id: 'pseudo', name: 'Pseudo', version: '1.0.0' };

const VOWELS = 'aeiouyAEIOUY';
const ACCENTED = 'àéïöüÿÀÉÏÖÜÝ';
const CHINESE = '恐惧之门深处';

/** A third longer. Its words grow, as German ones do, and Chinese letters make up the rest. */
function stretch(words: string) {
  if (!/[a-z]/i.test(words)) return words;
  let owed = Math.ceil(words.length / 3);
  const chinese = Math.ceil(owed / 5);
  const accented = words.replace(/[aeiouy]/gi, (vowel) => {
    const letter = ACCENTED[VOWELS.indexOf(vowel)];
    if (owed <= chinese) return letter;
    owed--;
    return letter + letter.toLowerCase();
  });
  return accented.replace(/\s*$/, (end) => ''.padEnd(owed, CHINESE) + end);
}

/** Leaves holes, plurals and tags as they are: each brace crosses between words and a hole. */
export function pseudo(text: string) {
  let isInHole = false;
  return text.replace(/[{}]|<\/?\w+\/?>|[^{}<]+/g, (part) => {
    if (part === '{' || part === '}') isInHole = !isInHole;
    return isInHole || /^[{}<]/.test(part) ? part : stretch(part);
  });
}

/** Does a translator's work on a file that `translate` wrote. */
export function translateFile(file: string, translate = pseudo) {
  const table = po.parse(readFileSync(file));
  for (const entry of Object.values(table.translations).flatMap((byId) => Object.values(byId))) {
    if (entry.msgid !== '') entry.msgstr = [translate(entry.msgid)];
  }
  writeFileSync(file, po.compile(table));
}

/** The words that did not come through the pseudo-language, which has no plain vowel. A lone letter is a key. */
export function englishIn(text: string) {
  const words = text.replace(/\bDREADWARD_\w+/g, '').match(/\p{Script=Latin}{2,}/gu) ?? [];
  return words.filter((word) => /[aeiouy]/i.test(word));
}
