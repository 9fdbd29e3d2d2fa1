# SPDX-License-Identifier: GPL-3.0-or-later

core_dependencies = [
  dependency('gio-unix-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  dependency('libarchive'),
  dependency('libgit2', version: '>= 1.5'),
  dependency('libsoup-3.0', version: '>= 3.2'),
  dependency('pangocairo'),
  dependency('cairo-pdf'),
  dependency('libdeflate'),
  dependency('libxml-2.0', version: '>= 2.9', include_type: 'system'),
  dependency('icu-uc'),
  cc.find_library('m', required: false),
]

# A folder uses only those above it.
core_sources = []
registries = []
subdir('base')
subdir('syntax')
subdir('tables')
subdir('spectrum')
subdir('java')
subdir('script')
subdir('code')
subdir('stats')
subdir('coverage')
subdir('lists')
subdir('formats')
subdir('git')
subdir('test-code')
subdir('history')
subdir('faults')
subdir('regression')
subdir('mutation')
subdir('trackers')
subdir('study')
subdir('results')
subdir('techniques')
subdir('analysis')
subdir('edits')
subdir('importers')
subdir('harness')
subdir('jvm')
subdir('frameworks')
subdir('collect')
subdir('checks')
subdir('experiments')
subdir('canvas')
subdir('charts')
subdir('exhibits')
subdir('figures')
subdir('study-tables')
subdir('report')
subdir('dispatch')
subdir('commands')
subdir('model')

# A registry lists the things of one kind, such as the commands, and each is a file of its own. The
# entry 'rank' of the kind 'command' is the file fl-rank-command.c, which defines the constant
# fl_rank_command. The generated array fl_commands points to each entry in order, and ends in NULL.
foreach registry : registries
  kind = registry['kind']
  declarations = []
  pointers = []
  foreach entry : registry['entries']
    stem = 'fl-@0@-@1@'.format(entry, kind)
    core_sources += files(registry['folder'] / stem + '.c')
    declarations += 'extern const @0@ @1@;'.format(registry['type'], stem.underscorify())
    pointers += '&' + stem.underscorify()
  endforeach

  core_sources += configure_file(
    input: 'fl-registry.c.in',
    output: 'fl-@0@-registry.c'.format(kind),
    configuration: {
      'HEADER': registry['header'],
      'TYPE': registry['type'],
      'ARRAY': 'fl_@0@s'.format(kind.underscorify()),
      'DECLARATIONS': '\n'.join(declarations),
      'POINTERS': ', '.join(pointers),
    },
  )
endforeach

# A study stores what an importer says under the importer's name. FlOrigin has constants for the
# first four, and this header gives it the others.
further_origins = []
foreach name : importers
  if name not in ['replication', 'defects4j', 'bugsjs', 'csv']
    further_origins += '"@0@",'.format(name)
  endif
endforeach
configure_file(
  output: 'fl-further-origins.h',
  configuration: {
    'FL_N_FURTHER_ORIGINS': further_origins.length(),
    'FL_FURTHER_ORIGIN_NAMES': ' '.join(further_origins),
  },
)

core_include = [root_include, include_directories('.')]

# Nothing refers to the resources, so a linker would leave them out of a plain library.
core_resource_library = static_library(
  'faultline-core-resources',
  core_resources,
  dependencies: core_dependencies,
)

core = declare_dependency(
  link_with: static_library(
    'faultline-core',
    core_sources,
    include_directories: core_include,
    dependencies: core_dependencies,
  ),
  include_directories: core_include,
  dependencies: core_dependencies,
)
