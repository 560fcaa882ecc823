// From format 1 to format 2.
export const MIGRATION_SCRIPTS = {
  // Gives the name of a live node, if that keeps it from beginning.
  beginMigration: `
    if call('GET', input.key) ~= '1' then return false end
    for _, name in ipairs(call('SMEMBERS', P .. 'nodes')) do
      if call('EXISTS', P .. 'node:' .. name) == 1 then return name end
    end
    call('SET', input.key, input.underWay)`,

  migrateProgram: `
    if tonumber(call('HGET', P .. 'numbering', 'id') or 0) + 1 ~= tonumber(input.id) then return end
    call('HSET', P .. 'numbering', 'id', input.id)
    listProgram(input.id, input.name, input.summary)`,

  migrateRun: `
    local key = P .. 'run:' .. input.id
    local program = call('HGET', key, 'template')
    if not program then return end
    call('HSET', key, 'run', input.run, 'program', program)
    call('HDEL', key, 'template')
    for name, fields in pairs(input.hashes) do
      for _, field in ipairs(fields) do call('HSET', key .. ':' .. name, field[1], field[2]) end
    end
    for _, entry in ipairs(input.logs) do putLog(input.id, entry) end
    for _, alarm in ipairs(input.alarms) do putAlarm(alarm) end`,

  endMigration: `
    if call('GET', input.key) ~= input.underWay then return end
    for _, alarm in ipairs(input.alarms) do putAlarm(alarm) end
    call('SET', input.key, input.format)
    call('DEL', P .. 'templates')`,
};
