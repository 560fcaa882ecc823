"""For Ansible's side of a comparison. Its modules compile the same zipped files anew for every task, so this keeps the code."""
import atexit, gc, hashlib, marshal, os, sys, time, zipimport

# These processes are short, and collecting would copy the pages that their forks share.
gc.disable()
atexit.register(gc.freeze)

# Ansible looks for its workers' results a thousand times a second, and only a config file could tell it otherwise.
sleep = time.sleep
time.sleep = lambda seconds: sleep(max(seconds, 0.01))

folder = os.path.join(os.path.dirname(__file__), "../../../node_modules/.cache/ansible-code")
os.makedirs(folder, exist_ok=True)
compile_source = zipimport._compile_source


def compile_once(pathname, source):
    key = hashlib.sha1(sys.version.encode() + source).hexdigest()
    path = os.path.join(folder, key)
    if not os.path.exists(path):
        partial = f"{path}.{os.getpid()}"
        with open(partial, "wb") as file:
            file.write(marshal.dumps(compile_source(pathname, source)))
        os.replace(partial, path)
    with open(path, "rb") as file:
        return marshal.loads(file.read())


zipimport._compile_source = compile_once
