import type { DOMAttributes, DragEvent } from 'react';
import { saveFile } from './saving';
import type { Slot } from '../../../../../src-shared/forms/slots';

const MIME_TYPES = { image: /^image\//, sound: /^audio\/|\/ogg$/ };

/** Lets an image or a sound be dropped on an element, for a field that takes one. Any other file is left to the window. */
export function dropInto(slot: Slot | undefined): DOMAttributes<HTMLElement> {
  const sort = slot?.control.type === 'pick' ? slot.control.file : undefined;
  if (!slot || !sort) return {};

  function claim(event: DragEvent): boolean {
    const [item] = event.dataTransfer.items;
    if (event.isDefaultPrevented() || !sort || item?.kind !== 'file' || !MIME_TYPES[sort].test(item.type))
      return false;
    event.preventDefault();
    return true;
  }
  return {
    onDragEnter: claim,
    onDragOver: claim,
    onDrop(event) {
      const [file] = event.dataTransfer.files;
      if (claim(event) && file) void saveFile(slot, file);
    },
  };
}
