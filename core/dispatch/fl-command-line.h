/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-command.h"

/* A command with its arguments and options, as a user gave them. This is the one way into the
 * commands: faultline-cli fills it from argv, and the window from its forms. It can be run more
 * than once. */
typedef struct _FlCommandLine FlCommandLine;

/* @command is the name of one of fl_commands. @argument (nullable) is its first argument, which
 * mostly is the study. */
FlCommandLine *fl_command_line_new (const char *command, const char *argument);
void fl_command_line_free (FlCommandLine *self);

FlCommandLine *fl_command_line_copy (FlCommandLine *self);

const FlCommand *fl_command_line_get_command (FlCommandLine *self);

/* The command must have the option @name. */
const FlOption *fl_command_line_get_option (FlCommandLine *self, const char *name);

/* Returns the argument at @index, or NULL. */
const char *fl_command_line_get_argument (FlCommandLine *self, guint index);

/* Returns the values that were given for the option @name. A flag that is on has the value "". */
GStrv fl_command_line_dup_values (FlCommandLine *self, const char *name);

/* Returns the last of them, or NULL. */
const char *fl_command_line_get_value (FlCommandLine *self, const char *name);

/* Takes back all values of the option @name. */
void fl_command_line_remove (FlCommandLine *self, const char *name);

/* Returns the line that a shell would run to do the same. */
char *fl_command_line_to_string (FlCommandLine *self);

/* Inserts an argument at @index, or with -1 appends it. */
void fl_command_line_insert_argument (FlCommandLine *self, int index, const char *argument);

/* Each of these gives the option @name, which the command must have. A NULL value, or a flag that
 * is off, gives nothing. */
void fl_command_line_add (FlCommandLine *self, const char *name, const char *value);
void fl_command_line_add_all (FlCommandLine *self, const char *name, GStrv values);
void fl_command_line_add_count (FlCommandLine *self, const char *name, guint count);
void fl_command_line_add_choice (FlCommandLine *self, const char *name, guint index);
void fl_command_line_add_flag (FlCommandLine *self, const char *name, gboolean on);

/* Gives the option in @word, which is NAME=VALUE or, for a flag, NAME. Fails if the command has no
 * such option. */
gboolean fl_command_line_add_word (FlCommandLine *self, const char *word, GError **error);

/* Fails on wrong usage, as running the command would. It is quick, and changes nothing. */
gboolean fl_command_line_check (FlCommandLine *self, GError **error);

/* Checks the command line and runs it. Unless @output is NULL, it sets *@output to the result as
 * text in the chosen --format, or to NULL. A command that fails may still have a result.
 * @error must not be NULL, here or above. */
gboolean fl_command_line_run (FlCommandLine *self,
                              const FlCaller *caller,
                              char **output,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlCommandLine, fl_command_line_free)
