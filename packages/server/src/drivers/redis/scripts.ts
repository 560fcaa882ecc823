// What must happen in Redis in one piece. Each script takes the key prefix and one JSON argument.
//
//   run:ID             hash: run, status, generation, turn, program, inputs, key, owner (its inbox), and sizes so far
//   run:ID:steps       hash: step's key → record
//   run:ID:mail        hash: the messages sent to the run, kept until it can no longer run
//   run:ID:signals     set: the keys of its signals, to know one that is sent again after its end
//   run:ID:starts      hash: how often each counted attempt has started, or -1 if it may not
//   run:ID:logs        list of entries
//   runs[:tN][:STATUS] sorted sets of ids, for listing, also by program
//   keys               hash: idempotency key → run
//   resting, parked    sorted sets: the runs that retention may remove; those that need no owner until a time
//   unclaimed          hash: the runs that need an owner and have had none since → "generation[-turn]"
//   programs, summaries, versions   hashes by a program's id
//   saved[:NAME], deleted           sorted sets of programs' ids
//   numbering          hash: the last id given to a program, and the last version of each name
//   schedules, schedules:ids, schedules:due   a hash by id, and sorted sets of ids
//   alarms[:new|:due]  sorted sets of ids: all alarms, the unacknowledged, those still to be delivered
import { LIMITS } from '../../model/limits.js';

const PRELUDE = `
local P, input, call = ARGV[1], cjson.decode(ARGV[2]), redis.call

local function isActive(status) return status == 'queued' or status == 'running' end

local function index(command, id, program, status)
  for _, key in ipairs({ 'runs' .. status, 'runs:t' .. program .. status }) do
    if command == 'ZADD' then call(command, P .. key, 0, id) else call(command, P .. key, id) end
  end
end

local function putRun(run)
  local key = P .. 'run:' .. run.id
  local before = call('HGET', key, 'status')
  if before then index('ZREM', run.id, run.program, ':' .. before) else index('ZADD', run.id, run.program, '') end
  index('ZADD', run.id, run.program, ':' .. run.status)
  call('HSET', key, 'run', run.json, 'status', run.status, 'generation', run.generation, 'program', run.program)
  if run.resting then
    call('ZADD', P .. 'resting', run.resting, run.id)
    call('HDEL', key, 'owner')
    if run.status ~= 'created' and run.status ~= 'failed' then call('UNLINK', key .. ':mail', key .. ':starts') end
  else call('ZREM', P .. 'resting', run.id) end
end

-- Stores a run that nobody owns.
local function offerRun(run, inputs)
  local key = P .. 'run:' .. run.id
  putRun(run)
  call('HDEL', key, 'turn')
  if inputs then call('HSET', key, 'inputs', inputs) end
  if isActive(run.status) then call('HSET', P .. 'unclaimed', run.id, run.generation) end
end

local function unpark(id)
  if call('ZREM', P .. 'parked', id) == 0 then return false end
  local entry = table.concat(call('HMGET', P .. 'run:' .. id, 'generation', 'turn'), '-')
  call('HSET', P .. 'unclaimed', id, entry)
  return entry
end

local function listProgram(id, name, summary)
  local version = call('HINCRBY', P .. 'numbering', name, 1)
  call('HSET', P .. 'summaries', id, summary)
  call('HSET', P .. 'versions', id, version)
  call('ZADD', P .. 'saved', id, id)
  call('ZADD', P .. 'saved:' .. name, id, id)
  return version
end

local function readProgram(id)
  return { id, call('HGET', P .. 'versions', id), call('HGET', P .. 'summaries', id) }
end

local function putSchedule(schedule)
  call('HSET', P .. 'schedules', schedule.id, schedule.json)
  call('ZADD', P .. 'schedules:ids', 0, schedule.id)
  if schedule.next then call('ZADD', P .. 'schedules:due', schedule.next, schedule.id)
  else call('ZREM', P .. 'schedules:due', schedule.id) end
end

local function readSchedules(ids)
  for i, id in ipairs(ids) do ids[i] = call('HGET', P .. 'schedules', id) end
  return ids
end

local function putAlarm(alarm)
  for field, value in pairs(alarm.fields) do call('HSET', P .. 'alarm:' .. alarm.id, field, value) end
  if alarm.at then call('ZADD', P .. 'alarms', alarm.at, alarm.id) end
  if alarm.fields.acknowledged == 'false' then call('ZADD', P .. 'alarms:new', alarm.at, alarm.id)
  elseif alarm.fields.acknowledged then call('ZREM', P .. 'alarms:new', alarm.id) end
  if alarm.due then call('ZADD', P .. 'alarms:due', alarm.due, alarm.id)
  elseif alarm.fields.delivery then call('ZREM', P .. 'alarms:due', alarm.id) end
end

local function loadRun(id, keys)
  local key = P .. 'run:' .. id
  local stored = call('HMGET', key, 'run', 'inputs')
  local steps = keys and {} or call('HGETALL', key .. ':steps')
  for _, step in ipairs(keys or {}) do
    local record = call('HGET', key .. ':steps', step)
    if record then
      table.insert(steps, step)
      table.insert(steps, record)
    end
  end
  return { stored[1], stored[2], steps }
end
`;

const BODIES = {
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

  // An entry starts with the id of its step.
  listLogs: `
    local total, found = 0, {}
    for _, entry in ipairs(call('LRANGE', P .. 'run:' .. input.id .. ':logs', 0, -1)) do
      if string.sub(entry, 1, #input.start) == input.start then
        if total >= input.offset and #found < input.limit then table.insert(found, entry) end
        total = total + 1
      end
    end
    return { total, found }`,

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

  addProgram: `
    local id = call('HINCRBY', P .. 'numbering', 'id', 1)
    call('HSET', P .. 'programs', id, input.program)
    return { id, listProgram(id, input.name, input.summary) }`,

  findProgram: `
    local id = input.id or call('ZREVRANGE', P .. 'saved:' .. input.name, 0, 0)[1]
    return id and call('ZSCORE', P .. 'saved', id) and readProgram(id)`,

  listPrograms: `
    local found = call('ZREVRANGE', P .. input.index, input.from, input.to)
    for i, id in ipairs(found) do found[i] = readProgram(id) end
    return { call('ZCARD', P .. input.index), found }`,

  deleteProgram: `
    call('ZREM', P .. 'saved', input.id)
    call('ZREM', P .. 'saved:' .. input.name, input.id)
    call('HDEL', P .. 'summaries', input.id)
    call('HDEL', P .. 'versions', input.id)
    call('ZADD', P .. 'deleted', input.at, input.id)`,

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

  addAlarm: `putAlarm(input)`,

  updateAlarm: `
    if call('EXISTS', P .. 'alarm:' .. input.id) == 1 then putAlarm(input) end`,

  purge: `
    local expired = call('ZRANGEBYSCORE', P .. 'resting', '-inf', input.before, 'LIMIT', 0, input.limit)
    for _, id in ipairs(expired) do
      local key = P .. 'run:' .. id
      local stored = call('HMGET', key, 'program', 'status', 'key')
      index('ZREM', id, stored[1], '')
      index('ZREM', id, stored[1], ':' .. stored[2])
      if stored[3] then call('HDEL', P .. 'keys', stored[3]) end
      call('UNLINK', key, key .. ':steps', key .. ':mail', key .. ':signals', key .. ':starts', key .. ':logs')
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

  // Naming the owner and reading the mail in one piece means that each message is read here or sent to the owner.
  claim: `
    if call('GET', input.lock) ~= input.token then return redis.error_reply('the lease has lapsed') end
    local key = P .. 'run:' .. input.id
    local stored = call('HMGET', key, 'status', 'generation', 'turn')
    if not isActive(stored[1]) or stored[2] ~= input.generation or (stored[3] or '0') ~= input.turn then return false end
    call('HSET', key, 'owner', input.owner)
    return { loadRun(input.id), call('HVALS', key .. ':mail'), call('HDEL', P .. 'unclaimed', input.id) }`,

  // The new turn makes the present job worthless, should it ever be taken again.
  park: `
    local key = P .. 'run:' .. input.id
    if call('GET', input.lock) ~= input.token or call('HLEN', key .. ':mail') ~= input.seen then return 0 end
    call('ZADD', P .. 'parked', input.time, input.id)
    call('HINCRBY', key, 'turn', 1)
    call('HDEL', key, 'owner')
    return 1`,

  wake: `
    local woken = call('ZRANGEBYSCORE', P .. 'parked', '-inf', input.time, 'LIMIT', 0, input.limit)
    for i, id in ipairs(woken) do woken[i] = { id, unpark(id) } end
    return woken`,

  // The fence: each lease has a token of its own, and writes count only while the job's lock holds that token.
  commit: `
    local accepted = {}
    for i, write in ipairs(input) do
      accepted[i] = call('GET', write.lock) == write.token and 1 or 0
      for _, key in ipairs(write.unless) do
        if call('HEXISTS', P .. 'run:' .. write.id .. ':mail', key) == 1 then accepted[i] = 0 end
      end
      if accepted[i] == 1 then
        local steps = write.steps
        for from = 1, #steps, 1000 do
          call('HSET', P .. 'run:' .. write.id .. ':steps', unpack(steps, from, math.min(from + 999, #steps)))
        end
        for _, entry in ipairs(write.logs) do
          local key = P .. 'run:' .. write.id
          call('RPUSH', key .. ':logs', entry)
          local bytes = call('HINCRBY', key, 'logBytes', #entry)
          while bytes > ${LIMITS.logBytes} do bytes = call('HINCRBY', key, 'logBytes', -#call('LPOP', key .. ':logs')) end
        end
        for _, run in ipairs(write.runs) do putRun(run) end
        for _, alarm in ipairs(write.alarms) do putAlarm(alarm) end
      end
    end
    return accepted`,

  // Gives each message's route: see the type of that name.
  post: `
    local function post(letter)
      local key = P .. 'run:' .. letter.id
      local status, owner, signals, bytes = unpack(call('HMGET', key, 'status', 'owner', 'signals', 'signalBytes'))
      if not status or status == 'succeeded' or status == 'cancelled' then
        local isRepeat = letter.signal and call('SISMEMBER', key .. ':signals', letter.key) == 1
        return { isRepeat and 'stored' or 'ended', false, false, false }
      end
      local first = letter.key and call('HGET', key .. ':mail', letter.key) or false
      if first or not letter.key then return { 'stored', owner, first, false } end
      if letter.signal then
        signals, bytes = (signals or 0) + 1, (bytes or 0) + #letter.json
        if signals > ${LIMITS.signals} or bytes > ${LIMITS.signalBytes} then return { 'full' } end
        call('HSET', key, 'signals', signals, 'signalBytes', bytes)
        call('SADD', key .. ':signals', letter.key)
      end
      call('HSET', key .. ':mail', letter.key, letter.json)
      return { 'stored', owner, false, unpark(letter.id) }
    end
    for i, letter in ipairs(input) do input[i] = post(letter) end
    return input`,

  // For each call: 1 to run it, 0 if it or its run has ended, or the outcome that it already has.
  vet: `
    local verdicts = {}
    for i, step in ipairs(input) do
      local key = P .. 'run:' .. step.id
      local stored = call('HMGET', key, 'status', 'generation')
      local cancelled = '{"generation":' .. step.generation .. ',"status":"cancelled"'
      local isCancelled = string.sub(call('HGET', key .. ':steps', step.step) or '', 1, #cancelled) == cancelled
      if not isActive(stored[1]) or stored[2] ~= step.generation or isCancelled then verdicts[i] = 0
      else verdicts[i] = call('HGET', key .. ':mail', step.key) or 1 end
    end
    return verdicts`,

  // Renews a node's entry, unless another process holds its name.
  announce: `
    local key, now = P .. 'node:' .. input.name, call('TIME')[1]
    if (call('HGET', key, 'inbox') or input.inbox) ~= input.inbox then return 0 end
    call('HSET', key, 'inbox', input.inbox, 'member', input.member)
    call('PEXPIRE', key, input.leaseMs)
    call('SADD', P .. 'nodes', input.name)
    for _, queue in ipairs(input.queues) do call('ZADD', P .. 'served', now, queue) end
    return 1`,

  leave: `
    local key = P .. 'node:' .. input.name
    if call('HGET', key, 'inbox') == input.inbox then call('DEL', key) end`,

  nodes: `
    local nodes = {}
    for _, name in ipairs(call('SMEMBERS', P .. 'nodes')) do
      local info = call('HGET', P .. 'node:' .. name, 'member')
      if info then table.insert(nodes, info) else call('SREM', P .. 'nodes', name) end
    end
    return nodes`,

  abandonedQueues: `return call('ZRANGEBYSCORE', P .. 'served', '-inf', call('TIME')[1] - input)`,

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
    for _, letter in ipairs(input.mail) do call('HSET', key .. ':mail', letter[1], letter[2]) end`,

  endMigration: `
    if call('GET', input.key) ~= input.underWay then return end
    call('SET', input.key, input.format)
    call('DEL', P .. 'templates')`,
};

export type ScriptName = keyof typeof BODIES;

export const SCRIPTS = Object.entries(BODIES).map(([name, body]) => ({ name, lua: PRELUDE + body }));
