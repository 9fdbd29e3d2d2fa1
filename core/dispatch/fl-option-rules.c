/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-option-rules.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"

static const FlOptionRule common_rules[] = {
  { "aggregate", .without = "level convention=bugsjs" },
  { "no-raw-coverage", .with = "raw-coverage" },
  { NULL },
};

static gboolean
has_word (const char *list, const char *word)
{
  g_auto (GStrv) words = g_strsplit (list, " ", -1);

  return fl_names_find ((const char *const *) words, word) >= 0;
}

/* Returns the first given option other than @option that is in @list, as a user would write it, or
 * NULL. */
static char *
find_other (GArray *given, const FlOption *option, const char *list)
{
  for (guint i = 0; list != NULL && i < given->len; i++)
    {
      const FlGivenOption *other = &g_array_index (given, FlGivenOption, i);
      g_autofree char *with_value = g_strjoin ("=", other->option->name, other->value, NULL);

      if (other->option != option && has_word (list, other->option->name))
        return g_strconcat ("--", other->option->name, NULL);
      if (other->option != option && has_word (list, with_value))
        return g_strconcat ("--", with_value, NULL);
    }

  return NULL;
}

/* Turns "a b" into "--a, --b". */
static char *
spell_out (const char *list)
{
  GString *text = g_string_append (g_string_new ("--"), list);

  g_string_replace (text, " ", ", --", 0);

  return g_string_free (text, FALSE);
}

static gboolean
check_rule (const FlOptionRule *rule, GArray *given, const FlOption *option, GError **error)
{
  g_autofree char *obstacle = find_other (given, option, rule->with);
  g_autofree char *remedy = find_other (given, option, rule->without);
  g_autofree char *name = spell_out (option->name);
  g_autofree char *needed = NULL;

  if (remedy != NULL || (rule->with != NULL && obstacle == NULL))
    return TRUE;
  if (rule->without == NULL)
    return fl_fail_usage (error, _ ("%s does not go with %s. Leave one out."), name, obstacle);

  needed = spell_out (rule->without);

  return fl_fail_usage (error,
                        strchr (needed, ',') == NULL
                            ? _ ("%s has no effect here without %s.")
                            : _ ("%s has no effect here without one of these: %s."),
                        name, needed);
}

static gboolean
check_rules (const FlOptionRule *rules, GArray *given, const FlOption *option, GError **error)
{
  for (; rules != NULL && rules->options != NULL; rules++)
    if (has_word (rules->options, option->name) && !check_rule (rules, given, option, error))
      return FALSE;

  return TRUE;
}

static gboolean
check_one_value (GArray *given, const FlGivenOption *last, GError **error)
{
  for (const FlGivenOption *other = (FlGivenOption *) given->data; other < last; other++)
    if (other->option == last->option && !g_str_equal (other->value, last->value))
      return fl_fail_usage (error, _ ("--%s takes one value, but has both “%s” and “%s”."),
                            last->option->name, other->value, last->value);

  return TRUE;
}

gboolean
fl_option_rules_check (const FlOptionRule *rules, GArray *given, GError **error)
{
  for (guint i = 0; i < given->len; i++)
    {
      const FlGivenOption *each = &g_array_index (given, FlGivenOption, i);

      if ((each->option->flags & FL_OPTION_ONCE && !check_one_value (given, each, error))
          || !check_rules (common_rules, given, each->option, error)
          || !check_rules (rules, given, each->option, error))
        return FALSE;
    }

  return TRUE;
}
