/**
 * The Python that runs filters and tests in Ansible's own template engine, on the controller. Each line in is a call
 * and each line out its answer, both spelt as Python's literals.
 */
export const PLUGIN_PROGRAM = `
import collections.abc as abc, datetime, os, sys

sys.path = [path for path in sys.path if path]
sys.dont_write_bytecode = True
# What a plugin reads or prints must not mix with the calls.
calls, answers = open(os.dup(0), encoding="utf8"), open(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

from ansible.plugins import loader
from ansible.template import Templar, trust_as_template

loader.init_plugin_loader()
NAMES = {"__builtins__": {}, "datetime": datetime, "inf": float("inf"), "nan": float("nan")}


def plain(value):
    if value is None or isinstance(value, bool):
        return value
    for kind in int, float, str:
        if isinstance(value, kind):
            return kind(value)
    if isinstance(value, abc.Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    raise TypeError("a result of the type %s is not supported" % type(value).__name__)


def answer(kind, name, positional, named):
    plugin = getattr(loader, kind + "_loader").get(name)
    if plugin and getattr(getattr(plugin.j2_function, "jinja_pass_arg", None), "name", "") == "context":
        raise TypeError("it reads the task's variables, which is not supported")
    expression = "subject %s %s(*more, **named)" % ("|" if kind == "filter" else "is", name)
    templar = Templar(variables={"subject": positional[0], "more": positional[1:], "named": named})
    return plain(templar.evaluate_expression(trust_as_template(expression)))


for line in calls:
    try:
        reply = [True, answer(*eval(line, NAMES))]
    except Exception as error:
        reply = [False, str(error)]
    print(ascii(reply), file=answers, flush=True)
`;
