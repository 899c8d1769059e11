#!/bin/sh
# Puts Twenty-Nine in this user's applications menu.
set -eu
cd "$(dirname "$0")"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
program="$HOME/.local/bin/twentynine"
entry="$data/applications/twentynine.desktop"

install -D -m 755 twentynine "$program"
install -D -m 644 twentynine.png "$data/icons/twentynine.png"
mkdir -p "$data/applications"
# ~/.local/bin may not be on the desktop's PATH, so the entry gets the whole path, escaped as it requires.
quoted=$(printf '%s' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' twentynine.desktop
    printf 'Exec="%s"\n' "$quoted"
} >"$entry"
printf 'Installed. To remove it, delete:\n  %s\n  %s\n  %s\n' "$program" "$entry" "$data/icons/twentynine.png"
