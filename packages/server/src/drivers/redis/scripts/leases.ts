// Owning a run, and the messages that reach its owner.
import { LIMITS } from '../../../model/limits.js';

export const LEASE_SCRIPTS = {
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
        for _, entry in ipairs(write.logs) do putLog(write.id, entry) end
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
      local saying = letter.signal and letter.key .. (letter.digest or '')
      if not status or status == 'succeeded' or status == 'cancelled' then
        local function had(member) return letter.signal and call('SISMEMBER', key .. ':signals', member) == 1 end
        return { had(saying) and 'stored' or had(letter.key) and 'outrun' or 'ended', false, false, false }
      end
      local first = letter.key and call('HGET', key .. ':mail', letter.key) or false
      if first or not letter.key then return { 'stored', owner, first, false } end
      if letter.signal then
        signals, bytes = (signals or 0) + 1, (bytes or 0) + #letter.json
        if signals > ${LIMITS.signals} or bytes > ${LIMITS.signalBytes} then return { 'full' } end
        call('HSET', key, 'signals', signals, 'signalBytes', bytes)
        call('SADD', key .. ':signals', letter.key, saying)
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
};
