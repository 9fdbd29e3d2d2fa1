/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-command-line.h"

/* Returns the command that faultline-cli offers under @name, or NULL. */
const FlCommand *fl_argv_find_command (const char *name);

/* Returns the options of @command that faultline-cli accepts. (element-type FlOption) */
GPtrArray *fl_argv_list_options (const FlCommand *command);

/* Returns the one of @options that @word is, as --name, --name=value, -n or -nvalue; or NULL. */
const FlOption *fl_argv_find_option (GPtrArray *options, const char *word);

/* Reads @argv, which starts with the name of @command. For --help it prints the help and exits. */
FlCommandLine *fl_argv_parse (const FlCommand *command, char **argv, GError **error);
