# SPDX-License-Identifier: GPL-3.0-or-later

core_sources += files(
  'fl-ant-build.c',
  'fl-build-tool.c',
  'fl-driver.c',
  'fl-java-build.c',
  'fl-java-module.c',
  'fl-java-modules.c',
  'fl-java-project.c',
  'fl-jdk.c',
  'fl-junit-fix-runs.c',
  'fl-junit-run.c',
  'fl-kotlin.c',
  'fl-libraries.c',
  'fl-message.c',
  'fl-module-description.c',
  'fl-module-runs.c',
  'fl-module-view.c',
  'fl-rebuilt-tests.c',
  'fl-shared-state.c',
  'fl-toolchain.c',
  'fl-treated-run.c',
)
