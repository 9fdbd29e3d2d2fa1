project(
  'faultline',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
cc = meson.get_compiler('c')
app_id = 'io.github.faultline.Faultline'

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', 'faultline')
config.set_quoted('LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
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

subdir('resources')
subdir('core')
subdir('widgets')
subdir('app')
subdir('tests')
