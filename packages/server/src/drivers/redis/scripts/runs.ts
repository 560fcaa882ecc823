// Making, reading and removing runs.
export const RUN_SCRIPTS = {
  // Gives the run that had the idempotency key first, if another did.
  createRun: `
    if input.key then
      local first = call('HGET', P .. 'keys', input.key)
      if first then return call('HGET', P .. 'run:' .. first, 'run') end
      call('HSET', P .. 'keys', input.key, input.run.id)
    end
    offerRun(input.run, input.inputs)
    if input.key then call('HSET', P .. 'run:' .. input.run.id, 'key', input.key) end`,

  swapRun: `
    local key = P .. 'run:' .. input.to.id
    local stored = call('HMGET', key, 'status', 'generation')
    if stored[1] ~= input.status or stored[2] ~= input.generation then return 0 end
    offerRun(input.to, input.inputs)
    return 1`,

  loadRun: `return loadRun(input.id, input.keys)`,

  listRuns: `
    local key, runs = P .. input.index, {}
    for i, id in ipairs(call('ZREVRANGEBYLEX', key, input.before, input.from, 'LIMIT', input.offset, input.limit)) do
      runs[i] = call('HGET', P .. 'run:' .. id, 'run')
    end
    return { call('ZLEXCOUNT', key, input.from, input.before), runs }`,

  // Each change is a whole entry, a piece with its number or, with no JSON, a removal.
  writeLogs: `
    for _, change in ipairs(input) do
      local key = P .. 'run:' .. change.id
      if not change.json then
        if call('LREM', logList(key, change.name), -1, change.name) == 1 then clearLog(key, change.name) end
      elseif not change.number then
        if call('EXISTS', key) == 1 then putLog(change.id, change) end
      elseif call('HEXISTS', key .. ':entries', change.name) == 1 then
        call('HSET', key .. ':entries', change.name .. ' ' .. change.number, change.json)
      end
    end`,

  // Gives each entry followed by its pieces.
  listLogs: `
    local key, total, found = P .. 'run:' .. input.id, 0, {}
    local function read(name)
      local parts, part = {}, call('HGET', key .. ':entries', name)
      while part do
        table.insert(parts, part)
        part = call('HGET', key .. ':entries', name .. ' ' .. (#parts - 1))
      end
      return '[' .. table.concat(parts, ',') .. ']'
    end
    for _, name in ipairs(call('LRANGE', logList(key, input.start), 0, -1)) do
      if string.sub(name, 1, #input.start) == input.start then
        if total >= input.offset and #found < input.limit then table.insert(found, read(name)) end
        total = total + 1
      end
    end
    return { { total, found }, tonumber(call('HGET', key, 'logsDropped') or 0) }`,

  countStart: `
    local key = P .. 'run:' .. input.id
    if not isActive(call('HGET', key, 'status')) then return -1 end
    local before = tonumber(call('HGET', key .. ':starts', input.field) or 0)
    if before >= 0 and before < input.limit then call('HINCRBY', key .. ':starts', input.field, 1) end
    return before`,

  uncountStart: `
    local key = P .. 'run:' .. input.id .. ':starts'
    if tonumber(call('HGET', key, input.field) or 0) > 0 then call('HINCRBY', key, input.field, -1) end`,

  barStart: `
    local key = P .. 'run:' .. input.id .. ':starts'
    call('HSETNX', key, input.field, -1)
    return call('HGET', key, input.field)`,

  countRuns: `
    local counts = {}
    for i, status in ipairs(input) do counts[i] = call('ZCARD', P .. 'runs:' .. status) end
    return counts`,

  purge: `
    local expired = call('ZRANGEBYSCORE', P .. 'resting', '-inf', input.before, 'LIMIT', 0, input.limit)
    for _, id in ipairs(expired) do
      local key = P .. 'run:' .. id
      local stored = call('HMGET', key, 'program', 'status', 'key')
      index('ZREM', id, stored[1], '')
      index('ZREM', id, stored[1], ':' .. stored[2])
      if stored[3] then call('HDEL', P .. 'keys', stored[3]) end
      call('UNLINK', key, key .. ':steps', key .. ':mail', key .. ':signals', key .. ':starts', key .. ':logs', key .. ':marks', key .. ':ended', key .. ':entries')
      call('ZREM', P .. 'resting', id)
    end
    local removed = #expired
    for _, id in ipairs(call('ZRANGEBYSCORE', P .. 'alarms', '-inf', input.before, 'LIMIT', 0, input.limit)) do
      if not call('ZSCORE', P .. 'alarms:due', id) then
        removed = removed + call('DEL', P .. 'alarm:' .. id)
        call('ZREM', P .. 'alarms', id)
        call('ZREM', P .. 'alarms:new', id)
      end
    end
    for _, id in ipairs(call('ZRANGEBYSCORE', P .. 'deleted', '-inf', input.before)) do
      if call('EXISTS', P .. 'runs:t' .. id) == 0 then
        call('HDEL', P .. 'programs', id)
        call('ZREM', P .. 'deleted', id)
      end
    end
    return removed`,
};
