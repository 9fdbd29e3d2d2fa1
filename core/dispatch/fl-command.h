/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-invocation.h"

/* The sections of the help. A command that is in none is only for the window. */
typedef enum
{
  FL_SECTION_NONE,
  FL_SECTION_SPECTRUM,
  FL_SECTION_TREE,
  FL_SECTION_REGRESSION,
  FL_SECTION_SUITES,
  FL_SECTION_BUILD,
  FL_SECTION_COLLECT,
  FL_SECTION_READ,
  FL_SECTION_PAPER,
  FL_SECTION_LABELS,
  FL_N_SECTIONS,
} FlSection;

/* The common options that a command takes. Their values are members of FlInvocation. */
typedef enum
{
  FL_TAKES_FORMAT = 1 << 0,
  FL_TAKES_BUG = 1 << 1,
  FL_TAKES_PROJECT = 1 << 2,
  FL_TAKES_VERSION = 1 << 3,
  FL_TAKES_FORMULA = 1 << 4, /* --formula and --ties */
  FL_TAKES_LEVEL = 1 << 5,
  FL_TAKES_GROUP = 1 << 6, /* --group and --rule */
  FL_TAKES_JOBS = 1 << 7,
  FL_TAKES_RUN_OPTIONS = 1 << 8, /* --timeout, --repeat and --raw-coverage */

  /* --convention, --include and --exclude. A command that takes a version also gets --unrelated,
   * and one that takes a formula and a level also gets --aggregate. */
  FL_TAKES_COUNTING = 1 << 9,
  FL_TAKES_RESULTS = 1 << 10, /* --results and --root */
  FL_TAKES_TESTS = 1 << 11,
  FL_TAKES_SELECTION = FL_TAKES_BUG | FL_TAKES_PROJECT,
  FL_TAKES_SPECTRUM = FL_TAKES_BUG | FL_TAKES_VERSION | FL_TAKES_RESULTS,
  FL_TAKES_CRITERIA = FL_TAKES_FORMULA | FL_TAKES_LEVEL | FL_TAKES_COUNTING,
} FlTakes;

/* What must hold before a command runs. */
typedef enum
{
  FL_NEEDS_ONE_BUG = 1 << 0,
  FL_NEEDS_ONE_VERSION = 1 << 1,
  FL_NEEDS_AT_MOST_ONE_VERSION = 1 << 2,
  FL_NEEDS_ONE_FORMULA = 1 << 3,
  FL_NEEDS_STUDY = 1 << 4, /* fl_invocation_open_study() has succeeded */
} FlNeeds;

/* Says when options would have no effect. They are refused then, because to ignore them would give
 * other results than the user asked for. Each member is a list of options with spaces between them.
 * In the last two, NAME=VALUE means that option with only that value. */
typedef struct
{
  const char *options; /* NULL ends an array of rules */
  const char *with;    /* they are refused beside any of these; NULL means always */
  const char *without; /* unless one of these is given too */
} FlOptionRule;

/* A command, as both faultline-cli and the window run it. The help, the manual page and the shell's
 * completion are made from this. Each command is a file in core/commands. */
typedef struct
{
  const char *name;
  FlSection section;

  /* A word for each argument. It is in square brackets if the argument may be left out, and ends in
   * … if there may be more. A first word %s stands for its choices. This and the summary are not
   * yet translated. */
  const char *arguments;
  const char *summary;

  /* Optional. The first returns the text that ends the help. The second returns the words that the
   * argument at @index can be, or NULL if it is a path. */
  char *(*describe) (void);
  GStrv (*list_choices) (guint index);

  /* The command's own options are parsed into a struct of @options_size bytes, which starts as a
   * copy of @defaults (nullable). @shared_options are those that another command has too. They are
   * parsed into the first member of that struct. */
  const FlOption *options;
  const FlOption *shared_options;
  gsize options_size;
  gconstpointer defaults;

  FlTakes takes;
  FlNeeds needs;
  const FlOptionRule *rules;

  /* The command watches its GCancellable and clears up, so Ctrl+C must not simply end it. */
  gboolean is_cancellable;

  /* Optional. These refuse wrong usage that the members above cannot express, and must be quick.
   * The first is called before the options' values are parsed, and the second after that. */
  gboolean (*check_given) (FlInvocation *invocation, GError **error);
  gboolean (*check) (FlInvocation *invocation, GError **error);

  /* Does the work, and leaves any result in @invocation. It may have a result and still fail. */
  gboolean (*run) (FlInvocation *invocation, GError **error);
} FlCommand;

/* All commands, in the order of the help. The array ends in NULL. */
extern const FlCommand *const fl_commands[];

/* Returns the arguments as the help shows them. */
char *fl_command_dup_arguments (const FlCommand *self, gboolean translated);

/* Returns all the options of the command, in the order of its help.
 * (element-type FlOption) (transfer container) */
GPtrArray *fl_command_list_options (const FlCommand *self);

/* Returns the struct of @invocation into which @option is parsed. */
gpointer fl_option_get_values (const FlOption *option, FlInvocation *invocation);
