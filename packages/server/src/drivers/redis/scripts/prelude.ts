import { LIMITS } from '../../../model/limits.js';

/** The functions that every script may call. */
export const PRELUDE = `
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

-- The marks of bursts have no step, and a list of their own.
local function logList(key, name)
  return key .. (string.sub(name, 1, 1) == ' ' and ':marks' or ':logs')
end

-- Leaves the entry's name in the run's list. Gives the bytes that the log then has, and whether it had the entry.
local function clearLog(key, name)
  local number = 0
  while call('HDEL', key .. ':entries', name .. ' ' .. number) == 1 do number = number + 1 end
  local bytes = call('HINCRBY', key, 'logBytes', 0 - call('HSTRLEN', key .. ':entries', name))
  return bytes, call('HDEL', key .. ':entries', name) == 1
end

local function putLog(id, entry)
  local key = P .. 'run:' .. id
  -- A full Redis refuses a script only at its first write, and never at one that deletes.
  call('HINCRBY', key, 'logBytes', #entry.json)
  local bytes, isListed = clearLog(key, entry.name)
  call('HSET', key .. ':entries', entry.name, entry.json)
  if not isListed then call('RPUSH', logList(key, entry.name), entry.name) end
  if entry.ended then call('RPUSH', key .. ':ended', entry.name) end
  while bytes > ${LIMITS.logBytes} do
    local oldest = call('LPOP', key .. ':ended')
    if not oldest then return end
    bytes = clearLog(key, oldest)
    -- An entry that was sent twice has ended twice, but is listed once.
    call('HINCRBY', key, 'logsDropped', call('LREM', key .. ':logs', 1, oldest))
  end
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
