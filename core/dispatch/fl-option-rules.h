/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dispatch/fl-command.h"

/* Fails on the first of the @given options that breaks one of @rules (nullable) or a rule for all
 * commands, or that has two values although it takes one. (element-type FlGivenOption) */
gboolean fl_option_rules_check (const FlOptionRule *rules, GArray *given, GError **error);
