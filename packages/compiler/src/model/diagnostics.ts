import type { Diagnostic, Place } from '@factotum/graph';

/** The compiler's diagnostic codes. Those that any graph can have are in `@factotum/graph`. */
export const Code = {
  NoSources: 'FT101',
  BadConfig: 'FT102',
  SyntaxError: 'FT103',
  MissingName: 'FT104',
  UnknownOption: 'FT105',
  BadOptionValue: 'FT106',
  NotConstant: 'FT107',
  NoOnLaunch: 'FT108',
  NotATaskClass: 'FT109',
  MisusedDecorator: 'FT110',
  UnreadableFile: 'FT111',
  ForeignOutput: 'FT112',
  StaleOutput: 'FT113',
  UnwritableOutput: 'FT114',
  BadLibrary: 'FT115',
  NotExported: 'FT116',
  NameSharedByGraphs: 'FT117',
  UnresolvedDecorator: 'FT118',
  NotImportable: 'FT119',
  BadTimings: 'FT120',
  VariantsDiffer: 'FT121',
  ExcludedByTsconfig: 'FT122',
  DanglingLink: 'FT123',
  FailedRun: 'FT140',
  StartupRequiresDeferred: 'FT150',
  UngatedRequiresGated: 'FT151',
  CriticalRequiresNonCritical: 'FT152',
  ImpossibleBefore: 'FT153',
  GatedSharesFile: 'FT154',
  UndeclaredResult: 'FT155',
  TooManyGates: 'FT156',
  MisspeltAbsentName: 'FT157',
  IndirectModule: 'FT180',
} as const;

/** An error at those of these places that are known. */
export function problem(
  code: string,
  message: string,
  fix: string,
  ...at: (Place | undefined)[]
): Diagnostic {
  return { code, message, places: at.filter((place) => place !== undefined), fix };
}

export const isError = ({ isWarning }: Diagnostic): boolean => !isWarning;
