import type { Reply } from '../../../src-shared/channels';
import type { formChannels } from '../../../src-shared/channels/forms';
import type { Pickables } from '../../../src-shared/views/forms';
import { t } from '../../../src-shared/words';
import { err, ok } from '../../core/foundation';
import type { PackLoad } from '../../packs';
import { checkFormula, formOf, pickablesOf, resolverFor } from '../../packs/forms';
import type { Resolver } from '../../packs/linking/resolver';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import { keyOf } from '../mods/view';

export function createFormHandlers(library: ContentLibrary): HandlersFor<typeof formChannels> {
  // The map asks at each gesture, and the answer changes only with a load.
  let last: { key: string; packs: PackLoad['packs']; reply: Reply<Pickables> } | undefined;

  function inPack<Value>(key: string, work: (resolver: Resolver) => Value): Reply<Value> {
    const load = library.current();
    const report = load.packs.find((pack) => keyOf(pack) === key);
    const resolver = report && resolverFor(report, load);
    if (resolver) return ok(work(resolver));
    return err({ code: 'UNKNOWN_PACK', message: t('That pack is no longer there.') });
  }

  return {
    getForm({ of }) {
      const form = formOf(of);
      return form ? ok(form) : err({ code: 'UNKNOWN_KIND', message: t('This has no form. Edit its file.') });
    },
    getPickables({ key }) {
      const load = library.current();
      if (last?.key === key && last.packs === load.packs) return last.reply;
      const reply = inPack(key, (resolver) => pickablesOf(resolver, load));
      if (reply.success) last = { key, packs: load.packs, reply };
      return reply;
    },
    checkFormula: ({ key, ...typed }) => inPack(key, (resolver) => checkFormula(typed, resolver)),
  };
}
