subdir('cli')

cli = executable('faultline-cli', cli_sources, dependencies: core, install: true)
