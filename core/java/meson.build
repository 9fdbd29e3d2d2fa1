# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-java-code.c',
  'fl-java-file.c',
  'fl-java-fit.c',
  'fl-java-member.c',
  'fl-java-uses.c',
)
