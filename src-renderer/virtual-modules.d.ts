declare module 'virtual:emblems' {
  const pathsByName: Record<string, string>;
  export default pathsByName;
}
