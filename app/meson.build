# SPDX-License-Identifier: GPL-3.0-or-later

subdir('cli')

cli = executable(
  'faultline-cli',
  cli_sources,
  dependencies: core,
  link_whole: core_resource_library,
  install: true,
)

make_reference = executable('make-reference', 'cli/make-reference.c', dependencies: core)

app_sources = files(
  'fl-application.c',
  'fl-bug-list.c',
  'fl-editor.c',
  'fl-job-bar.c',
  'fl-study-view.c',
  'fl-view-options-button.c',
  'fl-warm-up.c',
  'fl-welcome.c',
  'fl-window-actions.c',
  'fl-window-run.c',
  'fl-window.c',
)

subdir('pages')
subdir('dialogs')

# The window is a library so that its benchmark can drive it.
window = declare_dependency(
  link_with: static_library('faultline-window', app_sources, dependencies: widgets),
  include_directories: include_directories('.'),
  dependencies: widgets,
)

application = executable(
  'faultline',
  'main.c',
  schemas,
  dependencies: window,
  link_whole: core_resource_library,
  install: true,
)
