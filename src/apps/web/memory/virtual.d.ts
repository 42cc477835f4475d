declare module 'virtual:pictures/*' {
  const svgs: Readonly<Record<string, string>>;
  export default svgs;
}
