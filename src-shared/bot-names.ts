import { type Message, msg, t } from './words';

const NAMES: Readonly<Record<string, Message>> = {
  careful: msg('careful', 'a bot'),
  trusting: msg('trusting', 'a bot'),
  paranoid: msg('paranoid', 'a bot'),
  blind: msg('blind', 'a bot'),
  greedy: msg('greedy', 'a bot'),
  reckless: msg('reckless', 'a bot'),
  rote: msg('rote', 'a bot'),
  random: msg('random', 'a bot'),
};

/** What the Studio calls a bot. */
export function botName(id: string): string {
  const name = NAMES[id];
  return name ? t(name) : id;
}
