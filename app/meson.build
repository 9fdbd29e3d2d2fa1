subdir('cli')

cli = executable(
  'faultline-cli',
  cli_sources,
  dependencies: core,
  link_whole: core_resource_library,
  install: true,
)

app_sources = files(
  'fl-application.c',
  'fl-bug-list.c',
  'fl-compare-page.c',
  'fl-page.c',
  'fl-source-page.c',
  'fl-timeline-page.c',
  'fl-window-actions.c',
  'fl-window-jobs.c',
  'fl-window.c',
)

# The window is a library so that its tests can drive it.
window = declare_dependency(
  link_with: static_library('faultline-window', app_sources, dependencies: widgets),
  include_directories: include_directories('.'),
  dependencies: widgets,
)

executable(
  'faultline',
  'main.c',
  dependencies: window,
  link_whole: core_resource_library,
  install: true,
)
