// Schedules, and their ticks.
export const SCHEDULE_SCRIPTS = {
  addSchedule: `putSchedule(input)`,

  listSchedules: `
    local key = P .. 'schedules:ids'
    return { call('ZCARD', key), readSchedules(call('ZREVRANGE', key, input.from, input.to)) }`,

  dueSchedules: `
    return readSchedules(call('ZRANGEBYSCORE', P .. 'schedules:due', '-inf', input.now, 'LIMIT', 0, input.limit))`,

  deleteSchedule: `
    call('ZREM', P .. 'schedules:ids', input)
    call('ZREM', P .. 'schedules:due', input)
    return call('HDEL', P .. 'schedules', input)`,

  tickSchedule: `
    if call('ZSCORE', P .. 'schedules:due', input.to.id) ~= input.due then return 0 end
    putSchedule(input.to)
    if input.run then offerRun(input.run, input.inputs) end
    if input.alarm then putAlarm(input.alarm) end
    return 1`,
};
