# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-category.c',
  'fl-history.c',
  'fl-knowledge.c',
  'fl-lineage.c',
  'fl-miner.c',
  'fl-pattern.c',
  'fl-presence.c',
  'fl-support-tracer.c',
  'fl-touched-tests.c',
)
