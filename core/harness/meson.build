# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-build.c',
  'fl-confinement.c',
  'fl-failures.c',
  'fl-framework.c',
  'fl-harness.c',
  'fl-host.c',
  'fl-process-group.c',
)
