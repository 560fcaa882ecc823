import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';

/** Compiles `.hbs` imports during the build, so that a run loads only Handlebars' small runtime. */
export function handlebarsTemplates() {
  return {
    name: 'handlebars-templates',
    load(id) {
      if (!id.endsWith('.hbs')) return null;
      // The templates hold code, where HTML escaping would be wrong.
      const template = Handlebars.precompile(readFileSync(id, 'utf8'), { noEscape: true, strict: true });
      return {
        moduleType: 'js',
        code: `import Handlebars from 'handlebars/runtime.js';\nexport default Handlebars.template(${template});`,
      };
    },
  };
}
