declare module 'virtual:emblems' {
  const pathsByName: Record<string, string>;
  export default pathsByName;
}

declare module 'virtual:emblem-credits' {
  const namesByAuthor: Record<string, string[]>;
  export default namesByAuthor;
}
