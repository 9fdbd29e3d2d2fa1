/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Measuring the folder "project" with "run". */

#include "programs.h"

/* Each test of a `tests` table as TITLE=OUTCOME:LINES. */
static inline const char *
abridge (const char *table)
{
  g_autoptr (GRegex) row = g_regex_new ("^\"?(?:[^,:]*::)?([^,]*?)\"?,(\\w+),(\\d+),.*\n",
                                        G_REGEX_MULTILINE, 0, NULL);

  return g_strchomp ((char *) keep (
      g_regex_replace (row, strchr (table, '\n') + 1, -1, 0, "\\1=\\2:\\3 ", 0, NULL)));
}

static inline const char *
outcomes (const char *options)
{
  cli_ok ("run project -o out.flspec %s", options);

  return abridge (csv ("tests out.flspec"));
}

#define refusal(arguments) cli_refused ("run project %s", arguments)
