#!/bin/sh
# To double-click on Linux. It does what `python3 start.py` does, in a terminal.
start="$(cd "$(dirname "$0")" && pwd)/Skatwerk.command"
if [ ! -t 0 ]; then
  # Without a terminal, nobody could see Skatwerk or stop it.
  for terminal in x-terminal-emulator konsole xterm; do
    command -v "$terminal" >/dev/null && exec "$terminal" -e "$start" "$@"
  done
  for terminal in gnome-terminal ptyxis kgx; do
    command -v "$terminal" >/dev/null && exec "$terminal" -- "$start" "$@"
  done
fi
exec "$start" "$@"
