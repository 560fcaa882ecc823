export type Reading = { value: unknown; problem?: undefined } | { problem: string };

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** What was typed for an input of this type, as its value. Nothing ambiguous is guessed at. */
export function readField(text: string, type: string, mayBeEmpty = false): Reading {
  if (type === 'string')
    return text || mayBeEmpty ? { value: text } : { problem: 'Fill this in, or tick the box.' };
  if (text === '') return { problem: type === 'boolean' ? 'Choose true or false.' : 'Fill this in.' };
  if (type === 'number') {
    // Keyboards for other scripts type full-width digits.
    const digits = text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim();
    return NUMBER.test(digits)
      ? checked(Number(digits))
      : { problem: 'Write a number such as 1250 or 0.5, with no commas.' };
  }
  let value: unknown;
  let inexact: Reading | undefined;
  try {
    value = JSON.parse(text, (_, part: unknown) => {
      if (typeof part === 'number' && checked(part).problem) inexact = checked(part);
      return part;
    });
  } catch (error) {
    return {
      problem: `This is not JSON${type === 'any' ? ', in which text needs "quotes"' : ''}. ${(error as Error).message}`,
    };
  }
  if (type === 'array' && !Array.isArray(value)) return { problem: 'Write an array, such as [1, 2].' };
  if (type === 'object' && (typeof value !== 'object' || value === null || Array.isArray(value))) {
    return { problem: 'Write an object, such as {"a": 1}.' };
  }
  return inexact ?? { value };
}

function checked(value: number): Reading {
  const exact = Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return exact ? { value } : { problem: 'A number this large would lose its last digits.' };
}

/** The optional field for `maxWaitMs`. */
export function readWait(text: string): Reading {
  if (text.trim() === '') return { value: undefined };
  return /^\s*[1-9]\d*\s*$/.test(text)
    ? { value: Number(text) }
    : { problem: 'Write a whole number of milliseconds, from 1.' };
}
