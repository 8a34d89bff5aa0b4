#!/bin/sh
# To double-click on macOS. It does what `python3 start.py` does.
cd "$(dirname "$0")" || exit
python3 start.py "$@" && exit
status=$?
# The terminal would close, and the reason with it.
printf '\nPress Enter to close. / Enter schließt das Fenster. '
read -r _
exit "$status"
