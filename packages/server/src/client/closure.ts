/** Where the inspector's code finds the function, and leaves its scopes. */
const SHELF = 'factotum.closure';
const ON_SHELF = `process.getBuiltinModule('node:inspector')[Symbol.for('${SHELF}')]`;

interface Reply {
  result: { objectId: string };
  internalProperties: { name: string; value: { objectId: string } }[];
}

/** The variables around a function, other than globals. Only Node's inspector tells them, which opens no port for it. */
export function closureOf(inner: object): Map<string, unknown> {
  try {
    const scopes = readScopes(inner).slice(0, -1).reverse();
    return new Map(scopes.flatMap(({ object }) => Object.entries(object)));
  } catch {
    return new Map();
  }
}

/** From the innermost to the global one. */
function readScopes(inner: object): { object: object }[] {
  const inspector = process.getBuiltinModule('node:inspector');
  const shelf = { inner, scopes: [] };
  const session = new inspector.Session();
  // A session in the same thread answers at once.
  const ask = (method: string, parameters: object): Reply => {
    let reply: unknown;
    session.post(method, parameters, (_, result) => (reply = result));
    return reply as Reply;
  };
  session.connect();
  try {
    Reflect.set(inspector, Symbol.for(SHELF), shelf);
    const { objectId } = ask('Runtime.evaluate', { expression: `${ON_SHELF}.inner` }).result;
    const { internalProperties } = ask('Runtime.getProperties', { objectId, ownProperties: true });
    ask('Runtime.callFunctionOn', {
      objectId: internalProperties.find(({ name }) => name === '[[Scopes]]')?.value.objectId,
      functionDeclaration: `function () { ${ON_SHELF}.scopes = Array.from(this); }`,
    });
    return shelf.scopes;
  } finally {
    Reflect.deleteProperty(inspector, Symbol.for(SHELF));
    session.disconnect();
  }
}
