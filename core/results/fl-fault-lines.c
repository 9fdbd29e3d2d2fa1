/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "results/fl-fault-lines.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-paths.h"
#include "faults/fl-candidates.h"
#include "git/fl-submodule.h"
#include "study/fl-layout.h"

/* Whether a file is in a language for the JVM, in a project for the JVM, and is no test. */
static gboolean
is_jvm_code (const FlLayout *layout, const char *path)
{
  const FlLanguage *language = fl_language_for_path (path);

  return layout->language == NULL && language != NULL && language->needs_jvm
         && !fl_layout_is_test (layout, path) && !fl_path_is_test (path);
}

/* The layout of a project for the JVM knows only where its Java is, and not its Kotlin. It knows of
 * no folder at all if the source lies at the top. */
static gboolean
is_source (const FlLayout *layout, const char *path)
{
  gboolean is_unforeseen = fl_syntax_for_path (path) == FL_SYNTAX_C || layout->sources[0] == NULL;

  return fl_layout_is_source (layout, path) || (is_unforeseen && is_jvm_code (layout, path));
}

/* An old version may keep its Java in folders that no layout foresees. */
static gboolean
may_be_source (const FlLayout *layout, const char *path)
{
  return fl_layout_is_source (layout, path) || is_jvm_code (layout, path);
}

static GPtrArray *
list_paths (FlSnapshot *snapshot,
            FlSettings *settings,
            gboolean (*is_wanted) (const FlLayout *layout, const char *path))
{
  g_autoptr (GPtrArray) paths = fl_snapshot_list (snapshot);
  g_autoptr (FlLayout) layout = fl_layout_new (paths, settings);
  GPtrArray *sources = g_ptr_array_new ();

  for (guint i = 0; i < paths->len; i++)
    if (is_wanted (layout, paths->pdata[i])
        && fl_snapshot_get_kind (snapshot, paths->pdata[i]) != FL_FILE_SUBMODULE)
      g_ptr_array_add (sources, paths->pdata[i]);

  return sources;
}

static FlSourceTree *
open_tree (FlSnapshot *snapshot,
           FlSettings *settings,
           gboolean (*is_wanted) (const FlLayout *layout, const char *path))
{
  return fl_source_tree_new (snapshot, list_paths (snapshot, settings, is_wanted));
}

GPtrArray *
fl_fault_lines_list_source (FlSnapshot *tree, FlSettings *settings)
{
  return list_paths (tree, settings, is_source);
}

static FlFaults *
follow_all (GArray *faults, FlSourceTree *tree, const FlFaultTarget *target, GError **error)
{
  g_autoptr (FlSnapshot) whole = fl_snapshot_with_submodules (target->tree, NULL, NULL);
  g_autoptr (FlSourceTree) there = open_tree (whole, target->settings, may_be_source);
  g_autoptr (FlFollower) follower = fl_follower_new (tree, there);
  g_autoptr (FlCandidates) candidates = fl_candidates_new (target->spectrum);
  g_autoptr (FlFaults) lines = fl_faults_new ();

  for (guint i = 0; i < faults->len; i++)
    {
      const FlFault *fault = &g_array_index (faults, FlFault, i);
      g_autoptr (FlFollowedFault) followed = fl_follower_follow (follower, fault);

      if (followed != NULL)
        fl_candidates_add (candidates, followed, fault->kind, i + 1, lines);
    }

  return fl_follower_check (follower, error) ? g_steal_pointer (&lines) : NULL;
}

FlFaults *
fl_fault_lines_find (FlSnapshot *before,
                     FlSnapshot *after,
                     const FlFaultTarget *target,
                     GError **error)
{
  g_autoptr (FlSnapshot) whole_before = fl_snapshot_with_submodules (before, after, error);
  g_autoptr (FlSnapshot) whole_after = whole_before != NULL
                                           ? fl_snapshot_with_submodules (after, before, error)
                                           : NULL;
  g_autoptr (FlSourceTree) faulty = NULL;
  g_autoptr (FlSourceTree) fixed = NULL;
  g_autoptr (GArray) faults = NULL;

  if (whole_after == NULL)
    return NULL;

  faulty = open_tree (whole_before, target->settings, is_source);
  fixed = open_tree (whole_after, target->settings, is_source);
  faults = fl_fix_find_faults (faulty, fixed, error);
  if (faults != NULL && faults->len == 0)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_ABSENT,
                         _ ("its fix changes no statement of the source."));

  return faults != NULL && faults->len > 0 ? follow_all (faults, faulty, target, error) : NULL;
}

/* Lines that share a number are the candidates of one fault. */
static GArray *
read_faults (FlFaults *lines, FlSourceTree *tree, GError **error)
{
  g_autoptr (GArray) faults = fl_fault_array_new ();
  g_autoptr (GHashTable) numbered = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const FlFaultLine *line = fl_faults_get (lines, i);
      const FlCode *code = fl_source_tree_load (tree, line->file, error);
      GArray *candidates = g_hash_table_lookup (numbered, GUINT_TO_POINTER (line->fault));
      FlStatementRef statement;

      if (code == NULL)
        return NULL;

      statement = (FlStatementRef){ code, fl_code_find_statement (code, line->line) };
      if (statement.index == 0)
        continue;

      if (candidates == NULL)
        candidates = fl_fault_array_add (faults, FL_FAULT_CHANGED, code)->candidates;
      if (line->fault != 0)
        g_hash_table_insert (numbered, GUINT_TO_POINTER (line->fault), candidates);
      g_array_append_val (candidates, statement);
    }

  return g_steal_pointer (&faults);
}

FlFaults *
fl_fault_lines_follow (FlFaults *lines,
                       FlSnapshot *tree,
                       const FlFaultTarget *target,
                       GError **error)
{
  g_autoptr (FlSnapshot) whole = fl_snapshot_with_submodules (tree, NULL, NULL);
  g_autoptr (FlSourceTree) source = open_tree (whole, target->settings, may_be_source);
  g_autoptr (GArray) faults = read_faults (lines, source, error);

  return faults != NULL ? follow_all (faults, source, target, error) : NULL;
}
