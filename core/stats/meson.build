# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-rank-tests.c',
  'fl-sampling.c',
  'fl-statistics.c',
)
