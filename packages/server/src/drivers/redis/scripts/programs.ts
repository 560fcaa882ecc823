// Registered functions, saved programs, and their versions.
export const PROGRAM_SCRIPTS = {
  putServices: `
    for i = 1, #input.fields, 2 do call('HSET', P .. 'services', input.fields[i], input.fields[i + 1]) end
    call('SET', P .. 'servicesVersion', input.version)`,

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
};
