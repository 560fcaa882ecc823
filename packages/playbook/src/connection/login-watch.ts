import { shellQuote } from '../template/python-text.js';
import { becomeCommand } from './become.js';
import { runDirectly } from './direct.js';
import type { Session } from './session.js';
import type { Become } from './settings.js';

/** Shell code that prints what a process passes on to those that it starts. */
const INHERITANCE = 'export -p; umask; ulimit -a';
const NEEDS_SSHD = 99;

/** Whether a file is missing, or starts by leaving unless the shell is interactive, as most systems' own do. */
const IS_IDLE = `_f_is_idle() {
  [ -e "$1" ] || return 0
  _f_code=
  while read -r _f_line; do
    case $_f_line in '#'* | '') continue ;; esac
    _f_code="$_f_code$_f_line "
    case $_f_code in
      '[ -z "$PS1" ] && return ' | '[ -z "\${PS1-}" ] && return ' | '[[ $- != *i* ]] && return ') return 0 ;;
      'case $- in *i*) ;; *) return;; esac ') return 0 ;;
      'case $- in '*) ;;
      *) return 1 ;;
    esac
  done <"$1"
  [ -z "$_f_code$_f_line" ]
}`;

/**
 * Starts the login shell as sshd would, unless it has nothing to set up. The mask, the limits and the
 * variables that it is given cannot be taken back to sshd's, so the trace tells whether the shell still sets them.
 */
const LOGIN = `${IS_IDLE}
cd "$HOME"
case $SHELL in */sh | */ash | */bash | */dash | */ksh | */zsh) ;; *) exit ${NEEDS_SSHD} ;; esac
[ -e .ssh/rc ] || [ -e .ssh/environment ] || [ -e /etc/ssh/sshrc ] && exit ${NEEDS_SSHD}
case $SHELL:\${BASH_ENV-} in
  */bash:) _f_is_idle .bashrc && _f_is_idle /etc/bash.bashrc && _f_is_idle /etc/bash/bashrc && exit ;;
esac
exec env -i HOME="$HOME" USER="$USER" LOGNAME="$LOGNAME" SHELL="$SHELL" PATH="$PATH" LANG="$LANG" \\
  SSH_CLIENT="$SSH_CLIENT" SSH_CONNECTION="$SSH_CONNECTION" \${BASH_ENV:+"BASH_ENV=$BASH_ENV"} \\
  "$SHELL" -xc 'set +x; echo; echo _f_state; ${INHERITANCE}' 2>&1`;

/** Tells whether what a new session would set up has changed since the last call. The first call says that it has. */
export type Watch = () => Promise<boolean>;

/** Watches what the login shell and sshd set up for each session. `keeper` is a session of the user who logged in. */
export function watchLogin(keeper: Session): Watch {
  const compare = keeper.comparison(LOGIN);
  let last: string | undefined;
  const askSshd = async (): Promise<string | undefined> => {
    const command = `/bin/sh -c 'echo _f_state; ${INHERITANCE}'`;
    const { stdout } = await runDirectly(keeper.sharedTarget!, { command }, keeper.ended);
    return stdout.bytes.toString().split('_f_state')[1];
  };
  return async () => {
    const { isSame, status } = await compare();
    const before = last;
    last = status === NEEDS_SSHD ? await askSshd() : undefined;
    return !isSame || last !== before;
  };
}

/** Watches what sudo or its like sets up each time that it runs, such as groups, limits and PAM's variables. */
export function watchBecoming(keeper: Session, become: Become): Watch {
  const command = becomeCommand(become, `echo; echo _f_state; id; ${INHERITANCE}`, '');
  const answer = become.password ? `printf '%s\\n' ${shellQuote(become.password.replace(/\n$/, ''))} | ` : '';
  const compare = keeper.comparison(`${answer}${command}`);
  return async () => {
    const { isSame, status } = await compare();
    return !isSame || status !== 0;
  };
}
