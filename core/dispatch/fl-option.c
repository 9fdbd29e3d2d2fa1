/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-option.h"

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "base/fl-number.h"
#include "base/fl-paths.h"
#include "frameworks/fl-setting-list.h"

gboolean
fl_blame_option (const char *option, GError **error)
{
  g_prefix_error (error, "%s: ", option);
  (*error)->domain = G_OPTION_ERROR;
  (*error)->code = G_OPTION_ERROR_BAD_VALUE;

  return FALSE;
}

gboolean
fl_option_parse_count (const char *text, gpointer count, GError **error)
{
  return fl_number_parse_line (text, count)
         || fl_fail_usage (error, _ ("“%s” is not a whole number from 1 up."), text);
}

gboolean
fl_option_parse_share (const char *text, gpointer share, GError **error)
{
  char *end;
  double value = g_ascii_strtod (text, &end);

  if (*end == '%' || value >= 1)
    value /= 100;
  *(double *) share = value;

  return (value > 0 && value < 1 && end[*end == '%'] == '\0')
         || fl_fail_usage (error, _ ("“%s” is not a percentage between 0 and 100."), text);
}

gboolean
fl_option_parse_seed (const char *text, gpointer seed, GError **error)
{
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL)
         || fl_fail_usage (error, _ ("“%s” is not a whole number from 0 up."), text);
}

gboolean
fl_option_parse_choice (const char *const *names, const char *text, gpointer index, GError **error)
{
  int found = fl_names_parse (names, text, error);

  *(guint *) index = MAX (found, 0);

  return found >= 0;
}

static gboolean
parse_choice_set (const char *const *names, GStrv texts, guint *bits, GError **error)
{
  guint index;

  for (*bits = 0; *texts != NULL; texts++)
    {
      if (!fl_option_parse_choice (names, *texts, &index, error))
        return FALSE;
      *bits |= 1U << index;
    }

  return TRUE;
}

static gboolean
parse (const FlOptionTarget *target, GStrv texts, gpointer member, GError **error)
{
  const char *last = *texts != NULL ? texts[g_strv_length (texts) - 1] : NULL;

  switch (target->type)
    {
    case FL_OPTION_FLAG:
      *(gboolean *) member = TRUE;
      break;
    case FL_OPTION_TEXT:
      *(const char **) member = last;
      break;
    case FL_OPTION_LIST:
      *(GStrv *) member = texts;
      break;
    case FL_OPTION_PATTERNS:
      *(const char **) member = fl_file_patterns_intern ((const char *const *) texts);
      break;
    case FL_OPTION_SETTINGS:
      *(FlSettings **) member = fl_settings_parse ((const char *const *) texts, error);
      return *(FlSettings **) member != NULL;
    case FL_OPTION_CHOICE:
      return fl_option_parse_choice (target->choices, last, member, error);
    case FL_OPTION_CHOICE_SET:
      return parse_choice_set (target->choices, texts, member, error);
    case FL_OPTION_PARSED:
      return target->parse (last, member, error);
    }

  return TRUE;
}

gboolean
fl_option_store (const FlOption *self, GStrv texts, gpointer values, GError **error)
{
  g_autofree char *name = g_strconcat ("--", self->name, NULL);

  if (*texts == NULL && self->target.type != FL_OPTION_SETTINGS)
    return TRUE;

  return parse (&self->target, texts, G_STRUCT_MEMBER_P (values, self->target.offset), error)
         || fl_blame_option (name, error);
}

void
fl_option_clear (const FlOption *self, gpointer values)
{
  if (self->target.type == FL_OPTION_SETTINGS)
    g_clear_pointer (&G_STRUCT_MEMBER (FlSettings *, values, self->target.offset), g_tree_unref);
}
