/** The diagnostic codes of `graph`, `why` and `report`. */
export const ViewerCode = {
  NotATrace: 'FT401',
  NewerTrace: 'FT402',
  UnreadableTrace: 'FT403',
  UnwritableFile: 'FT404',
  UnknownTask: 'FT405',
} as const;
