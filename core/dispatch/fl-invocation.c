/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-invocation.h"

#include <glib/gi18n.h>

#include "study/fl-study-file.h"
#include "techniques/fl-technique.h"

void
fl_invocation_init (FlInvocation *self, const FlCaller *caller, GStrv arguments, GArray *given)
{
  *self = (FlInvocation){
    .progress = caller->progress,
    .cancellable = caller->cancellable,
    .say = caller->say,
    .draft = caller->draft,
    .journal = caller->journal,
    .arguments = arguments,
    .given = given,
    .texts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
    .criteria = { fl_technique_list_main (), FL_TIES_AVERAGE },
    .read_options.progress = caller->progress,
    .run_options = FL_RUN_OPTIONS_DEFAULT,
  };
}

static void
close_study (FlInvocation *self)
{
  g_clear_pointer (&self->bugs, g_ptr_array_unref);
  g_clear_pointer (&self->study, fl_study_unref);
}

void
fl_invocation_clear (FlInvocation *self)
{
  g_clear_pointer (&self->table, fl_table_unref);
  g_free (self->text);
  close_study (self);
  g_ptr_array_unref (self->criteria.techniques);
  g_ptr_array_unref (self->texts);
  g_free (self->options);
}

/* A formula that is named twice would be tested against itself. */
static void
add_formula (GPtrArray *techniques, FlTechnique *technique)
{
  for (guint i = 0; i < techniques->len; i++)
    if (g_str_equal (fl_technique_get_name (techniques->pdata[i]),
                     fl_technique_get_name (technique)))
      return;

  g_ptr_array_add (techniques, fl_technique_ref (technique));
}

static gboolean
parse_formula (FlInvocation *self, const char *text, GError **error)
{
  const char *path = self->arguments[0];
  g_autofree char *folder = fl_study_exists (path) ? fl_study_dup_folder (path) : NULL;
  g_autoptr (GPtrArray) all = g_ascii_strcasecmp (text, "all") == 0 ? fl_technique_list (folder)
                                                                    : NULL;
  g_autoptr (FlTechnique) technique = all == NULL ? fl_technique_parse (folder, text, error) : NULL;

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (fl_technique_get_formula (all->pdata[i]) != NULL
        || fl_technique_is_imported (all->pdata[i]))
      add_formula (self->criteria.techniques, all->pdata[i]);
  if (technique != NULL)
    add_formula (self->criteria.techniques, technique);

  return all != NULL || technique != NULL || fl_blame_option ("--formula", error);
}

static FlKeptOptions
find_kept_options (const FlInvocation *self)
{
  if (self->keeps_run_options)
    return FL_KEEP_ALL;

  return (fl_invocation_has (self, "timeout") ? 0 : FL_KEEP_TIMEOUT)
         | (fl_invocation_has (self, "repeat") ? 0 : FL_KEEP_REPEAT)
         | (self->run_options.raw || self->refuses_raw_coverage ? 0 : FL_KEEP_RAW);
}

gboolean
fl_invocation_finish_parsing (FlInvocation *self, GError **error)
{
  FlCounting *counting = &self->criteria.counting;

  if (counting->convention == FL_CONVENTION_BUGSJS && !fl_invocation_has (self, "level"))
    counting->level = FL_LEVEL_METHOD;
  counting->is_unrelated_given = fl_invocation_has (self, "unrelated");
  self->version = self->versions != 0 ? g_bit_nth_lsf (self->versions, -1) : FL_VERSION_VD4J;
  self->kept_options = find_kept_options (self);

  if (self->technique_names != NULL)
    g_ptr_array_set_size (self->criteria.techniques, 0);
  for (GStrv name = self->technique_names; name != NULL && *name != NULL; name++)
    if (!parse_formula (self, *name, error))
      return FALSE;

  return TRUE;
}

gboolean
fl_invocation_has (const FlInvocation *self, const char *option)
{
  for (guint i = 0; i < self->given->len; i++)
    if (g_str_equal (g_array_index (self->given, FlGivenOption, i).option->name, option))
      return TRUE;

  return FALSE;
}

gboolean
fl_invocation_has_selection (const FlInvocation *self)
{
  return self->selection.bugs != NULL || self->selection.projects != NULL;
}

gboolean
fl_invocation_writes_data (const FlInvocation *self)
{
  return self->format == FL_TABLE_FORMAT_CSV || self->format == FL_TABLE_FORMAT_JSON;
}

gboolean
fl_invocation_require_bug (const FlInvocation *self, GError **error)
{
  return (self->selection.bugs != NULL && self->selection.bugs[1] == NULL)
         || fl_fail_usage (error, _ ("name one bug with --bug."));
}

gboolean
fl_invocation_require_version (const FlInvocation *self, GError **error)
{
  return self->versions == 1U << self->version
         || fl_fail_usage (error,
                           _ ("name one version with --version: fixed, vd4j, vbuggy or vblind."));
}

gboolean
fl_invocation_require_formula (const FlInvocation *self, GError **error)
{
  return self->technique_names == NULL || self->criteria.techniques->len == 1
         || fl_fail_usage (error, _ ("this command takes one --formula."));
}

gboolean
fl_invocation_refuse_imported_rankings (const FlInvocation *self, GError **error)
{
  GPtrArray *techniques = self->criteria.techniques;

  for (guint i = 0; i < techniques->len; i++)
    if (fl_technique_is_imported (techniques->pdata[i]))
      return fl_fail_usage (
          error, _ ("%s is an imported ranking, which does not follow the tests. Name a formula."),
          fl_technique_get_name (techniques->pdata[i]));

  return TRUE;
}

gboolean
fl_invocation_open_study (FlInvocation *self, GError **error)
{
  close_study (self);
  self->study = fl_study_open (self->arguments[0], error);
  if (self->study != NULL)
    self->bugs = fl_study_select (self->study, &self->selection, error);

  return self->bugs != NULL;
}

const FlProject *
fl_invocation_get_project (const FlInvocation *self)
{
  const FlBug *first = self->bugs->len > 0 ? self->bugs->pdata[0] : NULL;
  const FlBug *last = first != NULL ? self->bugs->pdata[self->bugs->len - 1] : NULL;

  return first != NULL && first->project == last->project ? first->project : NULL;
}

void
fl_invocation_say (const FlInvocation *self, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->say != NULL)
    self->say (message);
}

gboolean
fl_invocation_return_table (FlInvocation *self, FlTable *table, GError **error)
{
  self->table = table;

  return *error == NULL;
}

gboolean
fl_edit_succeeded (FlStudy *edited)
{
  g_autoptr (FlStudy) owned = edited;

  return owned != NULL;
}
