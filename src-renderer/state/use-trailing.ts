import { useEffect, useState } from 'react';
import { afterFrame } from './after-frame';

/** Follows a value a frame behind, so that what is drawn from it never holds up the frame that answers a key. */
export function useTrailing<Value>(latest: Value, first: Value = latest): Value {
  const [shown, setShown] = useState(first);
  useEffect(() => afterFrame(() => setShown(latest)), [latest]);
  return shown;
}
