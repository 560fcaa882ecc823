// Alarms that no owner writes.
export const ALARM_SCRIPTS = {
  addAlarm: `putAlarm(input)`,

  updateAlarm: `
    if call('EXISTS', P .. 'alarm:' .. input.id) == 1 then putAlarm(input) end`,
};
