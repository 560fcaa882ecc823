declare module '*?browser' {
  /** The module and all that it imports, bundled into one script. */
  const script: string;
  export default script;
}

declare module '*.css' {
  const text: string;
  export default text;
}
