/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support.h"

/* @messages without the warning that Faultline gives on a system that forbids its sandbox. */
static inline const char *
without_sandbox_warning (const char *messages)
{
  g_autoptr (GRegex) warning = g_regex_new ("^warning: the tests are not shut in.*\n",
                                            G_REGEX_MULTILINE, 0, NULL);

  return keep (g_regex_replace_literal (warning, messages, -1, 0, "", 0, NULL));
}
