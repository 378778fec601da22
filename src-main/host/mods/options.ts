import type { OptionView } from '../../../src-shared/channels/mods';
import { packText } from '../../../src-shared/words';
import type { PackReport } from '../../packs';
import { manifestOwner } from '../../packs/languages';
import { choicesOf, setOptions } from '../../packs/options';
import type { Services } from '../services';
import { gameOptions } from './game-options';

export function presentOptions(pack: PackReport, services: Services): OptionView[] {
  if (!pack.isChosen || pack.options.length === 0) return [];
  const words = (text: string): string => packText(text, manifestOwner(pack.id));
  return setOptions(pack, gameOptions(services)).map((option): OptionView => {
    const { id, value } = option;
    const common = { id, name: words(option.name), description: words(option.description) };
    if (option.type === 'boolean') return { ...common, type: 'boolean', value: value === true };
    if (option.type === 'number') return { ...common, type: 'number', value: Number(value) };
    const choices = choicesOf(option).map((choice) => ({ value: choice.id, label: words(choice.name) }));
    return { ...common, type: 'choice', value: String(value), choices };
  });
}
