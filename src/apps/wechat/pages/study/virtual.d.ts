/** The build makes this module from the words that only the study board needs. */
declare module 'virtual:study-words' {
  const files: import('../../host.ts').WordFiles;
  export default files;
}
