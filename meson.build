# SPDX-License-Identifier: GPL-3.0-or-later

project(
  'faultline',
  'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'io.github.faultline.Faultline'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', 'faultline')
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('PROGRAM_FOLDER', get_option('prefix') / get_option('bindir'))

# The programs find their data from their own folder.
up = ''
foreach part : get_option('bindir').split('/')
  up = up / '..'
endforeach
if get_option('bindir').startswith('/')
  up = get_option('prefix')
endif
config.set_quoted('LOCALE_FOLDER', up / get_option('localedir'))
config.set_quoted('SCHEMA_FOLDER', up / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

# Debian 12 is the oldest platform. Pinning both bounds turns any newer call into a warning.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Faultline"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # A fused multiply-add would make a score depend on the processor.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

root_include = include_directories('.')

subdir('po')
subdir('resources')
subdir('core')
subdir('widgets')
subdir('app')
subdir('docs')
if get_option('tests')
  subdir('tests')
endif
