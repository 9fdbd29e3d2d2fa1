# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-command-line.c',
  'fl-command.c',
  'fl-export-options.c',
  'fl-invocation.c',
  'fl-isolate-options.c',
  'fl-option-rules.c',
  'fl-option.c',
  'fl-sbfl-score-options.c',
  'fl-spectrum-input.c',
  'fl-timeline-input.c',
)
