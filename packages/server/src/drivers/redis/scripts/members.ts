// The live nodes.
export const MEMBER_SCRIPTS = {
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
};
