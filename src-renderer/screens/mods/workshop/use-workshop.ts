import { useEffect, useState } from 'react';
import type { WorkshopView } from '../../../../src-shared/channels/steam';
import { api, onHostChange } from '../../../api';

/** The Workshop as the host sees it now, or null until it has answered. */
export function useWorkshop(): WorkshopView | null {
  const [view, setView] = useState<WorkshopView | null>(null);

  useEffect(() => {
    let latest = 0;
    function refresh(): void {
      const asked = ++latest;
      void api.getWorkshop(null).then((reply) => {
        if (reply.success && asked === latest) setView(reply.value);
      });
    }
    refresh();
    const stops = [onHostChange('workshop', refresh), onHostChange('packs', refresh)];
    return () => stops.forEach((stop) => stop());
  }, []);

  return view;
}
