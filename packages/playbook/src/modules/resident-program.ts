/**
 * The Python that stays on a host and forks for each call of a module, so that Ansible's code is imported only once.
 * A fork costs more than most modules do, so the calls that are marked `tidy` share one, the runner, when it is free.
 * It is a worker of the agent, and gets the agent's folder and a folder for Python files.
 */
export const RESIDENT_PROGRAM = `
import gc
# Only the forks make garbage worth collecting.
gc.disable()
import atexit, binascii, contextlib, importlib.util, json, os, select, signal, site, sys, time, traceback, types, zlib

folder, library = sys.argv[1:]
sys.path[0] = library
sys.dont_write_bytecode, sys.pycache_prefix = False, None
queue = os.open(folder + "/queue", os.O_WRONLY)
woken, waker = os.pipe()
running, compiled = {}, {}
runner = None


def bytes_of(archive):
    if "base64" in archive:
        return binascii.a2b_base64(archive["base64"])
    with open(archive["path"], "rb") as file:
        return file.read()


def install(archive):
    files = json.loads(zlib.decompress(bytes_of(archive)).decode())
    for path, source in files:
        path = os.path.join(library, path)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path + ".new", "wb") as file:
            file.write(source.encode("latin1"))
        os.replace(path + ".new", path)
    importlib.invalidate_caches()


def preload(names):
    for name in set(names) - set(sys.modules):
        importlib.import_module(name)


def imports_file(call):
    return "%s/%s.imports" % (library, call["module"])


def note_imports(call):
    if os.path.exists(imports_file(call)):
        return
    # Only Python's own library: what else can be imported may change as tasks install things.
    standard = getattr(sys, "stdlib_module_names", ())
    with open(imports_file(call), "w") as file:
        file.write(" ".join(name for name in sys.modules if name.partition(".")[0] in standard))


def prepare(call):
    name = call["module"]
    if name not in compiled:
        spec = importlib.util.find_spec(name)
        compiled[name] = spec, spec.loader.get_data(spec.origin)
        # If it fails, the fork meets the error again and reports it as the module's.
        with contextlib.suppress(SyntaxError):
            compiled[name] = spec, compile(compiled[name][1], spec.origin, "exec")
    elif os.path.exists(imports_file(call)):
        with open(imports_file(call)) as file, contextlib.suppress(ImportError):
            preload(file.read().split())


def package_folders():
    paths = site.getsitepackages() + [site.getusersitepackages()]
    return [os.path.isdir(path) and os.stat(path).st_mtime_ns for path in paths]


def name_service():
    with contextlib.suppress(OSError):
        return os.stat("/etc/nsswitch.conf").st_mtime_ns


def fork(work):
    # Or each fork's collector would touch, and so copy, all that it shares.
    getattr(gc, "freeze", gc.collect)()
    pid = os.fork()
    if pid:
        return pid
    status = 1
    try:
        gc.enable()
        os.setsid()
        signal.set_wakeup_fd(-1)
        for descriptor in [queue, woken, waker] + ([runner.calls, runner.ends] if runner else []):
            os.close(descriptor)
        for number in signal.SIGCHLD, signal.SIGINT, signal.SIGQUIT:
            signal.signal(number, signal.SIG_DFL)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        status = work()
    finally:
        os._exit(status)


def run(call):
    os.environ.update(call["environment"])
    time.tzset()
    # An earlier task may have installed what this module needs.
    if package_folders() != first_package_folders:
        site.main()
        importlib.invalidate_caches()
    basic = sys.modules["ansible.module_utils.basic"]
    basic._ANSIBLE_ARGS, basic._ANSIBLE_PROFILE = call["arguments"].encode(), "legacy"
    spec, code = compiled[call["module"]]
    main = sys.modules["__main__"] = importlib.util.module_from_spec(spec)
    sys.argv[:] = [spec.origin]
    # A module that starts again under another Python reads the last two.
    vars(main).update(__name__="__main__", _module_fqn=spec.name, _modlib_path=library)
    exec(code, vars(main))


def exit_status(call):
    try:
        run(call)
    except SystemExit as exit:
        if exit.code is None or isinstance(exit.code, int):
            return exit.code or 0
        print(exit.code, file=sys.stderr)
    except BaseException:
        traceback.print_exc()
    return 1


def perform(call):
    for number, stream in (1, "out"), (2, "err"):
        # A new file, since what an earlier module left running may still hold the old one.
        path = "%s/%s.%s" % (folder, call["slot"], stream)
        with contextlib.suppress(FileNotFoundError):
            os.unlink(path)
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT)
        os.dup2(descriptor, number)
        os.close(descriptor)
    status = exit_status(call)
    atexit._run_exitfuncs()
    # Closes the files that the module has left open.
    sys.modules.pop("__main__")
    gc.collect()
    sys.stdout.flush()
    sys.stderr.flush()
    note_imports(call)
    return status


def perform_in_turn(calls, ends):
    warnings = sys.modules["ansible.module_utils.common.warnings"]
    umask = os.umask(0)
    for line in open(calls, "rb"):
        call = json.loads(line.decode())
        os.umask(umask)
        warnings._global_warnings.clear()
        warnings._global_deprecations.clear()
        if call["module"] not in compiled:
            importlib.invalidate_caches()
            prepare(call)
        status = perform(call)
        # A module that has failed may have stopped anywhere, so no other follows it.
        if status:
            return status
        os.write(ends, b".")
    return 0


def hire_runner():
    global runner
    (its_calls, calls), (ends, its_ends) = os.pipe(), os.pipe()
    runner = types.SimpleNamespace(calls=calls, ends=ends, name_service=name_service())
    runner.pid = fork(lambda: perform_in_turn(its_calls, its_ends))
    os.close(its_calls)
    os.close(its_ends)


def dismiss_runner():
    global runner
    os.close(runner.calls)
    os.close(runner.ends)
    if runner.pid not in running:
        os.waitpid(runner.pid, 0)
    runner = None


def start(call):
    if not call.get("tidy") or (runner and runner.pid in running):
        prepare(call)
        running[fork(lambda: perform(call))] = call
        return
    # An older C library reads only once where users and groups are looked up.
    if runner and runner.name_service != name_service():
        dismiss_runner()
    if not runner:
        hire_runner()
    running[runner.pid] = call
    with contextlib.suppress(BrokenPipeError), open(runner.calls, "wb", closefd=False) as calls:
        calls.write(json.dumps(call).encode() + b"\\n")


def report(call, status):
    path = "%s/%s" % (folder, call["slot"])
    line = "%s %s done %d" % (call["slot"], call["id"], status)
    try:
        with open(path + ".out", "rb") as file:
            result = file.read(select.PIPE_BUF).decode("latin1")
        # A short result fits in the report, which spares the agent a process.
        brief = "none %s done 0 result %s" % (call["id"], result.strip())
        fits = len(result) + len(line) + 20 < select.PIPE_BUF and brief.isprintable() and max(brief) <= "~"
        if fits and status == 0 and os.path.getsize(path + ".err") == 0:
            line = brief
    except OSError:
        line += " unsaved"
    os.write(queue, (line + "\\n").encode())


def reap():
    for pid in list(running):
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended:
            if runner and runner.pid == pid:
                dismiss_runner()
            report(running.pop(pid), 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


def signal_groups(pids, number):
    for pid in list(pids):
        try:
            os.killpg(pid, number)
        except OSError:
            if pid in running:
                os.kill(pid, number)
            else:
                pids.remove(pid)


def end(pids):
    signal_groups(pids, signal.SIGTERM)
    for _ in range(100):
        if pids:
            time.sleep(0.02)
            reap()
            signal_groups(pids, 0)
    signal_groups(pids, signal.SIGKILL)


def serve(request):
    if "stop" in request:
        return end([pid for pid, call in running.items() if call["id"] == request["stop"]])
    if "archive" in request:
        install(request["archive"])
        # Each fork inherits these, so their compiled code need not be saved.
        sys.dont_write_bytecode = True
        preload(request["shared"])
        sys.dont_write_bytecode = False
    start(request)


def requests():
    """Reaps forks while it waits. The signal leaves a byte in a pipe, so none is missed, whenever it comes."""
    unread = bytearray()
    while True:
        ready = select.select([0, woken] + ([runner.ends] if runner else []), [], [])[0]
        if runner and runner.ends in ready:
            if os.read(runner.ends, 1):
                report(running.pop(runner.pid), 0)
            else:
                dismiss_runner()
        if woken in ready:
            os.read(woken, 4096)
            reap()
        if 0 in ready:
            piece = os.read(0, 65536)
            if not piece:
                return
            unread += piece
            if b"\\n" in piece:
                *lines, unread = unread.split(b"\\n")
                yield from (json.loads(line.decode()) for line in lines)


first_package_folders = package_folders()
os.set_blocking(waker, False)
signal.set_wakeup_fd(waker)
signal.signal(signal.SIGCHLD, lambda *_: None)
signal.pthread_sigmask(signal.SIG_SETMASK, [])
try:
    for request in requests():
        serve(request)
except BaseException:
    traceback.print_exc()
end(list(running))
os._exit(1)
`;
