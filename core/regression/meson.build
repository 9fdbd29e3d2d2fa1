# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-delta.c',
  'fl-isolation.c',
  'fl-search.c',
  'fl-trial.c',
)
