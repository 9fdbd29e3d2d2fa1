# Completion for faultline and faultline-cli. "faultline-cli --complete" supplies the choices.
# shellcheck shell=bash
#
# SPDX-License-Identifier: GPL-3.0-or-later

# Offers the lines of its input that start with the word being typed. Names from a study are text,
# so they are quoted and never expanded.
_faultline_offer() {
  mapfile -t COMPREPLY < <(grep -v '^$' | awk -v start="$cur" 'index($0, start) == 1 || start == ""')
  compopt -o filenames 2>/dev/null
}

_faultline() {
  local cur prev words cword split choices program=${1/#\~\//$HOME/}
  local cli=${program%-cli}-cli before=()

  _init_completion -s || return

  before=("${words[@]:1:cword-1}")
  before=("${before[@]/#\~\//$HOME/}")
  [[ $split == true ]] && before+=("$prev")

  # The window's other options take the same values as those of "rank".
  if [[ $program == "$cli" ]]; then
    choices=$("$cli" --complete "${before[@]}" "$cur")
  elif [[ $prev == --view ]]; then
    choices=$(printf '%s\n' overview tables checklist timeline source compare tests label agreement \
      regressions scores assertions)
  elif [[ $cur == -* ]]; then
    choices=$(LC_ALL=C.UTF-8 "$program" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  else
    choices=$("$cli" --complete rank "${before[@]}" "$cur")
  fi || {
    _filedir
    return
  }

  _faultline_offer <<<"$choices"
}

complete -F _faultline faultline faultline-cli
