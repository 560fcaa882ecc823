"""For Ansible's side of a comparison. It spares Ansible work that has no bearing on what a playbook does."""
import atexit, gc, hashlib, marshal, os, sys, tempfile, time, zipimport

# These processes are short, and collecting would copy the pages that their forks share.
gc.disable()
atexit.register(gc.freeze)

# Ansible looks for its workers' results a thousand times a second, and only a config file could tell it otherwise.
sleep = time.sleep
time.sleep = lambda seconds: sleep(max(seconds, 0.01))

make_folder = tempfile.mkdtemp


def make_folder_with_modules(*args, **options):
    """Each run would pack the same modules anew, in a temporary folder of its own."""
    made = make_folder(*args, **options)
    if os.path.basename(made).startswith("ansible-local-"):
        packed = os.environ["TEST_PACKED_MODULES"]
        os.makedirs(packed, exist_ok=True)
        os.symlink(packed, os.path.join(made, "ansiballz_cache"))
    return made


tempfile.mkdtemp = make_folder_with_modules

# Each task would compile the same zipped files anew.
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
