/** In ICU every brace crosses between words and a hole, so `{turn}` is a hole only where it opens from words. */
type Side = 'words' | 'hole';
type Across<From extends Side> = From extends 'words' ? 'hole' : 'words';

type SideAfter<Text extends string, From extends Side> = Text extends `${string}}${infer Rest}`
  ? SideAfter<Rest, Across<From>>
  : From;

type Before<Text extends string, Mark extends string> = Text extends `${infer Head}${Mark}${string}`
  ? Head
  : Text;

/** The names of the holes in an ICU message, those inside plurals and selects too. */
export type HolesOf<
  Text extends string,
  From extends Side = 'words',
  Found extends string = never,
> = Text extends `${infer Head}{${infer Rest}`
  ? SideAfter<Head, From> extends 'words'
    ? HolesOf<Rest, 'hole', Found | Before<Before<Rest, '}'>, ','>>
    : HolesOf<Rest, 'words', Found>
  : Found;
