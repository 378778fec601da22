import { useEffect, useState } from 'react';
import { afterFrame } from './after-frame';

/** Takes a value up once the next frame is on screen, so that what is drawn from it never holds up a key's answer. */
export function useTrailing<Value>(latest: Value, first: Value = latest): Value {
  const [shown, setShown] = useState(first);
  useEffect(() => afterFrame(() => setShown(latest)), [latest]);
  return shown;
}
