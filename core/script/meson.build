# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-doctest.c',
  'fl-js-cases.c',
  'fl-js-declarations.c',
  'fl-js-scanner.c',
  'fl-js-syntax.c',
  'fl-python-scanner.c',
  'fl-python-syntax.c',
  'fl-script-code.c',
  'fl-script-scan.c',
  'fl-script-uses.c',
  'fl-script.c',
  'fl-titles.c',
)
