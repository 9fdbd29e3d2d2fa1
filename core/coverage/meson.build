# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-coverage-layout.c',
  'fl-coverage.c',
  'fl-gradle-names.c',
  'fl-outcomes.c',
  'fl-pairing.c',
  'fl-set-ups.c',
  'fl-source-path.c',
  'fl-thrown-lines.c',
)
