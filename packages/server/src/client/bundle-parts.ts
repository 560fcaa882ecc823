// A bundler that does not minify names each module in a comment before its code.
const MODULE_COMMENT = /^\s*\/\/(#region)? (\S+\.[cm]?[jt]sx?)$/;

/** For each line of a script, whether it is an installed package's. */
export function findLibraryLines(script: string): boolean[] {
  let isInLibrary = false;
  return script.split('\n').map((line) => {
    const path = MODULE_COMMENT.exec(line)?.[2];
    if (path) isInLibrary = path.includes('node_modules/');
    return isInLibrary;
  });
}
