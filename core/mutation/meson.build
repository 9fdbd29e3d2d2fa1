# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-mutant-ranking.c',
  'fl-mutation-file.c',
  'fl-mutation-run.c',
  'fl-sbfl-score-samples.c',
  'fl-sbfl-score-tables.c',
)
