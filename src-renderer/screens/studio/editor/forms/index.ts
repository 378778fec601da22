export { EntryForm } from './EntryForm';
export { blankEntry } from './host-facts';
