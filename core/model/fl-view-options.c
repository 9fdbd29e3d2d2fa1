/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fl-view-options.h"

#include "base/fl-names.h"
#include "base/fl-text.h"
#include "model/fl-properties.h"

#define DEFAULT_FORMULA "ochiai"
#define MOST_BUG_PAIRS 500
#define CHOICE(field) G_STRUCT_OFFSET (FlViewOptions, choices.field)

struct _FlViewOptions
{
  GObject parent_instance;

  FlChoices choices;
  FlVersion version;
  char *folder;
  char *bug_key;   /* the study's folder and the selected bug, or NULL */
  GStrv bug_pairs; /* "FIRST SECOND KEY" for each bug that has its own, with the latest first */
  gboolean is_recalling;
};

G_DEFINE_FINAL_TYPE (FlViewOptions, fl_view_options, G_TYPE_OBJECT)
G_DEFINE_BOXED_TYPE (FlChoices, fl_choices, fl_choices_copy, fl_choices_free)
G_DEFINE_BOXED_TYPE (FlTechnique, fl_technique, fl_technique_ref, fl_technique_unref)

static guint case_outdated_signal;

FlChoices *
fl_choices_copy (const FlChoices *self)
{
  fl_technique_ref (self->technique);

  return g_memdup2 (self, sizeof *self);
}

void
fl_choices_free (FlChoices *self)
{
  fl_technique_unref (self->technique);
  g_free (self);
}

static void
outdate_case (FlViewOptions *self)
{
  g_signal_emit (self, case_outdated_signal, 0);
}

static void
outdate_choices (FlViewOptions *self)
{
  g_object_notify (G_OBJECT (self), "choices");
}

static void
outdate_both (FlViewOptions *self)
{
  outdate_case (self);
  outdate_choices (self);
}

/* Returns the words of @entry if it is about the selected bug, or else NULL. */
static GStrv
split_if_selected (FlViewOptions *self, const char *entry)
{
  g_auto (GStrv) words = g_strsplit (entry, " ", 3);

  return g_strv_length (words) == 3 && g_strcmp0 (words[2], self->bug_key) == 0
             ? g_steal_pointer (&words)
             : NULL;
}

static void
recall_bug_pair (FlViewOptions *self)
{
  FlVersion pair[2] = { self->choices.pair[0], self->choices.pair[1] };

  for (GStrv entry = self->bug_pairs; entry != NULL && *entry != NULL; entry++)
    {
      g_auto (GStrv) words = split_if_selected (self, *entry);

      for (guint side = 0; words != NULL && side < 2; side++)
        pair[side] = MAX (fl_names_find (fl_version_names, words[side]), 0);
    }

  self->is_recalling = TRUE;
  g_object_set (self, "bug-first", pair[0], "bug-second", pair[1], NULL);
  self->is_recalling = FALSE;
}

static void
remember_bug_pair (FlViewOptions *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *own = g_strjoin (" ", fl_version_names[self->choices.bug_pair[0]],
                                    fl_version_names[self->choices.bug_pair[1]], self->bug_key,
                                    NULL);
  g_auto (GStrv) entries = NULL;

  g_strv_builder_add (builder, own);
  for (guint i = 0; self->bug_pairs != NULL && self->bug_pairs[i] != NULL && i < MOST_BUG_PAIRS;
       i++)
    {
      g_auto (GStrv) words = split_if_selected (self, self->bug_pairs[i]);

      if (words == NULL)
        g_strv_builder_add (builder, self->bug_pairs[i]);
    }
  entries = g_strv_builder_end (builder);
  g_object_set (self, "bug-pairs", entries, NULL);
}

static void
on_bug_pair_changed (FlViewOptions *self)
{
  if (!self->is_recalling && self->bug_key != NULL)
    remember_bug_pair (self);
  outdate_case (self);
}

static void
on_pair_changed (FlViewOptions *self)
{
  recall_bug_pair (self);
  outdate_choices (self);
}

static void
on_convention_changed (FlViewOptions *self)
{
  if (self->choices.counting.convention == FL_CONVENTION_BUGSJS)
    g_object_set (self, "level", FL_LEVEL_METHOD, NULL);
  outdate_both (self);
}

/* An FlCounting does not own its patterns. */
static void
on_patterns_changed (FlViewOptions *self)
{
  self->choices.counting.include = g_intern_string (self->choices.counting.include);
  self->choices.counting.exclude = g_intern_string (self->choices.counting.exclude);
  outdate_both (self);
}

static void
fl_view_options_finalize (GObject *object)
{
  g_free (FL_VIEW_OPTIONS (object)->folder);
  g_free (FL_VIEW_OPTIONS (object)->bug_key);

  G_OBJECT_CLASS (fl_view_options_parent_class)->finalize (object);
}

static void
fl_view_options_class_init (FlViewOptionsClass *klass)
{
  GType version = fl_enum_register ("FlVersion", fl_version_names);
  GCallback both = G_CALLBACK (outdate_both);
  const FlProperty properties[] = {
    { "formula", FL_TYPE_TECHNIQUE, CHOICE (technique), both },
    { "ties", fl_enum_register ("FlTieRule", fl_tie_rule_names), CHOICE (ties), both },
    { "level", fl_enum_register ("FlLevel", fl_level_names), CHOICE (counting.level), both },
    { "aggregate", fl_enum_register ("FlAggregate", fl_aggregate_names),
      CHOICE (counting.aggregate), both },
    { "unrelated", fl_enum_register ("FlUnrelated", fl_unrelated_names),
      CHOICE (counting.unrelated), both },
    { "convention", fl_enum_register ("FlConvention", fl_convention_names),
      CHOICE (counting.convention), G_CALLBACK (on_convention_changed) },
    { "rule", fl_enum_register ("FlRule", fl_rule_names), CHOICE (rule),
      G_CALLBACK (outdate_choices) },
    { "require", fl_enum_register ("FlRequirement", fl_requirement_names), CHOICE (requirement),
      G_CALLBACK (outdate_choices) },
    { "treatment", fl_enum_register ("FlTreatment", fl_treatment_names), CHOICE (treatment), both },
    { "first", version, CHOICE (pair[0]), G_CALLBACK (on_pair_changed) },
    { "second", version, CHOICE (pair[1]), G_CALLBACK (on_pair_changed) },
    { "bug-first", version, CHOICE (bug_pair[0]), G_CALLBACK (on_bug_pair_changed) },
    { "bug-second", version, CHOICE (bug_pair[1]), G_CALLBACK (on_bug_pair_changed) },
    { "bug-pairs", G_TYPE_STRV, G_STRUCT_OFFSET (FlViewOptions, bug_pairs) },
    { "include", G_TYPE_STRING, CHOICE (counting.include), G_CALLBACK (on_patterns_changed) },
    { "exclude", G_TYPE_STRING, CHOICE (counting.exclude), G_CALLBACK (on_patterns_changed) },
    { "choices", FL_TYPE_CHOICES, .get = G_CALLBACK (fl_view_options_get_choices) },
    { "version", version, G_STRUCT_OFFSET (FlViewOptions, version), G_CALLBACK (outdate_case) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->finalize = fl_view_options_finalize;
  fl_class_install_properties (klass, properties);
  case_outdated_signal = fl_class_add_signal (klass, "case-outdated", 0);
}

static void
fl_view_options_init (FlViewOptions *self)
{
  self->choices = (FlChoices){ .ties = FL_TIES_AVERAGE,
                               .pair = { FL_VERSION_VD4J, FL_VERSION_VBUGGY },
                               .bug_pair = { FL_VERSION_VD4J, FL_VERSION_VBUGGY } };
  self->version = FL_VERSION_VD4J;
  fl_view_options_choose_technique (self, DEFAULT_FORMULA, NULL);
}

FlVersion
fl_view_options_get_version (FlViewOptions *self)
{
  return self->version;
}

const FlChoices *
fl_view_options_get_choices (FlViewOptions *self)
{
  return &self->choices;
}

FlComparisonOptions
fl_view_options_dup_options (FlViewOptions *self)
{
  const FlChoices *chosen = fl_view_options_get_choices (self);
  GPtrArray *formulas = fl_technique_list_main ();

  for (guint i = formulas->len; i-- > 0;)
    if (g_str_equal (fl_technique_get_name (formulas->pdata[i]),
                     fl_technique_get_name (chosen->technique)))
      g_ptr_array_remove_index (formulas, i);
  g_ptr_array_insert (formulas, 0, fl_technique_ref (chosen->technique));

  return (FlComparisonOptions){ { formulas, chosen->ties, chosen->counting },
                                chosen->rule,
                                chosen->requirement,
                                1U << chosen->pair[0] | 1U << chosen->pair[1] };
}

gboolean
fl_view_options_choose_technique (FlViewOptions *self, const char *text, GError **error)
{
  g_autoptr (FlTechnique) technique = fl_technique_parse (self->folder, text, error);

  if (technique != NULL)
    g_object_set (self, "formula", technique, NULL);

  return technique != NULL;
}

void
fl_view_options_set_bug (FlViewOptions *self, const char *name)
{
  g_autofree char *path = name != NULL && self->folder != NULL
                              ? g_build_filename (self->folder, name, NULL)
                              : NULL;

  g_free (self->bug_key);
  self->bug_key = path != NULL ? g_filename_display_name (path) : NULL;
  recall_bug_pair (self);
}

void
fl_view_options_set_study_folder (FlViewOptions *self, const char *folder)
{
  FlTechnique *technique = self->choices.technique;

  fl_set_string (&self->folder, folder);
  if (fl_technique_is_imported (technique)
      && !fl_view_options_choose_technique (self, fl_technique_get_name (technique), NULL))
    fl_view_options_choose_technique (self, DEFAULT_FORMULA, NULL);
}
