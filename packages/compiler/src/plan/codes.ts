/** What can be wrong between tasks, beyond what can be wrong with any graph. */
export const PlanCode = {
  StartupRequiresDeferred: 'FT150',
  UngatedRequiresGated: 'FT151',
  CriticalRequiresNonCritical: 'FT152',
  ImpossibleBefore: 'FT153',
  GatedSharesFile: 'FT154',
  UndeclaredResult: 'FT155',
  TooManyGates: 'FT156',
} as const;
