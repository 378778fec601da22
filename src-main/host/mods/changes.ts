import type { PackChanges } from '../../../src-shared/channels/mods';
import { commaList, type Message, msg, packText, t } from '../../../src-shared/words';
import { bareOf, loadGame, type PackLoad, type PackReport, packOf } from '../../packs';
import {
  explainEntryIn,
  explainTuning,
  type Explanation,
  type FieldOrigin,
  type Step,
} from '../../packs/authoring';
import { manifestOwner } from '../../packs/languages';
import type { Services } from '../services';
import { gameOptions } from './game-options';
import { KINDS, presentProblems } from './view';

/** A selector may reach thousands of entries. `dreadward explain` has the rest. */
const MOST_ENTRIES = 200;
const LONGEST_VALUE = 120;

const TUNING = {
  label: msg('{count, plural, one {# file of tuning} other {# files of tuning}}'),
  emblem: 'compass',
};

const DEEDS: Record<Step['does'], Message<'pack' | 'value'>> = {
  sets: msg('{pack} sets it to {value}'),
  adds: msg('{pack} adds {value}'),
  multiplies: msg('{pack} multiplies it by {value}'),
  removes: msg('{pack} takes out {value}'),
};

const DISABLES: Message<'pack' | 'value'> = msg('{pack} takes it out of the game');

/** What a pack does to the entries of others and to the tuning. One that is not in play is tried with what it needs. */
export async function presentChanges(
  pack: PackReport,
  current: PackLoad,
  services: Services,
): Promise<PackChanges> {
  const isTrial = pack.status === 'disabled';
  const load = isTrial
    ? await loadGame({ ...gameOptions(services), disabled: [], enabled: 'all', only: [pack.path] })
    : current;
  const tried = load.packs.find(({ id, isChosen }) => isChosen && id === pack.id);
  const isOwn = ({ pack: id }: { readonly pack: string }): boolean => id === pack.id;

  const entries = [...load.entries.values()].filter(
    ({ definition, patches }) => !isOwn(definition) && patches.some(isOwn),
  );
  const files = [...load.tuningFiles.values()].filter(({ patches }) => patches.some(isOwn));
  const groups = [
    ...Object.entries(KINDS).map(([kind, words]) => {
      const ofKind = entries.filter((entry) => entry.kind === kind);
      const shown = ofKind
        .slice(0, MOST_ENTRIES)
        .map((entry) => explainEntryIn(entry, (text) => packText(text, entry.template.id)));
      return { ...words, count: ofKind.length, shown };
    }),
    { ...TUNING, count: files.length, shown: files.map((file) => explainTuning(file, load.registry.tuning)) },
  ];
  return {
    groups: groups
      .filter(({ count }) => count > 0)
      .map(({ label, emblem, count, shown }) => ({
        label: t(label, { count }),
        emblem,
        entries: shown.map((explanation) => presentEntry(explanation, pack.id, load)),
        unlisted: count - shown.length,
      })),
    problems: isTrial && tried?.status === 'faulty' ? presentProblems(tried) : [],
  };
}

function presentEntry(
  { id, fields }: Explanation,
  packId: string,
  load: PackLoad,
): PackChanges['groups'][number]['entries'][number] {
  const presentField = ({
    path,
    value,
    steps,
  }: FieldOrigin): { path: string; value: string; steps: string[] } => ({
    path,
    value: valueText(value),
    steps: steps.map((step) => stepText(step, path, load)),
  });
  const changed = fields.filter(({ steps }) => steps.some(({ pack }) => pack === packId));
  // What else befalls an entry that leaves the game, such as its pools being emptied, only hides that it leaves.
  const disabling = changed.find(({ path, value }) => isDisabling(path, value));
  return { id, name: nameOf(id, load), fields: (disabling ? [disabling] : changed).map(presentField) };
}

function isDisabling(path: string, value: unknown): boolean {
  return path === 'disabled' && value === true;
}

/** Of an entry, in the player's language. Any other text comes back as it is. */
function nameOf(id: string, { entries }: PackLoad): string {
  const template = entries.get(id)?.template;
  return template && 'name' in template && template.name ? packText(template.name, id) : id;
}

function stepText({ does, value, pack, selector, options }: Step, path: string, load: PackLoad): string {
  const reportOf = (id: string): PackReport | undefined =>
    load.packs.find((each) => each.isChosen && each.id === id);
  const optionName = (id: string): string =>
    packText(
      reportOf(packOf(id))?.options.find((each) => each.id === bareOf(id))?.name ?? id,
      manifestOwner(packOf(id)),
    );
  const deed = t(isDisabling(path, value) ? DISABLES : DEEDS[does], {
    pack: packText(reportOf(pack)?.name ?? pack, manifestOwner(pack)),
    value: valueText(value, (text) => nameOf(text, load)),
  });
  const reasons = [
    ...(selector === null ? [] : [t('with all that are like it')]),
    ...Object.keys(options).map((id) => t('by the option “{option}”', { option: optionName(id) })),
  ];
  return reasons.length > 0 ? t('{deed} ({reasons})', { deed, reasons: commaList(reasons) }) : deed;
}

/** As a pack writes it, but for what `show` makes of each text in it. */
function valueText(value: unknown, show = (text: string): string => text): string {
  const text = JSON.stringify(value, (_, part: unknown) => (typeof part === 'string' ? show(part) : part));
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
