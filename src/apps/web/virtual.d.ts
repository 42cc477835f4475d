declare module 'virtual:pictures/*' {
  const svgs: Readonly<Record<string, string>>;
  export default svgs;
}

declare module 'virtual:texts' {
  const importTexts: import('../../client/shell/index.ts').Host['importTexts'];
  export default importTexts;
}
