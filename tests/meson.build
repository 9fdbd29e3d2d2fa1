# SPDX-License-Identifier: GPL-3.0-or-later

support = declare_dependency(
  link_with: static_library(
    'test-support',
    'support/columns.c',
    'support/faults.c',
    'support/figures.c',
    'support/latex.c',
    'support/programs.c',
    'support/scenario.c',
    'support/server.c',
    'support/support.c',
    'support/traces.c',
    dependencies: core,
  ),
  include_directories: include_directories('support'),
  dependencies: core,
)

test_environment = {
  'FAULTLINE_CLI': cli.full_path(),
  'GIO_USE_PROXY_RESOLVER': 'dummy',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  # Gradle, kotlinc and Maven end before the JVM's optimising compiler would pay.
  'JAVA_OPTS': '-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
  'MAVEN_OPTS': '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1:print_summary=1',
}

list_methods = executable('list-methods', 'java/list-methods.c', dependencies: core)
list_tests = executable('list-tests', 'script/list-tests.c', dependencies: core)

subdir('safety')

installed = [application, cli, desktop_file, manual_page, metainfo, mime_types, translations]

test_programs = {
  'base': ['cache', 'csv', 'lock', 'table', 'test-path', 'text', 'time', 'xml'],
  'spectrum': ['metrics', 'properties', 'ranking'],
  'java': ['scanner'],
  'script': ['scripts'],
  'stats': ['inference', 'rating'],
  'formats': [
    'contexts',
    'convert',
    'coverage',
    'fault-files',
    'results',
    'spectra',
    'tallies',
    'test-code',
    'text-matrix',
  ],
  'history': [
    'category',
    'clones',
    'folder-log',
    'javascript',
    'knowledge',
    'main-line',
    'miner',
    'patch',
    'pattern',
    'python',
  ],
  'trackers': ['dates'],
  'faults': ['fault-following', 'fault-lines', 'languages', 'side-by-side'],
  'study': ['handling', 'layout-of-trees', 'stories', 'study', 'undo'],
  'collect': [
    'build-tools',
    'check',
    'collect',
    'command',
    'defects4j',
    'failures',
    'initializers',
    'keeping',
    'kotlin',
    'large-methods',
    'mocha',
    'modern-java',
    'node-frameworks',
    'proposals',
    'pytest',
    'python-benchmarks',
    'recipes',
    'renewal',
    'reproduce',
    'reproduction',
    'run',
    'suites',
  ],
  'regression': ['isolate', 'regressions', 'search'],
  'mutation': ['operators', 'score', 'short-cuts'],
  'experiments': ['assertions', 'soften'],
  'techniques': ['flitsr', 'mutants', 'published', 'report-day'],
  'figures': ['charts', 'contrast', 'figures', 'layout', 'restyling'],
  'report': ['export', 'latex', 'paths', 'report'],
  'safety': ['crashes', 'limits', 'stranger'],
  'install': ['install', 'sandbox'],
  'cli': [
    'bugsjs',
    'choices',
    'commands',
    'compare',
    'corpus',
    'declarations',
    'errors',
    'history',
    'labels',
    'lists',
    'locale',
    'manual',
    'options',
    'saved',
    'times',
  ],
}

# These start early, so that no core is idle at the end.
slowest_programs = ['crashes', 'short-cuts']

foreach suite, names : test_programs
  foreach name : names
    test(
      name,
      executable('test-' + name, suite / 'test-' + name + '.c', dependencies: support),
      suite: suite,
      protocol: 'tap',
      env: test_environment,
      depends: [installed, make_reference, list_methods, list_tests, saboteur],
      priority: name in slowest_programs ? 1 : 0,
      timeout: 900,
    )
  endforeach
endforeach

subdir('fuzz')

read_window = executable(
  'read-window',
  'ui/read-window.c',
  schemas,
  dependencies: window,
  link_whole: core_resource_library,
)

# These wait much, so they run first, while CI's linters can use the time.
# Debian's own Python is the one that has its python3-pyatspi.
foreach name : [
  'bugs',
  'compare',
  'export',
  'forms',
  'german',
  'jobs',
  'labels',
  'names',
  'opening',
  'project',
  'regressions',
  'source',
  'story',
  'suites',
  'techniques',
  'views',
]
  test(
    name,
    find_program('ui/with-display'),
    args: ['/usr/bin/python3', files('ui' / 'test_' + name + '.py')],
    suite: 'ui',
    protocol: 'tap',
    env: test_environment + {'FAULTLINE': application.full_path()},
    depends: [application, cli, read_window, translations],
    priority: 2,
    timeout: 900,
  )
endforeach

executable('make-matrix', 'bench/make-matrix.c', dependencies: dependency('glib-2.0'))
executable('empty-window', 'bench/empty-window.c', dependencies: dependency('libadwaita-1'))
executable(
  'window-tour',
  'bench/window-tour.c',
  schemas,
  dependencies: window,
  link_whole: core_resource_library,
)
