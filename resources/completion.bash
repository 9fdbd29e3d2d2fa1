# Completion for faultline and faultline-cli. Commands and options come from their own help.
# shellcheck shell=bash

_faultline_offer() {
  mapfile -t COMPREPLY < <(grep -v '^$' | awk -v start="$cur" 'index($0, start) == 1 || start == ""')
}

_faultline_words() {
  _faultline_offer < <(printf '%s\n' "$@")
}

# The first column of a table. Names from a study are text, so they are quoted and never expanded.
_faultline_column() {
  "$1" "${@:2}" --format csv 2>/dev/null | sed '1d; s/,.*//'
}

_faultline_from_study() {
  local word

  for word in "${words[@]:1}"; do
    word=${word/#\~\//$HOME/}
    if [[ -f $word/study.faultline ]]; then
      _faultline_offer < <(_faultline_column "$cli" bugs "$word" | sed "$1" | sort -uV)
      compopt -o filenames 2>/dev/null
      return 0
    fi
  done
}

# Fails for an option that takes no value.
_faultline_value() {
  case $prev in
    --aggregate) _faultline_words coverage best-line ;;
    --against | --group) _faultline_words all pattern-{1..4} only-{3,4} clean ;;
    --assertions) _faultline_words soft cut ;;
    --bug | -b) _faultline_from_study '' ;;
    --by)
      case ${words[1]} in
        score | scores | export) _faultline_words operator depth class subject ;;
        *) _faultline_words fix-pattern category ;;
      esac
      ;;
    --category) _faultline_words new-test co-evolution new-assertion logic other ;;
    --convention) _faultline_words standard gzoltar bugsjs ;;
    --format | -f) _faultline_words table csv json latex markdown ;;
    --formula) _faultline_offer < <(_faultline_column "$cli" formulas) ;;
    --granularity) _faultline_words file hunk ;;
    --level) _faultline_words line method class file ;;
    --metric) _faultline_words first mean exam ;;
    --preset) _faultline_words {acm,ieee}-{single,double} slide ;;
    --project | -p) _faultline_from_study 's/-[^-]*$//' ;;
    --require) _faultline_words failing evidence ;;
    --rule) _faultline_words paper strict ;;
    --significance) [[ ${words[1]} != score* ]] && _faultline_words versions formulas groups ;;
    --ties) _faultline_words best average worst expected ;;
    --to) _faultline_words gzoltar tcm packed ;;
    --unit) _faultline_words mutant class subject ;;
    --unrelated) _faultline_words drop keep ;;
    --unset) [[ ${words[1]} == add ]] && _faultline_words vbuggy faults ;;
    --version) _faultline_words fixed vd4j vbuggy vblind ;;
    --view) _faultline_words overview tables checklist timeline source compare tests label agreement regressions scores assertions ;;
    *) return 1 ;;
  esac
}

_faultline_options() {
  _faultline_offer < <(LC_ALL=C.UTF-8 "$@" --help 2>/dev/null |
    sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
}

_faultline() {
  # shellcheck disable=SC2034
  local cur prev words cword split program=${1/#\~\//$HOME/}
  local cli=${program%-cli}-cli

  _init_completion -s || return

  if [[ $program == "$cli" ]] && ((cword == 1)); then
    _faultline_offer < <(LC_ALL=C.UTF-8 "$cli" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
  elif _faultline_value; then
    :
  elif [[ $cur == -* && $program == "$cli" ]]; then
    _faultline_options "$cli" "${words[1]}"
  elif [[ $cur == -* ]]; then
    _faultline_options "$program"
  elif [[ ${words[1]} == import ]] && ((cword == 2)); then
    _faultline_words replication defects4j bugsjs csv rankings
  elif [[ ${words[1]} == export ]] && ((cword == 3)); then
    _faultline_offer < <("$cli" export --help | sed -nE '/^[A-Z]+: /{s///; s/, /\n/g; p}')
  else
    _filedir
  fi
}

complete -F _faultline faultline faultline-cli
