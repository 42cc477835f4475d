/** The build makes this module, for the subpackage that imports it, from the words that it needs. */
declare module 'virtual:words' {
  const files: import('./host.ts').WordFiles;
  export default files;
}
