/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-names.h"
#include "results/fl-mutant-results.h"
#include "results/fl-stored-rankings.h"
#include "techniques/fl-technique-kind.h"

/* This bounds how deeply techniques can be nested in one another. */
#define LONGEST_NAME 1000

struct _FlTechnique
{
  const FlTechniqueKind *kind;
  char *name;
  char *title;
  FlFormula *formula; /* NULL for the other kinds */
  GPtrArray *parts;
};

FlTechnique *
fl_technique_new (const FlTechniqueKind *kind, const char *name, const char *title)
{
  FlTechnique *self = g_atomic_rc_box_new0 (FlTechnique);

  self->kind = kind;
  self->name = g_strdup (name);
  self->title = g_strdup (title);
  self->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_technique_unref);

  return self;
}

FlTechnique *
fl_technique_new_for_formula (FlFormula *formula)
{
  FlTechnique *self = fl_technique_new (&fl_formula_technique, fl_formula_get_name (formula),
                                        fl_formula_get_title (formula));

  self->formula = fl_formula_ref (formula);

  return self;
}

FlTechnique *
fl_technique_ref (FlTechnique *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_technique (gpointer data)
{
  FlTechnique *self = data;

  g_free (self->name);
  g_free (self->title);
  g_ptr_array_unref (self->parts);
  g_clear_pointer (&self->formula, fl_formula_unref);
}

void
fl_technique_unref (FlTechnique *self)
{
  g_atomic_rc_box_release_full (self, clear_technique);
}

/* Returns a technique of a @kind that is no family, with its default parts. Each of those is a
 * formula or another such technique. */
static FlTechnique *
new_single (const FlTechniqueKind *kind)
{
  FlTechnique *self = fl_technique_new (kind, kind->name, _ (kind->title));

  for (const char *const *name = kind->default_parts; name != NULL && *name != NULL; name++)
    {
      const FlTechniqueKind *const *other = fl_techniques;
      g_autoptr (FlFormula) formula = NULL;

      while (*other != NULL && g_strcmp0 ((*other)->name, *name) != 0)
        other++;
      formula = *other == NULL ? fl_formula_new (*name, NULL) : NULL;
      g_ptr_array_add (self->parts, *other != NULL ? new_single (*other)
                                                   : fl_technique_new_for_formula (formula));
    }

  return self;
}

GPtrArray *
fl_technique_list (const char *study_folder)
{
  GPtrArray *techniques = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_technique_unref);

  for (const FlTechniqueKind *const *kind = fl_techniques; *kind != NULL; kind++)
    if ((*kind)->list != NULL)
      (*kind)->list (techniques, study_folder);
    else
      g_ptr_array_add (techniques, new_single (*kind));

  return techniques;
}

GPtrArray *
fl_technique_list_main (void)
{
  g_autoptr (GPtrArray) formulas = fl_formula_list_main ();
  GPtrArray *techniques = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_technique_unref);

  for (guint i = 0; i < formulas->len; i++)
    g_ptr_array_add (techniques, fl_technique_new_for_formula (formulas->pdata[i]));

  return techniques;
}

/* @list is what stands between the parentheses. A comma within further ones does not part it. */
static FlTechnique *
parse_parts (const FlTechniqueKind *kind, const char *study_folder, char *list, GError **error)
{
  g_autoptr (FlTechnique) self = fl_technique_new (kind, NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (char *start = list, *end; start != NULL; start = end)
    {
      FlTechnique *part;
      int depth = 0;

      for (end = start; *end != '\0' && (*end != ',' || depth > 0); end++)
        depth += (*end == '(') - (*end == ')');
      if (*end == ',')
        *end++ = '\0';
      else
        end = NULL;

      part = fl_technique_parse (study_folder, g_strstrip (start), error);
      if (part == NULL)
        return NULL;
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", part->name);
      g_string_append_printf (titles, "%s%s", titles->len > 0 ? ", " : "", part->title);
      g_ptr_array_add (self->parts, part);
    }

  self->name = g_strdup_printf ("%s(%s)", kind->name, names->str);
  self->title = g_strdup_printf ("%s (%s)", _ (kind->title), titles->str);

  return kind->check_parts (self->parts, error) ? g_steal_pointer (&self) : NULL;
}

/* Returns the kind that @text gives parts to, as in "flitsr(dstar)", or NULL. */
static const FlTechniqueKind *
find_kind_with_parts (const char *text)
{
  g_autofree char *name = g_strchomp (g_strndup (text, strcspn (text, "(")));

  for (const FlTechniqueKind *const *kind = fl_techniques; *kind != NULL; kind++)
    if ((*kind)->check_parts != NULL && g_str_has_suffix (text, ")")
        && strlen (text) <= LONGEST_NAME && fl_names_compare ((*kind)->name, name) == 0)
      return *kind;

  return NULL;
}

FlTechnique *
fl_technique_parse (const char *study_folder, const char *text, GError **error)
{
  g_autoptr (GPtrArray) known = fl_technique_list (study_folder);
  g_autoptr (FlFormula) formula = NULL;
  const FlTechniqueKind *kind = find_kind_with_parts (text);
  FlTechnique *found = NULL;

  if (kind != NULL)
    {
      const char *open = strchr (text, '(');
      g_autofree char *list = g_strndup (open + 1, strlen (open) - 2);

      return parse_parts (kind, study_folder, list, error);
    }

  /* An imported technique keeps its name when a later release builds in one of that name. */
  for (guint i = 0; i < known->len && (found == NULL || !fl_technique_is_imported (found)); i++)
    if (fl_names_compare (fl_technique_get_name (known->pdata[i]), text) == 0)
      found = known->pdata[i];
  if (found != NULL)
    return fl_technique_ref (found);

  formula = fl_formula_new (text, error);

  return formula != NULL ? fl_technique_new_for_formula (formula) : NULL;
}

FlTable *
fl_tabulate_techniques (GPtrArray *techniques)
{
  static const FlColumn columns[] = { { "name", FL_COLUMN_TEXT },
                                      { "expression", FL_COLUMN_TEXT },
                                      { "source", FL_COLUMN_TEXT },
                                      { NULL } };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < techniques->len; i++)
    {
      const FlTechnique *technique = techniques->pdata[i];
      FlFormula *formula = technique->formula;

      fl_table_add_text (table, technique->name);
      fl_table_add_text (table, formula != NULL ? fl_formula_get_expression (formula) : NULL);
      fl_table_add_text (table, formula != NULL ? fl_formula_get_source (formula)
                                                : technique->kind->source);
    }

  return table;
}

const char *
fl_technique_get_name (FlTechnique *self)
{
  return self->name;
}

const char *
fl_technique_get_title (FlTechnique *self)
{
  return self->title;
}

FlFormula *
fl_technique_get_formula (FlTechnique *self)
{
  return self->formula;
}

gboolean
fl_technique_is_imported (FlTechnique *self)
{
  return self->kind == &fl_imported_technique;
}

FlBasis
fl_technique_get_basis (FlTechnique *self)
{
  return self->kind->basis;
}

GPtrArray *
fl_technique_get_parts (FlTechnique *self)
{
  return self->parts;
}

gboolean
fl_technique_has_input (FlTechnique *self, const FlBugVersion *subject)
{
  return fl_technique_is_imported (self)
             ? fl_stored_rankings_has (subject, self->name)
             : !self->kind->needs_mutants || fl_mutant_results_exist (subject);
}

gboolean
fl_technique_can_use_index (FlTechnique *self, const FlBugVersion *subject)
{
  if (self->kind->basis != FL_BASIS_SOURCE)
    return FALSE;
  if (fl_technique_is_imported (self))
    return fl_stored_rankings_has (subject, self->name);

  for (guint i = 0; i < self->parts->len; i++)
    if (fl_technique_can_use_index (self->parts->pdata[i], subject))
      return TRUE;

  /* The fixed version has no fault, and vBlind has the source of vD4J. */
  return self->parts->len == 0
         && (subject->version == FL_VERSION_VD4J || subject->version == FL_VERSION_VBUGGY);
}

FlRanking *
fl_technique_rank (FlTechnique *self,
                   const FlBugVersion *subject,
                   FlElements *elements,
                   GError **error)
{
  FlScores *scores;

  if (self->formula != NULL)
    return fl_ranking_new (elements, self->formula);

  scores = self->kind->score (self, subject, elements, error);
  if (scores == NULL)
    return NULL;

  scores->needs_failure = self->kind->basis == FL_BASIS_FAILURES;

  return fl_ranking_new_take_scores (scores, self->title);
}
