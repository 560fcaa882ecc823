/** `throw` as an expression. */
export function refuse(message: string): never {
  throw Error(message);
}
