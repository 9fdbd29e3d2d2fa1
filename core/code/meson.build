# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-brace-parser.c',
  'fl-code-builder.c',
  'fl-code-flow.c',
  'fl-code-words.c',
  'fl-code.c',
  'fl-measured-file.c',
  'fl-python-parser.c',
)
