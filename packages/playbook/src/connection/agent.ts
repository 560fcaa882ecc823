import { MAX_OUTPUT_BYTES } from '../limits.js';
import { expandedWord } from './job.js';

/** A POSIX shell can name no others that are free. */
export const WORKER_DESCRIPTORS = [3, 4, 5, 6, 7, 8];
const CLOSE_WORKERS = WORKER_DESCRIPTORS.map((descriptor) => `${descriptor}>&-`).join(' ');

/**
 * The POSIX shell program that runs on each host for as long as its connection lasts. It reads further calls from
 * standard input, runs any number of jobs at once, and ends them all when its input ends: so a closed or lost
 * connection leaves nothing running.
 *
 * Each message that it sends is three fields, each ended by `mark`: `id event detail`, standard output, standard error.
 * A job borrows a slot, which is a pair of named pipes and a pair of files, and is reused to spare processes.
 * A worker is a program that stays, reads requests from a named pipe, and reports to the same queue as jobs do.
 */
export function agentProgram(mark: string, tempFolder = ''): string {
  return `{
_f_mark=${mark}
_f_dir=${expandedWord(tempFolder)}
[ -d "$_f_dir" ] && [ -w "$_f_dir" ] || _f_dir=\${TMPDIR:-/tmp}
# Hidden, so that a task which cleans up with "rm -rf /tmp/*" spares it.
_f_dir=$(mktemp -d "$_f_dir/.factotum.XXXXXXXX") || exit
case $_f_dir in /*) ;; *) _f_dir=$PWD/$_f_dir ;; esac
trap '_f_leave' EXIT
_f_leave() {
  trap '' PIPE HUP
  _f_slot=0
  while [ $_f_slot -lt \${_f_slots:-0} ]; do _f_signal TERM $_f_slot; _f_slot=$((_f_slot + 1)); done
  exec ${CLOSE_WORKERS} 9>&-
  wait
  rm -rf "$_f_dir"
}
trap exit HUP
mkfifo "$_f_dir/queue" "$_f_dir/0.1" "$_f_dir/0.2" || exit

# A command gets a session of its own, so that all its processes can be ended together.
# A shell starts background jobs deaf to INT and QUIT, which a command should not inherit.
if _f_setsid=$(command -v setsid); then
  if _f_env=$(command -v env) && "$_f_env" --default-signal=INT --version >/dev/null 2>&1; then
    _f_exec() { exec "$_f_env" --default-signal=INT,QUIT "$_f_setsid" "$@" 9>&-; }
  else
    _f_exec() { exec "$_f_setsid" "$@" 9>&-; }
  fi
elif _f_perl=$(command -v perl); then
  _f_exec() { exec "$_f_perl" -MPOSIX -e '$SIG{INT} = $SIG{QUIT} = "DEFAULT"; setsid; exec { $ARGV[0] } @ARGV; exit 126' -- "$@" 9>&-; }
else
  echo 'the host needs setsid or perl, so that commands can be ended' >&2
  exit 1
fi

# The one writer to standard output, so that messages never mix.
_f_report() {
  while read -r _f_slot _f_message; do
    _f_at=$_f_dir/$_f_slot
    if [ -s "$_f_at.out" ] || [ -s "$_f_at.err" ]; then
      printf %s "$_f_message$_f_mark"
      [ -s "$_f_at.out" ] && cat "$_f_at.out"
      printf %s "$_f_mark"
      [ -s "$_f_at.err" ] && cat "$_f_at.err"
      printf %s "$_f_mark"
    else
      printf %s "$_f_message$_f_mark$_f_mark$_f_mark"
    fi
  done
}
_f_tell() { echo "none $_f_id $*" >&9; }
_f_note() { _f_tell note "$1"; exit 0; }

# Past the size limit tee cannot write, but reads on, so the command is not disturbed.
_f_keep() {
  trap '' XFSZ
  ulimit -f ${MAX_OUTPUT_BYTES / 512 + 1}
  LC_ALL=C exec tee "$1" 9>&-
}

_f_kill() { kill -$1 -$_f_pid || kill -$1 $_f_pid; pkill -$1 -s $_f_pid; }
# A zombie answers to kill, and in a container nothing may ever collect it.
_f_alive() {
  kill -0 -$_f_pid || return
  _f_states=$(ps -o stat= -g $_f_pid) || return 0
  for _f_state in $_f_states; do case $_f_state in Z*) ;; *) return 0 ;; esac; done
  return 1
}
_f_end() {
  trap '' TERM PIPE
  _f_kill TERM
  _f_tries=0
  while [ $_f_tries -lt 20 ] && _f_alive; do sleep 0.1; _f_tries=$((_f_tries + 1)); done
  _f_kill KILL
  kill $_f_out $_f_err
  wait
  echo "$_f_slot $_f_id done 143" >&9
  exit
}

# A status does not tell a signal from "exit 143", but the shell's report of the job does.
# bash makes one only under job control, and other shells only when asked.
_f_wait() {
  [ -z "\${BASH_VERSION-}" ] || set -m
  wait $_f_pid
  _f_status=$?
  set +m
  [ $_f_status -le 128 ] || [ "\${BASH_VERSION-}" ] || jobs %% >&2
  return 0
}
_f_was_killed() {
  [ $_f_status -gt 128 ] && read -r _f_line <"$_f_at.end" || return
  case $_f_line in *"($_f_status)"* | *"Exit $_f_status"*) return 1 ;; esac
}

_f_job() {
  _f_slot=$1 _f_id=$2 _f_at=$_f_dir/$1 _f_stop= _f_lost=
  trap '_f_stop=1' TERM
  [ -p "$_f_at.2" ] || mkfifo "$_f_at.1" "$_f_at.2" || { _f_tell done unstarted unsaved; exit; }
  _f_keep "$_f_at.out" <"$_f_at.1" &
  _f_out=$!
  _f_keep "$_f_at.err" <"$_f_at.2" &
  _f_err=$!
  _f_body >"$_f_at.1" 2>"$_f_at.2" &
  _f_pid=$!
  trap _f_end TERM
  [ "$_f_stop" ] && _f_end
  _f_wait 2>"$_f_at.end" || _f_wait
  _f_was_killed && _f_tell killed
  # What the command left in the background may hold its output open, and is left to run.
  trap 'kill $_f_out $_f_err; wait; echo "$_f_slot $_f_id done $_f_status" >&9; exit' TERM
  _f_tell exited
  wait $_f_out || _f_lost=unsaved
  wait $_f_err || _f_lost=unsaved
  [ -e "$_f_at.out" ] && [ -e "$_f_at.err" ] || _f_lost=unsaved
  trap '' TERM
  echo "$_f_slot $_f_id done $_f_status $_f_lost" >&9
}

_f_start() {
  [ $1 -lt \${_f_slots:-0} ] || _f_slots=$(($1 + 1))
  (exec ${CLOSE_WORKERS}; _f_job "$@") </dev/null >/dev/null 2>&1 &
  eval "_f_job_$1=$!"
}
_f_signal() { eval "[ -z \\"\\$_f_job_$2\\" ] || kill -$1 \\$_f_job_$2" 2>/dev/null; }
_f_forget() { eval "wait \\$_f_job_$1; _f_job_$1="; }
# Waiting for a subshell makes the shell collect dead jobs, which would otherwise still answer.
_f_check() { (:); _f_signal 0 $1 || echo "none $2 vanished" >&9; }

# Takes an id, a descriptor and a command. The worker ends when the agent closes that descriptor.
_f_hire() {
  _f_id=$1 _f_fd=$2 _f_at=$_f_dir/$1w
  shift 2
  mkfifo "$_f_at.in" || { _f_tell done unstarted; return; }
  (
    exec <"$_f_at.in" >/dev/null 2>&1 ${CLOSE_WORKERS}
    (exec 9>&-; "$@") 2>"$_f_at.err"
    echo "\${_f_id}w $_f_id done $?" >&9
  ) &
  eval "exec $_f_fd>\\"\\$_f_at.in\\""
}
_f_ask() { trap '' PIPE; printf '%s\\n' "$1" 2>/dev/null; trap - PIPE; }

_f_make_room() { [ -d "\${1%/*}" ] || mkdir "\${1%/*}"; }
# Adds bytes to a file, given as a format for printf.
_f_write() {
  { _f_make_room "$3" && printf "$2" >>"$3"; } 2>/dev/null
  echo "none $1 done $?" >&9
}
# The same for the next bytes of the input. None may be left over, for the shell would run them.
_f_receive() {
  echo "none $1 ready" >&9
  { head -c $2 || kill -HUP $$; } | {
    _f_make_room "$3" && cat >>"$3" || { cat >/dev/null; false; }
  } 2>/dev/null
  echo "none $1 done $?" >&9
}

# Takes an id and the number of a function _f_look_N, and remembers the state that it prints: all after the line
# "_f_state", and before it any trace of a setting that a new shell inherits from this one. The rest is chatter.
_f_compare() {
  _f_said=$(exec ${CLOSE_WORKERS} 9>&- </dev/null 2>/dev/null; _f_look_$2)
  _f_answer="$1 done $?" _f_now= _f_kept= _f_separators=$IFS IFS='
'
  set -f
  for _f_line in $_f_said; do
    case $_f_kept$_f_line in _f_state*) _f_kept=_f_state ;; *ulimit* | *umask* | *PATH* | *LANG*) ;; *) continue ;; esac
    _f_now=$_f_now$IFS$_f_line
  done
  set +f
  IFS=$_f_separators
  eval "_f_was=\\$_f_seen_$2 _f_seen_$2=\\$_f_now"
  [ "$_f_now" != "$_f_was" ] || _f_answer="$_f_answer same"
  echo "none $_f_answer" >&9
}

_f_any() {
  for _f_at; do if [ -e "$_f_at" ] || [ -h "$_f_at" ]; then return 0; fi; done
  return 1
}

# Finds a program as execvp does: builtins and functions do not count.
_f_find() {
  _f_why=missing
  case $1 in */*) _f_rest=: ;; *) _f_rest=$PATH: ;; esac
  while [ "$_f_rest" ]; do
    _f_at=\${_f_rest%%:*} _f_rest=\${_f_rest#*:}
    _f_at=\${_f_at:+$_f_at/}$1
    [ -f "$_f_at" ] && [ -x "$_f_at" ] && return
    [ "$1" ] && [ -e "$_f_at" ] && _f_why=denied
  done
  _f_note $_f_why
}

# After _f_find. execvp would hand a script without "#!" to a shell. A binary has a byte of 2 or 3 in its header.
_f_runnable() {
  _f_known=$_f_dir/checked.\${_f_at##*/}
  [ "$_f_known" -nt "$_f_at" ] && read -r _f_line <"$_f_known" && [ "$_f_line" = "$_f_at" ] && return
  [ -r "$_f_at" ] || return
  IFS= read -r _f_line <"$_f_at"
  case $_f_line in '#!'* | *[\x02\x03]*) ;; *) _f_note no-format ;; esac
  # A shell reads a byte at a time, so the system's own programs, which seldom change, are read only once.
  case $_f_at in /bin/* | /sbin/* | /usr/bin/* | /usr/sbin/*) echo "$_f_at" 2>/dev/null >"$_f_known" ;; esac
}

_f_report <"$_f_dir/queue" &
exec 9>"$_f_dir/queue"
printf '%s\\n' "$_f_dir"
printf %s "$_f_mark"
}
`.replace(/^ *#.*\n/gm, '');
}
